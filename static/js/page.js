// What every page loads. The forms and links work without any of it.

import "./questions/countdown.js";
import "./buttons.js";
import "./print.js";
import "./shield.js";
import "./storage.js";
import "./swaps.js";
import "./table/enlarge.js";
import "./table/marks.js";
import "./table/play.js";
import "./tabs.js";
import "./time_zone.js";
import "./error_banner.js";

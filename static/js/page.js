// What every page loads. The forms and links work without any of it.

import "./questions/countdown.js";
import "./questions/keys.js";
import "./questions/order.js";
import "./questions/stopwatch.js";
import "./questions/ticks.js";
import "./buttons.js";
import "./movable_chips/panel.js";
import "./print.js";
import "./shield.js";
import "./storage.js";
import "./swaps.js";
import "./table/enlarge.js";
import "./table/play.js";
import "./tabs.js";
import "./time_zone.js";
import "./error_banner.js";

// What every page loads. The forms and links work without any of it.

import "./questions/countdown.js";
import "./questions/keys.js";
import "./questions/order.js";
import "./questions/stopwatch.js";
import "./questions/ticks.js";
import "./buttons.js";
import "./movable_chips/panel.js";
// After the chips' panel has taken its room, and before anything is played on the table.
import "./questions/fit.js";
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

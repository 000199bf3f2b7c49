// What every page loads. The forms and links work without any of it.

import "./answering/countdown.js";
import "./answering/keys.js";
import "./answering/order.js";
import "./answering/stopwatch.js";
import "./answering/ticks.js";
import "./buttons.js";
import "./handling/hands.js";
import "./print.js";
import "./shield.js";
import "./storage.js";
import "./swaps.js";
import "./table/enlarge.js";
import "./table/play.js";
import "./tabs.js";
import "./time_zone.js";
import "./trouble.js";

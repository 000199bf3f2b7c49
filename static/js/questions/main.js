// What a page needs to be asked a question on. The forms work without any of it.

import "./keys.js";
import "./notices.js";
import "./order.js";
import "./stopwatch.js";
import "./ticks.js";
import "../movable_chips/panel.js";
// After the chips' panel has taken its room, and before anything is played on the table.
import "./fit.js";

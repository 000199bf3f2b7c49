// The instructor's console.

import { follow } from "./connection.js";
import { receive, room } from "./room.js";

const DOUBLE_TAP_MS = 600;
let pressedAt = -Infinity;

// After a press the buttons change under the finger, and the second half of a double tap must not land on the next.
room.addEventListener(
  "click",
  (event) => {
    if (!event.target.closest("[name=press]")) return;
    if (performance.now() - pressedAt < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      pressedAt = performance.now();
    }
  },
  { capture: true },
);

follow(receive, { polls: true });

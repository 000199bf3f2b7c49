// The wall.

import { follow } from "./connection.js";
import { fit } from "./fit.js";
import { receive, room } from "./room.js";

// Ahead of the table's own listener, which measures how far each card and chip must travel.
document.addEventListener("live:drawn", () => fit(room), { capture: true });
document.body.addEventListener("live:changed", () => fit(room));
addEventListener("resize", () => fit(room));
fit(room);
follow(receive, { polls: true });

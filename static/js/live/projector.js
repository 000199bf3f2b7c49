// The wall.

import { follow } from "./connection.js";
import { fit } from "./fit.js";
import { receive, room } from "./room.js";

document.body.addEventListener("live:changed", () => fit(room));
addEventListener("resize", () => fit(room));
fit(room);
follow(receive, { polls: true });

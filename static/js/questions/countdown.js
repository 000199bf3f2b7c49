// A timed sitting's clock. The server says how long is left, so the device's own idea of the time does not matter.

import { keepAwake } from "../awake.js";
import { clockFace } from "../clock_face.js";

// Long enough for the server to agree that the time is over.
const GRACE_MS = 300;

const endsAt = new WeakMap();
const expired = new WeakSet();

function tick() {
  const clocks = document.querySelectorAll("[data-left]");
  clocks.forEach(show);
  keepAwake("countdown", clocks.length > 0);
}

function show(clock) {
  if (!endsAt.has(clock)) endsAt.set(clock, Date.now() + Number(clock.dataset.left));
  const left = endsAt.get(clock) - Date.now();
  clock.textContent = clockFace(left);
  if (left < -GRACE_MS && navigator.onLine && !expired.has(clock)) {
    expired.add(clock);
    location.assign(clock.dataset.then);
  }
}

document.addEventListener("htmx:afterSwap", tick);
setInterval(tick, 250);
tick();

// Tells the server whether a supervised exam's page is in view, and learns from it how much time is left.

import { keepAwake } from "../awake.js";
import { request } from "../server.js";

const BEAT_MS = 15000;
// No phone dims sooner than this after its last touch.
const IDLE_MS = 14000;

const form = document.querySelector("[data-presence]");
let touchedAt = Date.now();
let isOn = true;

const isAway = () => document.hidden || !document.hasFocus();

async function report(away = isAway()) {
  if (!isOn) return;
  const body = new URLSearchParams(new FormData(form));
  body.set("is_away", away);
  body.set("was_idle", Date.now() - touchedAt >= IDLE_MS);
  body.set("sent_at", Date.now());
  // One that is lost is made good by the next beat.
  const { status, text } = await request(form.action, { method: "POST", body, keepalive: true });
  if (status === 200) follow(JSON.parse(text));
}

function follow(reply) {
  const clocks = [...document.querySelectorAll("[data-left]")];
  isOn = reply.isOn;
  keepAwake("supervised exam", isOn);
  if (!isOn && clocks.length) location.assign(clocks[0].dataset.then);
  if (!reply.left) return;
  for (const clock of clocks) {
    // countdown.js reads each clock once.
    const fresh = clock.cloneNode(true);
    fresh.dataset.left = reply.left;
    clock.replaceWith(fresh);
  }
}

for (const touch of ["pointerdown", "keydown"]) {
  addEventListener(touch, () => {
    touchedAt = Date.now();
  });
}
for (const change of ["blur", "focus", "pageshow"]) addEventListener(change, () => report());
addEventListener("pagehide", () => report(true));
document.addEventListener("visibilitychange", () => report());
setInterval(report, BEAT_MS);
keepAwake("supervised exam", true);

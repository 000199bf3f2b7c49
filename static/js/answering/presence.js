// Tells the server whether a supervised exam's page is in view, and learns from it how much time is left.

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
  const options = { method: "POST", body, keepalive: true, headers: { "HX-Request": "true" } };
  // One that is lost is made good by the next beat.
  const response = await fetch(form.action, options).catch(() => null);
  if (response?.ok) follow(await response.json());
}

function follow(reply) {
  const clocks = [...document.querySelectorAll("[data-left]")];
  isOn = reply.isOn;
  if (!isOn && clocks.length) location.assign(clocks[0].dataset.then);
  if (!reply.left) return;
  for (const clock of clocks) {
    // countdown.js reads each clock once.
    const fresh = clock.cloneNode(true);
    fresh.dataset.left = reply.left;
    clock.replaceWith(fresh);
  }
}

/** A browser offers this only over HTTPS, and lets go of it whenever the page is hidden. */
function keepAwake() {
  if (isOn && !document.hidden) navigator.wakeLock?.request().catch(() => null);
}

for (const touch of ["pointerdown", "keydown"]) {
  addEventListener(touch, () => {
    touchedAt = Date.now();
  });
}
for (const change of ["blur", "focus", "pageshow"]) addEventListener(change, () => report());
addEventListener("pagehide", () => report(true));
document.addEventListener("visibilitychange", () => {
  report();
  keepAwake();
});
setInterval(report, BEAT_MS);
keepAwake();

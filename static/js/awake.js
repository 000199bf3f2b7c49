// Keeps the screen on. A browser offers this only over HTTPS, and lets go whenever the page is hidden.

const reasons = new Set();
let lock = null;

async function ask() {
  if (reasons.size === 0 || document.hidden || lock?.released === false) return;
  // eslint-disable-next-line compat/compat -- where it is missing, the screen dims as usual
  const granted = await navigator.wakeLock?.request("screen").catch(() => null);
  if (!granted) return;
  // Two requests may have been under way at once.
  lock?.release();
  lock = granted;
  if (reasons.size === 0) lock.release();
}

/** The screen stays on while any reason holds. */
export function keepAwake(reason, holds) {
  if (holds === reasons.has(reason)) return;
  if (holds) reasons.add(reason);
  else reasons.delete(reason);
  if (reasons.size) ask();
  else lock?.release();
}

document.addEventListener("visibilitychange", ask);
// iOS grants it only in answer to a tap or a key. It sends no click for a tap on plain text.
for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, ask, { capture: true });

// Taps on the table and the dock, and the keys that stand for them.

const ON_THE_TABLE = { deck: "more", tray: "tray" };
const DOUBLE_TAP_MS = 350;
const SAME_SPOT_PX = 24;

/** Whether it is the second half of a double tap, whose first half put another control under the finger. */
function isStray(tap, earlier) {
  // A key presses its control with a click that has no count.
  if (!earlier || !tap.detail) return false;
  const isAtOnce = tap.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS;
  const isInPlace = Math.hypot(tap.x - earlier.x, tap.y - earlier.y) < SAME_SPOT_PX;
  const hasGone = !earlier.target.isConnected || earlier.target.closest("[data-panel][hidden]") !== null;
  return isAtOnce && isInPlace && hasGone;
}

function tapTable(target, dock) {
  const seat = target.closest("button.seat");
  const spot = target.closest(".dealer > [data-spot]")?.dataset.spot;
  if (seat) {
    dock.tapSeat(Number(seat.value));
  } else if (target.closest(".middle")) {
    const pot = target.closest(".pot")?.querySelector("[data-piece^='pot-']").dataset.piece.slice("pot-".length);
    dock.tapPot(pot && Number(pot));
  } else if (spot === "burns") {
    dock.finish("burn");
  } else {
    dock.close();
    dock.root.querySelector(`[data-opens="${ON_THE_TABLE[spot]}"]`)?.click();
  }
}

function pressKey(event, root, dock, pause) {
  const key = event.key.toLowerCase();
  if (key === "escape") {
    event.preventDefault();
    if (dock.isAtHome) pause();
    else dock.close();
    return;
  }
  const control = `[data-key="${CSS.escape(key)}"]:not([hidden], :disabled)`;
  const places = [dock.panel, ...root.querySelectorAll("[data-always], .felt")];
  const pressed = places.map((place) => place.querySelector(control)).find(Boolean);
  if (!pressed) return;
  event.preventDefault();
  pressed.click();
}

export function listen(root, dock, { stir, pause }) {
  let lastTap = null;
  root.addEventListener("click", (event) => {
    const { target } = event;
    if (target.closest("dialog") || dock.root.hidden || isStray(event, lastTap)) return;
    lastTap = event;
    stir();
    if (target.closest(".felt")) {
      // Or the chips that were tapped would be enlarged.
      event.preventDefault();
      tapTable(target, dock);
    } else if (target.closest("[data-panel] button, [data-verb]")) {
      dock.press(target.closest("button"));
    }
  });
  document.addEventListener("keydown", (event) => {
    const isForThePage = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
    if (!isForThePage && !event.repeat) pressKey(event, root, dock, pause);
  });
}

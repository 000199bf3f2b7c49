// Taps on the table and the dock, and the keys that stand for them. strokes.js has the drags and sweeps.

import { followStrokes, thingAt } from "./strokes.js";

const DOUBLE_TAP_MS = 350;
// Nobody has read a ruling in less.
const READING_MS = 700;
const SAME_SPOT_PX = 24;

/** Whether it is the second half of a double tap, or was meant for what the rulings have just come up over. */
function isStray(tap, earlier, dock) {
  // A key presses its control with a click that has no count.
  if (!tap.detail) return false;
  const isInPlace = earlier && Math.hypot(tap.x - earlier.x, tap.y - earlier.y) < SAME_SPOT_PX;
  const since = earlier ? tap.timeStamp - earlier.timeStamp : Number.POSITIVE_INFINITY;
  if (tap.target.closest("[data-panel=remedies]")) {
    return tap.timeStamp - dock.rulingsCameAt < READING_MS || (isInPlace && since < READING_MS);
  }
  if (!isInPlace || since >= DOUBLE_TAP_MS) return false;
  // Chips are counted out with quick taps on one button, so in the dock only a button that has gone counts.
  const { target } = earlier;
  return !target.isConnected || target.closest(".felt, [data-panel][hidden]") !== null;
}

function tapTable(target, dock) {
  const { kind, number } = thingAt(target);
  if (kind === "bet") dock.tapBet(number);
  else if (kind === "seat") dock.tapSeat(number);
  else if (kind === "pot") dock.tapPot(number);
  else if (kind === "burns") dock.finish("burn");
  else if (kind === "deck" || kind === "tray") dock.reachFor(kind);
  else dock.close();
}

function pressKey(event, root, dock, { stir, pause }) {
  const key = event.key.toLowerCase();
  if (key === "escape") {
    event.preventDefault();
    if (dock.isAtHome) pause();
    else dock.close();
    return;
  }
  const isAtRest = dock.panel.dataset.panel === "home" && !dock.root.hidden;
  const everywhere = `[data-always], .felt, [data-microphone]${isAtRest ? ", [data-felt-keys]" : ""}`;
  const control = `[data-key="${CSS.escape(key)}"]:not([hidden], :disabled)`;
  const places = [dock.panel, ...root.querySelectorAll(everywhere)];
  const pressed = places.map((place) => place.querySelector(control)).find(Boolean);
  const call = isAtRest && dock.lists.atRest(key);
  if (!pressed && !call) return;
  event.preventDefault();
  if (pressed) return pressed.click();
  stir();
  dock.press(call, true);
}

/** Marks what the finger has landed on, before it is known whether that is a tap or a stroke. */
function showTouches(root) {
  let touched = null;
  const letGo = () => touched?.removeAttribute("data-touched");
  root.addEventListener("pointerdown", ({ target }) => {
    letGo();
    touched = target.closest(".felt") ? thingAt(target).element : target.closest("button:not(dialog *)");
    touched?.setAttribute("data-touched", "");
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, letGo);
}

export function listen(root, dock, { stir, pause }) {
  let lastTap = null;
  if (!dock.root.hidden) showTouches(root);
  const strokes = followStrokes(dock, stir);
  root.addEventListener("click", (event) => {
    const { target } = event;
    if (target.closest("dialog") || dock.root.hidden) return;
    // Or the chips that were tapped would be enlarged.
    if (target.closest(".felt")) event.preventDefault();
    const isUnmeant = strokes.hasJustEnded(event) || isStray(event, lastTap, dock);
    // A finger that goes on drumming on Hold it never gives a ruling.
    if (!isUnmeant || target.closest("[data-panel=remedies]")) lastTap = event;
    if (isUnmeant) return;
    stir();
    const button = target.closest("[data-verb], [data-gesture], [data-opens], [data-tool], [data-back]");
    if (target.closest(".felt")) tapTable(target, dock);
    else if (button) dock.press(button, !event.detail);
  });
  document.addEventListener("keydown", (event) => {
    const isForThePage = event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]");
    if (!isForThePage && !event.repeat) pressKey(event, root, dock, { stir, pause });
  });
}

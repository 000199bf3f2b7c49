// The sheet's panes, and the way through a scripted hand. Its step is an entry too, so a reload comes back to it.

import { enter, entry, form, onChange, part } from "./entries.js";
import { runClock } from "./stopwatch.js";

// A second tap this soon is the other half of a double tap, and would skip a step unread.
const DOUBLE_TAP_MS = 250;

const steps = [...form.querySelectorAll("[data-step]")];
let chosenPane = null;
let steppedAt = -Infinity;

/** 0 is the deck, and one past the last step is the checklist. */
function place() {
  return Math.min(Number(entry("step")[0]), steps.length + 1);
}

function pane() {
  if (chosenPane) return chosenPane;
  if (!steps.length || place() > steps.length) return "checklist";
  return place() === 0 ? "deck" : "hand";
}

function stepShown() {
  return Math.min(Math.max(place(), 1), steps.length);
}

function draw() {
  for (const one of form.querySelectorAll("[data-pane]")) one.hidden = one.dataset.pane !== pane();
  for (const tab of form.querySelectorAll("[data-show]")) tab.setAttribute("aria-pressed", tab.dataset.show === pane());
  for (const [index, step] of steps.entries()) step.hidden = index + 1 !== stepShown();
}

function goTo(next) {
  if (performance.now() - steppedAt < DOUBLE_TAP_MS) return;
  steppedAt = performance.now();
  chosenPane = null;
  if (place() === 0 || next > steps.length) runClock(next > 0 && next <= steps.length);
  enter("step", String(next));
  scrollTo(0, 0);
}

for (const tab of form.querySelectorAll("[data-show]")) {
  tab.addEventListener("click", () => {
    chosenPane = tab.dataset.show;
    draw();
    scrollTo(0, 0);
  });
}
part("begin")?.addEventListener("click", () => goTo(stepShown()));
part("back")?.addEventListener("click", () => goTo(stepShown() - 1));
part("onward")?.addEventListener("click", () => goTo(stepShown() + 1));
onChange(draw);

// Plays a round as the server wrote it out (tutor/ui/motion.py), and decides when. It ends on the table as it was drawn.

import { animate, asGhost, isStill, spot } from "./animator.js";
import { onArrival } from "./arrivals.js";

// The longest that a live round's wall may take, since the round's clock is running.
const ON_THE_WALL_MS = 1200;

const running = new Map();
let opening = null;

/** Whether the question's round is being played for the first time. "table:opened" is raised when that ends. */
export function isOpening() {
  return opening !== null;
}

/** The piece on the table, or its ghost, put on its spot. */
function pieceFor(table, cue) {
  if (!cue.dataset.leaves) return table.querySelector(`[data-piece="${cue.dataset.of}"]`);
  const ghost = cue.content.firstElementChild.cloneNode(true);
  for (const part of [ghost, ...ghost.querySelectorAll("[data-piece]")]) part.removeAttribute("data-piece");
  return spot(table, cue.dataset.on).appendChild(asGhost(ghost));
}

function moveFor(table, cue) {
  const { enters, origin, leaves, target } = cue.dataset;
  return {
    piece: pieceFor(table, cue),
    enters: enters && Number(enters),
    origin: spot(table, origin),
    leaves: leaves && Number(leaves),
    target: spot(table, target),
  };
}

function play(table, longest) {
  const script = table.querySelector("[data-play]");
  table.classList.add("playing");
  const moves = [...script.children].map((cue) => moveFor(table, cue));
  const animations = animate(moves, { flight: Number(script.dataset.flight), longest });
  running.set(table, animations);
  Promise.allSettled(animations.map((one) => one.finished)).then(() => {
    if (running.get(table) === animations) stop(table);
  });
}

function stop(table) {
  for (const animation of running.get(table)) animation.cancel();
  running.delete(table);
  for (const ghost of table.querySelectorAll(".ghost")) ghost.remove();
  table.classList.remove("playing");
  if (table !== opening) return;
  opening = null;
  document.dispatchEvent(new Event("table:opened"));
}

function stopAll() {
  for (const table of running.keys()) stop(table);
}

function meet(script) {
  const table = script.closest(".table");
  for (const earlier of running.keys()) if (!earlier.isConnected) stop(earlier);
  if (isStill()) return;
  table.querySelector("[data-replay]").hidden = false;
  if (table.closest(".answered")) play(table);
  else if (table.closest(".projector")) play(table, ON_THE_WALL_MS);
  // Against a clock, or once an answer has been begun, the round is played only on request.
  else if (!document.querySelector("[data-left], [data-room], .stage .error")) {
    opening = table;
    play(table);
  }
}

document.addEventListener("click", ({ target }) => {
  const table = target.closest("[data-replay]")?.closest(".table");
  if (running.has(table)) stop(table);
  else if (table) play(table);
});

// Whoever begins to answer has seen enough.
for (const type of ["click", "input"]) {
  document.addEventListener(type, ({ target }) => target.closest("[data-replay], .shield") || stopAll(), true);
}
document.addEventListener("keydown", ({ key }) => key === "Escape" && stopAll());
onArrival("[data-play]", meet);

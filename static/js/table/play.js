// Moves pieces between the spots that the server named (tutor/ui/motion.py). It ends on the table as it was drawn.
// Every animation is set up at the start and changes only transform and opacity, so no script runs between frames.

import { onArrival } from "./arrivals.js";

const FADE_MS = 120;
// The longest that a live round's wall may take, since the round's clock is running.
const ON_THE_WALL_MS = 1200;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const running = new Map();
let opening = null;

/** Whether the question's round is being played for the first time. "table:opened" is raised when that ends. */
export function isOpening() {
  return opening !== null;
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function spot(table, name) {
  return table.querySelector(`[data-spot="${name}"]`);
}

/** The piece on the table, or its ghost, put on its spot. */
function pieceFor(table, cue) {
  if (!cue.dataset.leaves) return table.querySelector(`[data-piece="${cue.dataset.of}"]`);
  const ghost = cue.content.firstElementChild.cloneNode(true);
  for (const part of [ghost, ...ghost.querySelectorAll("[data-piece]")]) part.removeAttribute("data-piece");
  ghost.classList.add("ghost");
  ghost.setAttribute("aria-hidden", "true");
  spot(table, cue.dataset.on).append(ghost);
  return ghost;
}

/** The transform that puts a piece on another spot. */
function towards(table, piece, name) {
  if (!name) return "none";
  const [here, there] = [centre(piece), centre(spot(table, name))];
  return `translate(${there.x - here.x}px, ${there.y - here.y}px)`;
}

/** A piece's whole time on the table as one animation: the browser hands two on one element to the main thread. */
function keyframes(table, piece, { enters, origin, leaves, target }, flight) {
  const lying = { opacity: 1, transform: "none" };
  const frames = [];
  if (enters) {
    const transform = towards(table, piece, origin);
    const at = Number(enters);
    frames.push({ at, opacity: 0, transform });
    if (origin) frames.push({ at: at + 20, opacity: 1, transform, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" });
    frames.push({ at: at + (origin ? flight : FADE_MS), ...lying });
  }
  if (leaves) {
    const transform = towards(table, piece, target);
    const at = Math.max(Number(leaves), frames.at(-1)?.at ?? 0);
    frames.push({ at, ...lying, easing: "ease-in-out" });
    if (target) frames.push({ at: at + flight, opacity: 1, transform });
    frames.push({ at: frames.at(-1).at + FADE_MS, opacity: 0, transform });
  }
  return frames;
}

function animate(piece, frames, speed) {
  const [start, end] = [frames[0].at, frames.at(-1).at];
  const timed = frames.map(({ at, ...frame }) => ({ ...frame, offset: (at - start) / (end - start) }));
  return piece.animate(timed, { delay: start / speed, duration: (end - start) / speed, fill: "both" });
}

function play(table, longest = Number.POSITIVE_INFINITY) {
  const script = table.querySelector("[data-play]");
  const cues = [...script.children];
  table.classList.add("playing");
  // All the ghosts are placed before anything is measured, so the page is laid out once.
  const pieces = cues.map((cue) => pieceFor(table, cue));
  const flight = Number(script.dataset.flight);
  const frames = cues.map((cue, index) => keyframes(table, pieces[index], cue.dataset, flight));
  const speed = Math.max(1, ...frames.map((one) => one.at(-1).at / longest));
  const animations = pieces.map((piece, index) => animate(piece, frames[index], speed));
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
  if (stillness.matches) return;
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

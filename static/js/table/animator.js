// The one script that moves things on the table. It is told what comes and goes, and knows no poker.
// A piece is drawn where it belongs, and only its transform and opacity change, so no script runs between frames.
//
// A move is an object with these fields. Times are in milliseconds, and places are elements.
//   piece      the element that moves
//   enters     when it comes, from `origin` if there is one. It fades in from `opacity`, which is 0 unless given.
//   leaves     when it goes, to `target` if there is one. It goes only `share` of the way, if that is given.
//   isByHand   the dealer has sent it, so it sets off at full speed
//   stays      it waits at its target, and does not fade

export const FLIGHT_MS = 300;
const FADE_MS = 120;
const GLIMPSE_MS = 20;
const BRISK = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const LYING = { opacity: 1, transform: "none" };

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the device asks for reduced motion, and so gets none. */
export function isStill() {
  return reducedMotion.matches;
}

export function spot(table, name) {
  return table.querySelector(`[data-spot="${name}"]`);
}

export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Marks a thing that is seen only while it moves, and is no part of the table. */
export function asGhost(element) {
  element.classList.add("ghost");
  element.setAttribute("aria-hidden", "true");
  return element;
}

/**
 * Starts the moves together, and returns their animations. They are sped up if they would take more than `longest`.
 * Ask `isStill` first.
 */
export function animate(moves, { flight = FLIGHT_MS, longest = Number.POSITIVE_INFINITY } = {}) {
  // All are measured before any is moved, so the page is laid out once.
  const paths = moves.map((move) => keyframes(move, flight));
  const pace = Math.min(1, ...paths.map((frames) => longest / frames.at(-1).at));
  return moves.map((move, index) => start(move, paths[index], pace));
}

/** Takes a ghost off the page when its animation is over. */
export function removeAfter(animation) {
  const ghost = animation.effect.target;
  animation.onfinish = animation.oncancel = () => ghost.remove();
}

/** Flies a thing from where it has been put to a place, and then takes it off the page. */
export function carry(thing, target) {
  animate([{ piece: asGhost(thing), leaves: 0, target, isByHand: true }]).forEach(removeAfter);
}

export function pulse(element) {
  if (!isStill()) element.animate({ scale: [1, 1.12, 1] }, { duration: FLIGHT_MS, easing: BRISK });
}

/** A piece's whole time on the table is one animation: the browser hands two on one element to the main thread. */
function keyframes(move, flight) {
  const frames = move.enters === undefined ? [] : arrival(move, flight);
  if (move.leaves === undefined) return frames;
  return [...frames, ...departure(move, Math.max(move.leaves, frames.at(-1)?.at ?? 0), flight)];
}

function arrival({ piece, enters, origin, opacity = 0 }, flight) {
  const transform = towards(piece, origin);
  const frames = [{ at: enters, opacity, transform }];
  if (origin) frames.push({ at: enters + GLIMPSE_MS, opacity: 1, transform, easing: BRISK });
  frames.push({ at: enters + (origin ? flight : FADE_MS), ...LYING });
  return frames;
}

function departure({ piece, target, share, isByHand, stays }, at, flight) {
  const transform = towards(piece, target, share);
  const frames = [{ at, ...LYING, easing: isByHand ? BRISK : "ease-in-out" }];
  if (target) frames.push({ at: at + flight, opacity: 1, transform });
  if (!stays) frames.push({ at: frames.at(-1).at + FADE_MS, opacity: 0, transform });
  return frames;
}

function towards(piece, place, share = 1) {
  if (!place) return "none";
  const [here, there] = [centre(piece), centre(place)];
  return `translate(${(there.x - here.x) * share}px, ${(there.y - here.y) * share}px)`;
}

function start({ piece, leaves }, frames, pace) {
  const [first, last] = [frames[0].at, frames.at(-1).at];
  const timed = frames.map(({ at, ...frame }) => ({ ...frame, offset: (at - first) / (last - first) }));
  // What has landed is left to the stylesheet, and what has gone stays gone.
  const fill = leaves === undefined ? "backwards" : "both";
  return piece.animate(timed, { delay: first * pace, duration: (last - first) * pace, fill });
}

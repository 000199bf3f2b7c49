// Makes a question as large as will fit, since nobody can scroll a wall. projector.css holds the layout.

const TABLE = "--table-scale";
const TEXT = "--text-scale";
const READABLE = 1;
const LARGEST = 1.7;
const SMALLEST = 0.4;
const STEP = 0.05;

// What a reveal shows only if there is room, the most wanted first. The console and the phones show all of it.
const EXTRAS = [
  ".reasons",
  ".spread-table",
  ".scores",
  ".spread-table tr:nth-child(4):not(:has(.right))",
  ".says",
  ".moves",
  ".spread-table tr:nth-child(n + 5):not(:has(.right))",
];

function fits() {
  const page = document.documentElement;
  return page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth;
}

function setScale(room, names, scale) {
  for (const name of names) room.style.setProperty(name, scale);
}

/** Returns the largest scale, from `least` up, at which everything fits. */
function grow(room, names, least) {
  let scale = least;
  while (scale < LARGEST) {
    setScale(room, names, scale + STEP);
    if (!fits()) break;
    scale += STEP;
  }
  setScale(room, names, scale);
  return scale;
}

function leaveOut(room, selector, isLeftOut) {
  for (const extra of room.querySelectorAll(`.answered ${selector}`)) extra.toggleAttribute("data-left-out", isLeftOut);
}

export function fit(room) {
  room.toggleAttribute("data-fitting", true);
  setScale(room, [TABLE, TEXT], READABLE);
  for (const selector of EXTRAS) leaveOut(room, selector, true);
  for (const selector of EXTRAS) {
    leaveOut(room, selector, false);
    if (!fits()) leaveOut(room, selector, true);
  }
  // Only a long text of an author's own needs less than the readable size.
  const shared = grow(room, [TABLE, TEXT], fits() ? READABLE : SMALLEST);
  grow(room, [TABLE], shared);
  grow(room, [TEXT], shared);
  room.toggleAttribute("data-fitting", false);
}

// On a phone, gives the upright table the height that the question's words and controls leave.

import { onArrival } from "../table/arrivals.js";

// As a share of its full size. Any smaller and the cards could not be read, so the page scrolls instead.
const SMALLEST = 0.7;
// As a share of its width.
const TALLEST = 1.25;

const phone = matchMedia("screen and (max-width: 47.99rem)");

/** Measured with the table too tall for the screen, so that nothing else is stretched. */
function roomFor(felt, stage) {
  const main = stage.closest("main");
  stage.style.setProperty("--table-height", "200vh");
  const screen = Number.parseFloat(getComputedStyle(main).minHeight);
  return felt.offsetHeight - (main.offsetTop + main.offsetHeight - screen) - 1;
}

function fit() {
  const stage = document.querySelector(".focused .stage.screen");
  const felt = stage?.querySelector(".felt");
  if (!felt) return;
  stage.classList.toggle("fitted", phone.matches);
  stage.classList.remove("table-low");
  stage.style.removeProperty("--table-fit");
  stage.style.removeProperty("--table-height");
  if (!phone.matches) return;
  const room = roomFor(felt, stage);
  stage.style.setProperty("--table-height", `${Math.max(0, Math.min(room, TALLEST * felt.offsetWidth))}px`);
  stage.classList.toggle("table-low", felt.offsetHeight > room);
  // Lettering has a least size, so the height falls a little slower than the scale does.
  for (let share = 1; felt.offsetHeight > room && share > SMALLEST; ) {
    share = Math.max(SMALLEST, share * Math.min(0.98, room / felt.offsetHeight));
    stage.style.setProperty("--table-fit", share);
  }
}

onArrival(".stage", fit);
document.fonts.addEventListener("loadingdone", fit);

// A keyboard or the browser's bars change only the height, and must not move the table under a thumb.
let width = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== width) fit();
  width = innerWidth;
});

// On a phone, gives the upright table the height that the question's words and controls leave.

import { onArrival } from "../table/arrivals.js";

// As shares of its full size. Below the first, the words and controls give up some of their own room.
// Below the second the cards could not be read, so the page scrolls instead.
const COMFORTABLE = 0.85;
const SMALLEST = 0.7;
// As a share of its width.
const TALLEST = 1.25;

const phone = matchMedia("screen and (max-width: 47.99rem)");

function pixelsOver(stage) {
  const main = stage.closest("main");
  return main.offsetTop + main.offsetHeight - Number.parseFloat(getComputedStyle(main).minHeight);
}

function resetTable(stage) {
  stage.classList.remove("table-low");
  stage.style.removeProperty("--table-fit");
  stage.style.removeProperty("--table-height");
}

/** Returns the share of its full size at which it is drawn. */
function fitTable(stage) {
  const felt = stage.querySelector(".felt");
  if (!felt?.offsetHeight) return 1;
  resetTable(stage);
  // Measured with the table too tall for the screen, so that nothing else is stretched.
  stage.style.setProperty("--table-height", "200vh");
  const room = felt.offsetHeight - pixelsOver(stage) - 1;
  stage.style.setProperty("--table-height", `${Math.max(0, Math.min(room, TALLEST * felt.offsetWidth))}px`);
  stage.classList.toggle("table-low", felt.offsetHeight > room);
  // Lettering has a least size, so the height falls a little slower than the scale does.
  let share = 1;
  while (felt.offsetHeight > room && share > SMALLEST) {
    share = Math.max(SMALLEST, share * Math.min(0.98, room / felt.offsetHeight));
    stage.style.setProperty("--table-fit", share);
  }
  return share;
}

export function fit() {
  const stage = document.querySelector(".focused .stage.screen");
  if (!stage) return;
  resetTable(stage);
  stage.classList.remove("tight");
  stage.classList.toggle("fitted", phone.matches);
  if (phone.matches && (fitTable(stage) < COMFORTABLE || pixelsOver(stage) > 0)) {
    stage.classList.add("tight");
    fitTable(stage);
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

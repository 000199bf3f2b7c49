// Draws the table smaller while what lies on it, such as a row of side pots, would push the dock off the screen, and
// while the rulings would lie over it.

const SMALLEST = 0.75;

/** Returns a function that brings it back to its full size. */
export function keepInView(box, felt) {
  let fit = 1;
  const setFit = (share) => {
    fit = share;
    box.style.setProperty("--table-fit", fit);
  };
  const shrink = () => {
    const over = box.offsetHeight - Number.parseFloat(getComputedStyle(box).minHeight);
    if (over >= 1 && fit > SMALLEST) setFit(Math.max(SMALLEST, fit * (1 - (over + 1) / felt.offsetHeight)));
  };
  const reset = () => {
    setFit(1);
    requestAnimationFrame(shrink);
  };
  // A frame later, since an observer may not resize what it watches.
  new ResizeObserver(() => requestAnimationFrame(shrink)).observe(felt);
  addEventListener("resize", reset);
  return reset;
}

/** A ruling is given on the whole table, however long the rulings' sentences are. */
export function keepClearOf(rulings, table) {
  const makeRoom = () => {
    const room = () => rulings.getBoundingClientRect().top - table.getBoundingClientRect().top;
    const share = rulings.hidden ? 1 : room() / table.offsetHeight;
    table.style.scale = share < 1 ? share : "";
  };
  addEventListener("resize", makeRoom);
  return makeRoom;
}

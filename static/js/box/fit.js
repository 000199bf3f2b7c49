// Draws the table smaller while what lies on it, such as a row of side pots, would push the dock off the screen.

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

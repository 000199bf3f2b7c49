// Tables arrive with the page, by an htmx swap, or in a live class's frame.

/** Calls `meet` once for each element that matches, now and whenever more of the page arrives. */
export function onArrival(selector, meet) {
  const met = new WeakSet();
  function look() {
    for (const element of document.querySelectorAll(selector)) {
      if (met.has(element)) continue;
      met.add(element);
      meet(element);
    }
  }
  document.addEventListener("htmx:afterSwap", look);
  document.body.addEventListener("live:drawn", look);
  look();
}

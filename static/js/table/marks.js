// Turns the table of an open question into that of its answer, where nothing on it moves and so it is not sent again.

import { onArrival } from "./arrivals.js";

function retire(control) {
  control.disabled = true;
  control.checked = false;
  control.removeAttribute("aria-pressed");
}

onArrival("[data-marks]", (marks) => {
  const felt = marks.closest(".stage").querySelector(".felt");
  if (!felt) {
    // Another tab has had the question dealt afresh, so the table that was here is not its own.
    location.reload();
    return;
  }
  felt.querySelectorAll("button.seat, .seat > input").forEach(retire);
  for (const { dataset } of marks.querySelectorAll("[data-seat]")) {
    felt.querySelector(`[data-piece="seat-${dataset.seat}"]`)?.classList.add(dataset.highlight);
  }
  for (const { dataset } of marks.querySelectorAll("[data-card]")) {
    const card = felt.querySelector(`.card[aria-label="${dataset.card}"]`);
    card?.classList.add("marked");
    card?.setAttribute("aria-label", dataset.label);
  }
});

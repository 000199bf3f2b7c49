// How long a question has been in view. The time is kept across a reload, and stops while the tab is hidden.
// It starts once the table has played the round that the question is about.

import { stored } from "../storage.js";
import { isOpening } from "../table/play.js";

const kept = stored("sessionStorage", "watched");
let watched = null;
let visibleSince = null;

function restart() {
  visibleSince = document.hidden || isOpening() ? null : performance.now();
}

function bankTime() {
  if (!watched) return;
  if (visibleSince !== null) watched.total += performance.now() - visibleSince;
  restart();
  kept.write(watched);
}

function watchQuestion() {
  const id = document.querySelector("form[data-answer]")?.dataset.answer;
  if (!id || id === watched?.id) return;
  const earlier = kept.read();
  watched = earlier?.id === id ? earlier : { id, total: 0 };
  restart();
}

addEventListener("visibilitychange", bankTime);
addEventListener("pagehide", bankTime);
document.addEventListener("table:opened", bankTime);
document.addEventListener("htmx:afterSwap", watchQuestion);
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!detail.elt.dataset.answer) return;
  bankTime();
  detail.parameters.visible = Math.round(watched.total);
});
watchQuestion();

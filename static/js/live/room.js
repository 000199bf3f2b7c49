// What a phone, the console and the projector all show of a live class: its frame and its clock.

import { clockFace } from "../clock_face.js";

export const room = document.querySelector("[data-room]");

let frame = { version: -1 };
let clockOffset = 0; // the server's time, less performance.now()
let extraPercent = 0;

export function part(name) {
  return room.querySelector(`[data-${name}]`);
}

/** The latest frame. Its version is -1 until the first has come. */
export function presentFrame() {
  return frame;
}

export function setExtraTime(percent) {
  extraPercent = percent;
  paintClock();
}

/** Shows a message from the server. A newer frame raises "live:changed", and a new picture "live:drawn" before it. */
export function receive(message) {
  if (message.tally) part("tally").textContent = message.tally;
  if (message.title) part("title").textContent = message.title;
  if (!message.frame) return;
  clockOffset = message.now - performance.now();
  if (message.frame.version <= frame.version) return;
  const isDrawn = frame.version < 0 ? cameWithPage(message.frame) : message.frame.scene === frame.scene;
  frame = message.frame;
  for (const invitation of room.querySelectorAll("[data-invite]")) invitation.hidden = frame.state === "ended";
  if (!isDrawn) {
    part("frame").innerHTML = frame.html;
    document.body.dispatchEvent(new Event("live:drawn"));
  }
  paintClock();
  document.body.dispatchEvent(new Event("live:changed"));
}

/** The reader may already have begun on that form. */
function cameWithPage(first) {
  return first.state === "open" && Number(part("frame").querySelector("[name=round]")?.value) === first.round;
}

function timeLeft() {
  if (!frame.deadline) return "";
  const extra = ((frame.seconds ?? 0) * 1000 * extraPercent) / 100;
  const left = frame.deadline + extra - (frame.paused ?? performance.now() + clockOffset);
  return left > 0 ? clockFace(left) : room.dataset.over;
}

function paintClock() {
  part("clock").textContent = frame.paused ? `${room.dataset.paused} ${timeLeft()}` : timeLeft();
}

setInterval(paintClock, 200);

// The trainee's time. Its entry says whether it runs, and what it showed when it was last tapped.

import { clockFace } from "../clock_face.js";
import { age, enter, entry, onChange, part } from "./entries.js";

function isRunning() {
  return entry("clock")[0].startsWith("running");
}

function reading() {
  const [value, at] = entry("clock");
  return Number(value.split(" ")[1]) + (isRunning() ? Math.max(0, age() - at) : 0);
}

export function runClock(runs) {
  if (runs !== isRunning()) enter("clock", `${runs ? "running" : "stopped"} ${reading()}`);
}

function draw() {
  part("time").textContent = clockFace(Math.floor(reading() / 1000) * 1000);
  part("stopwatch").setAttribute("aria-pressed", isRunning());
}

part("stopwatch").addEventListener("click", () => runClock(!isRunning()));
onChange(draw);
setInterval(draw, 250);

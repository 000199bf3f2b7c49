// The box. The server holds the hand and grades every act; this shows what it sends and posts what the dealer does.

import { clockFace } from "../clock_face.js";
import { TableClock } from "./clock.js";
import { Controller } from "./controller.js";
import { listen } from "./input.js";
import { Microphone } from "./microphone.js";
import { connectSoundControls } from "./sound_controls.js";
import { View } from "./view.js";

const root = document.querySelector("[data-box]");
const setup = JSON.parse(document.getElementById("box-setup").textContent);
const clock = new TableClock();
const view = new View(root, clock, setup, (gesture) => controller.gesture(gesture));
const controller = new Controller(view, clock, root.querySelector("form[data-line]"), setup);

function showTheTime() {
  root.querySelector("[role=timer]").textContent = clockFace(Math.max(0, setup.length - controller.played));
}

function stir() {
  // A dialog says that it has closed a frame late, and a quick hand gets there first.
  view.goOn();
  controller.stir();
}

listen(root, view.dock, { stir, pause: () => view.pause() });
Microphone.setUp(root, view, controller);
root.querySelector("[data-pause]").addEventListener("click", () => view.pause());
root.querySelector("[data-nod]")?.addEventListener("click", () => controller.playOn());
root.querySelector("[data-prompt]")?.addEventListener("click", () => controller.prompt());
root.addEventListener("enlarged", ({ detail }) => controller.waitFor(detail.closed));
document.addEventListener("visibilitychange", () => document.hidden && view.pause());
// A page that the browser kept would be out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

connectSoundControls(root, view.sound);

const preferences = root.querySelector("form[data-preferences]");
preferences.addEventListener("change", () => preferences.requestSubmit());

if (setup.length) {
  showTheTime();
  setInterval(showTheTime, 500);
}
view.begin();
controller.show(setup.reply);

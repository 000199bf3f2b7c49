// The box. The server holds the hand and grades every act; this shows what it sends and posts what the dealer does.

import { clockFace } from "../clock_face.js";
import { Clock } from "./clock.js";
import { Conductor } from "./conductor.js";
import { listen } from "./controls.js";
import { Room } from "./room.js";

const root = document.querySelector("[data-box]");
const setup = JSON.parse(document.getElementById("box-setup").textContent);
const clock = new Clock();
const room = new Room(root, clock, setup, (gesture) => conductor.gesture(gesture));
const conductor = new Conductor(room, clock, root.querySelector("form[data-line]"), setup);

function showTheTime() {
  root.querySelector("[role=timer]").textContent = clockFace(Math.max(0, setup.length - conductor.played));
}

function stir() {
  // A dialog says that it has closed a frame late, and a quick hand gets there first.
  room.goOn();
  conductor.stir();
}

listen(root, room.dock, { stir, pause: () => room.pause() });
root.querySelector("[data-pause]").addEventListener("click", () => room.pause());
root.querySelector("[data-prompt]")?.addEventListener("click", () => conductor.prompt());
document.addEventListener("visibilitychange", () => document.hidden && room.pause());
// A page that the browser kept would be out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

// Not as a dialog closes, which is reported too late for iOS to count it as part of the tap.
for (const gesture of ["click", "keydown"]) addEventListener(gesture, () => room.sound.wake(), { capture: true });

const soundSwitch = root.querySelector("[data-sound]");
soundSwitch.checked = room.sound.isOn;
soundSwitch.addEventListener("change", () => room.sound.turn(soundSwitch.checked));
const preferences = root.querySelector("form[data-preferences]");
preferences.addEventListener("change", () => preferences.requestSubmit());

if (setup.length) {
  showTheTime();
  setInterval(showTheTime, 500);
}
room.begin();
conductor.show(setup.reply);

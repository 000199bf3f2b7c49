// What has been tapped in this try, here or on another phone: each field's value, and when it was given.

import { Outbox } from "./outbox.js";

export const form = document.getElementById("sheet");

// Times are counted from the start of the try, as the server gave it, so this phone's clock may be wrong.
const beganAt = Date.now() - Number(form.dataset.age);
const listeners = [];
let saved = JSON.parse(document.getElementById("entries").textContent);
let outbox = null;

export function part(name) {
  return form.querySelector(`[data-${name}]`);
}

export function age() {
  return Date.now() - beganAt;
}

/** Its value and its time. */
export function entry(name) {
  return outbox.taps[name] ?? saved[name] ?? ["", 0];
}

export function enter(name, value) {
  outbox.put(name, [value, Math.max(age(), entry(name)[1] + 1)]);
  redraw();
}

export function onChange(listener) {
  listeners.push(listener);
}

export function hasUnsentTaps() {
  return !outbox.isEmpty;
}

/** Goes on with the taps that an earlier page left. `onReply` gets null once the try takes no more. */
export function open({ onState, onReply }) {
  outbox = new Outbox(form, {
    onState,
    onReply(reply) {
      saved = reply?.entries ?? saved;
      redraw();
      onReply(reply);
    },
  });
  redraw();
  outbox.send();
}

function redraw() {
  for (const listener of listeners) listener();
}

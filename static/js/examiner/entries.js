// What has been tapped in this try, here or on another phone: each field's value, and when it was given.

import { hideBanner, showRefusal } from "../error_banner.js";
import { isOutage } from "../server.js";
import { UnsentTaps } from "./unsent_taps.js";

export const form = document.getElementById("sheet");

// Times are counted from the start of the try, as the server gave it, so this phone's clock may be wrong.
const beganAt = Date.now() - Number(form.dataset.age);
const listeners = [];
const unsent = new UnsentTaps(form.dataset.try, location.pathname);
let saved = JSON.parse(document.getElementById("entries").textContent);
let watcher = null;
let isSending = false;

export function part(name) {
  return form.querySelector(`[data-${name}]`);
}

export function age() {
  return Date.now() - beganAt;
}

/** Its value and its time. */
export function entry(name) {
  return unsent.taps[name] ?? saved[name] ?? ["", 0];
}

export function enter(name, value) {
  unsent.put(name, [value, Math.max(age(), entry(name)[1] + 1)]);
  send();
  redraw();
}

export function onChange(listener) {
  listeners.push(listener);
}

export function hasUnsentTaps() {
  return !unsent.isEmpty;
}

/**
 * Goes on with the taps that an earlier page left.
 * `onState` is told "saved", "saving" or "waiting". `onReply` gets null once the try takes no more.
 */
export function open({ onState, onReply }) {
  watcher = { onState, onReply };
  redraw();
  send();
}

async function send() {
  if (isSending) return;
  isSending = true;
  while (!unsent.isEmpty) {
    watcher.onState("saving");
    const outcome = await unsent.send(form.elements.csrfmiddlewaretoken.value, showFailure);
    if (outcome.saved) hideBanner();
    else showRefusal(outcome.reply);
    unsent.forget(outcome.sent);
    saved = outcome.saved?.entries ?? saved;
    redraw();
    watcher.onReply(outcome.saved);
  }
  isSending = false;
  watcher.onState("saved");
}

function showFailure(reply) {
  if (!isOutage(reply)) showRefusal(reply);
  watcher.onState("waiting");
}

function redraw() {
  for (const listener of listeners) listener();
}

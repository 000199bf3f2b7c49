// An examiner's taps, from the touch until the server has them. They outlast a lost connection and a reload.
// A tap is a field's value and its time. The server keeps the latest for each field, so sending one again is safe.

import { stored } from "../storage.js";
import { hideTrouble, showRefusal } from "../trouble.js";

const RETRY_MS = 2000;
const TIMEOUT_MS = 8000;
const GONE = 404;
const TOO_LATE = 409;

export class Outbox {
  #form;
  #kept;
  #onState;
  #onReply;
  #taps;
  #isSending = false;

  /** `onState` is told "saved", "saving" or "waiting". */
  constructor(form, { onState, onReply }) {
    this.#form = form;
    this.#onState = onState;
    this.#onReply = onReply;
    this.#kept = stored("localStorage", `practical ${form.dataset.owner}`);
    this.#taps = this.#kept.read() ?? {};
  }

  get taps() {
    return this.#taps;
  }

  get isEmpty() {
    return Object.keys(this.#taps).length === 0;
  }

  put(name, tap) {
    this.#taps[name] = tap;
    // Read again, since a second tab may have added its own.
    this.#kept.write({ ...this.#kept.read(), [name]: tap });
    this.send();
  }

  async send() {
    if (this.#isSending) return;
    this.#isSending = true;
    if (!this.isEmpty) this.#onState("saving");
    while (!this.isEmpty) {
      if (await this.#deliver({ ...this.#taps })) continue;
      this.#onState("waiting");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#isSending = false;
    this.#onState("saved");
  }

  /** Whether the server has had its say on them. */
  async #deliver(taps) {
    const reply = await this.#post(taps).catch(() => null);
    if (!reply || reply.status >= 500) return false;
    if (reply.saved) hideTrouble();
    else showRefusal(reply.status, reply.text);
    // After any other refusal, such as being signed out, they wait for the examiner to put that right.
    if (!reply.saved && reply.status !== GONE && reply.status !== TOO_LATE) return false;
    this.#forget(taps);
    this.#onReply(reply.saved);
    return true;
  }

  async #post(taps) {
    const body = new URLSearchParams({ csrfmiddlewaretoken: this.#form.elements.csrfmiddlewaretoken.value });
    for (const [name, [value, at]] of Object.entries(taps)) {
      body.set(name, value);
      body.set(`${name}@`, at);
    }
    const options = { method: "POST", headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(TIMEOUT_MS) };
    const response = await fetch(location.pathname, { ...options, body });
    const text = await response.text();
    // A network's own sign-in page also comes with 200, and fails here as a lost connection does.
    return { status: response.status, text, saved: response.ok ? JSON.parse(text) : null };
  }

  #forget(sent) {
    const unsent = (taps) => Object.entries(taps ?? {}).filter(([name, [, at]]) => at !== sent[name]?.[1]);
    this.#taps = Object.fromEntries(unsent(this.#taps));
    const kept = unsent(this.#kept.read());
    this.#kept.write(kept.length ? Object.fromEntries(kept) : null);
  }
}

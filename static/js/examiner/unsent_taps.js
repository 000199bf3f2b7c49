// The taps of one try, from the touch until the server has them. They outlast a lost connection and signing out.
// A tap is a field's value and its time. The server keeps the latest for each field, so sending one again is safe.

import { deliver } from "../server.js";
import { stored, UNSENT_MARKS } from "../storage.js";

const SAVED = 200;
const GONE = 404;
const TOO_LATE = 409;

export class UnsentTaps {
  #kept;
  #began;

  /** `name` is the try's id and the second at which it began. Without the sheet's `address`, the kept one is used. */
  constructor(name, address) {
    this.#kept = stored("localStorage", UNSENT_MARKS, name);
    this.#began = name.split(" ")[1];
    this.address = address ?? this.#kept.read()?.address;
    this.taps = this.#keptTaps();
  }

  get isEmpty() {
    return Object.keys(this.taps).length === 0;
  }

  put(field, tap) {
    this.taps[field] = tap;
    // Read again, since a second tab may have added its own.
    this.#keep({ ...this.#keptTaps(), [field]: tap });
  }

  /**
   * Settles once the server has had its say, with the reply and the taps that it is about.
   * The `token` of a page stops working when anyone signs in, so a tab that was left open cannot send as them.
   */
  async send(token, onFailure) {
    let sent = null;
    const reply = await deliver(this.address, {
      body: () => {
        sent = { ...this.taps };
        return this.#asForm(sent, token);
      },
      // After any other refusal, such as being signed out, they wait for the examiner to put that right.
      isFinal: ({ status }) => [SAVED, GONE, TOO_LATE].includes(status),
      onFailure,
    });
    return { reply, sent, saved: reply.status === SAVED ? JSON.parse(reply.text) : null };
  }

  /** A field that has been tapped again since stays. */
  forget(sent) {
    const unsent = (taps) =>
      Object.fromEntries(Object.entries(taps).filter(([field, [, at]]) => at !== sent[field]?.[1]));
    this.taps = unsent(this.taps);
    this.#keep(unsent(this.#keptTaps()));
  }

  #asForm(taps, token) {
    const form = new URLSearchParams({ csrfmiddlewaretoken: token, began: this.#began });
    for (const [field, [value, at]] of Object.entries(taps)) {
      form.set(field, value);
      form.set(`${field}@`, at);
    }
    return form;
  }

  #keptTaps() {
    const { address: _address, ...taps } = this.#kept.read() ?? {};
    return taps;
  }

  #keep(taps) {
    this.#kept.write(Object.keys(taps).length ? { address: this.address, ...taps } : null);
  }
}

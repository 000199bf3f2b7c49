// A phone's answer, from the tap until the server has it. It outlasts a reload, and so does its refusal.
// The server keeps only the first answer to a round, so sending one again is always safe.

import { showRefusal } from "../error_banner.js";
import { deliver } from "../server.js";
import { stored } from "../storage.js";
import { showConnection } from "./connection.js";
import { presentFrame, room } from "./room.js";

const SAVED = 200;
const TOO_LATE = 409;
const UNCLEAR = 422;

function textOf(html) {
  return new DOMParser().parseFromString(html, "text/html").body.textContent.trim();
}

export class Outbox {
  /** null, or its round, its fields, the frame's version when it was last sent, and any refusal in words. */
  answer = null;

  #kept = stored("localStorage", "live-answer");
  // An answer must not be sent to another room.
  #owner = `${room.dataset.state} ${room.dataset.me}`;
  #form;
  #onChange;
  #onSaved;

  constructor(form, { onChange, onSaved }) {
    this.#form = form;
    this.#onChange = onChange;
    this.#onSaved = onSaved;
  }

  /** Goes on with the answer that an earlier page left, unless it was only unfinished. */
  restore() {
    const earlier = this.#kept.read();
    if (earlier?.owner === this.#owner && earlier.fields) this.#send(earlier);
  }

  post(fields) {
    fields.delete("csrfmiddlewaretoken");
    this.#send({ round: Number(fields.get("round")), fields: fields.toString() });
  }

  /** A newer frame of the same question may bring more time. */
  retryIfRefused() {
    const { answer } = this;
    const frame = presentFrame();
    const isStillAsked = frame.state === "open" && frame.round === answer?.round;
    if (isStillAsked && answer.refusal && answer.fields && frame.version > answer.version) this.#send(answer);
  }

  clear() {
    this.#hold(null);
  }

  #hold(answer) {
    this.answer = answer;
    this.#kept.write(answer && { ...answer, owner: this.#owner });
    this.#onChange();
  }

  async #send({ round, fields }) {
    const answer = { round, fields, version: presentFrame().version, refusal: "" };
    this.#hold(answer);
    const body = new URLSearchParams(fields);
    body.set("csrfmiddlewaretoken", this.#form.elements.csrfmiddlewaretoken.value);
    // A question's field can be named "action", and then hides the form's property of that name.
    const reply = await deliver(this.#form.getAttribute("action"), {
      body: () => (this.answer === answer ? body : null),
      onFailure: showConnection,
    });
    if (!reply) return;
    showConnection(reply);
    if (this.answer === answer) this.#settle(answer, reply);
  }

  #settle(answer, { status, text }) {
    if (status === SAVED) {
      this.#onSaved(answer.round, text);
      this.clear();
    } else if (status === UNCLEAR) {
      this.#hold({ ...answer, fields: null, refusal: textOf(text) });
    } else {
      this.#hold({ ...answer, refusal: status === TOO_LATE ? textOf(text) : showRefusal({ status, text }) });
      this.retryIfRefused();
    }
  }
}

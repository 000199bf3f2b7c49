// Keeps the hand going: shows the server's frames at their pace, and tells it what the dealer did and when.

import { send } from "./messages.js";

// A move may be stopped until the next one has been on the table for this long.
const LANDING_MS = 600;
const BETWEEN_HANDS_MS = 1500;
const DOUBLE_TAP_MS = 400;
const MOST_WAITS = 2;

export class Controller {
  #turn = 0;
  #frame = { count: 0 };
  #shownAt = 0;
  #stillAt = 0;
  #playedFrom = 0;
  // Each reply's showing has a number, and stops once that is no longer the latest.
  #showing = 0;
  #waiting = 0;
  #waitsInARow = 0;
  #isSending = false;
  #isBeingPutRight = false;
  #isPrompted = false;
  #queued = null;
  #lastGesture = { word: "", at: 0 };

  /** `view` is all that shows or sounds: see main.js. */
  constructor(view, clock, form, setup) {
    Object.assign(this, { view, clock, form, setup, playedBefore: setup.played });
  }

  get played() {
    return this.playedBefore + (this.#isSending ? 0 : this.clock.now - this.#playedFrom);
  }

  /** A gesture shows at once. One that is made while a reply is awaited follows that. */
  gesture(word) {
    const { now, isPaused } = this.clock;
    const isRepeated = word === this.#lastGesture.word && now - this.#lastGesture.at < DOUBLE_TAP_MS;
    if (isPaused || isRepeated || this.#isBeingPutRight || this.#queued) return;
    this.#lastGesture = { word, at: now };
    this.#waitsInARow = 0;
    this.view.anticipate(word);
    if (this.#isSending) this.#queued = word;
    else this.#send(word);
  }

  /** The dealer is busy with a control, so the table's patience starts again. */
  stir() {
    this.#waitsInARow = 0;
    if (this.#waiting) this.#awaitTheDealer();
  }

  prompt() {
    if (this.#waiting && !this.#isPrompted) this.#send("prompt");
  }

  async show(reply) {
    const showing = ++this.#showing;
    const { frames } = reply;
    this.#turn = reply.turn;
    this.#frame = { count: 0 };
    this.#isPrompted = Boolean(reply.prompt);
    this.#isBeingPutRight = true;
    if (reply.table) this.view.setTable(reply);
    for (const [index, frame] of frames.entries()) {
      const following = frames[index + 1];
      const landing = this.#show(frame);
      this.#isBeingPutRight = following?.count === 0;
      if (!this.#isBeingPutRight) this.#showThePlace();
      if (reply.explanation && frame.who === "objector") await this.view.explain(reply.explanation);
      else if (following) await this.#linger(frame, landing, following);
      if (showing !== this.#showing) return;
    }
    this.#isBeingPutRight = false;
    this.#showThePlace();
    await this.#afterTheFrames(reply, showing);
  }

  /** For tests and benchmarks, which must act at the very moment that a person would. */
  #showThePlace() {
    this.view.root.dataset.shown = `${this.#turn} ${this.#frame.count}`;
  }

  #show(frame) {
    const landing = this.view.show(frame);
    this.#frame = frame;
    this.#shownAt = this.clock.now;
    this.#stillAt = this.#shownAt + landing;
    return landing;
  }

  #linger(frame, landing, following) {
    const isForTheDealer = this.setup.isUnhurried && frame.lasts && (following?.count || frame.why);
    if (isForTheDealer) return this.view.nod();
    const time = this.clock.sleep(frame.lasts && Math.max(frame.lasts, landing));
    return frame.why ? Promise.race([time, this.view.nod()]) : time;
  }

  async #afterTheFrames(reply, showing) {
    const last = reply.frames.at(-1);
    const queued = this.#queued;
    this.#queued = null;
    if (reply.isOver || reply.leaveFor) return this.#afterTheHand(reply);
    if (queued && reply.isRight !== false && !last?.count && !reply.remedies) return this.#send(queued);
    this.view.offer(reply);
    if (this.setup.appDeals) {
      if (last) await this.#linger(last, 0);
    } else if (last?.count) {
      await this.clock.sleep(LANDING_MS);
    } else {
      return this.#awaitTheDealer();
    }
    if (showing === this.#showing) this.#send("seen");
  }

  async #afterTheHand({ frames, leaveFor, review }) {
    this.#isBeingPutRight = true;
    if (frames.length) await this.clock.sleep(BETWEEN_HANDS_MS);
    if (leaveFor) return location.replace(leaveFor);
    if (review) await this.view.explain(review);
    this.#send("next");
  }

  async #awaitTheDealer() {
    const waiting = ++this.#showing;
    this.#waiting = waiting;
    const { patience, promptsAfter, isUnhurried } = this.setup;
    if (isUnhurried) {
      await this.view.nod();
      if (this.#waiting === waiting) this.#send("play-on");
      return;
    }
    const limit = patience ?? (this.#isPrompted ? null : promptsAfter);
    if (!limit) return;
    await this.clock.sleep(Math.max(0, this.#stillAt - this.clock.now) + limit * (this.view.needsThought() ? 2 : 1));
    if (this.#waiting !== waiting) return;
    if (!patience) return this.#send("prompt");
    // One who has walked away should not come back to a ruined shift.
    this.#waitsInARow += 1;
    if (this.#waitsInARow < MOST_WAITS) return this.#send("late");
    this.view.pause();
    this.stir();
  }

  /** The banner says why. Going on from the pause loads the hand as the server has it. */
  async #afterARefusal() {
    this.view.pause();
    await this.clock.sleep(0);
    location.reload();
  }

  async #send(word) {
    const { now } = this.clock;
    const message = {
      word,
      turn: this.#turn,
      shown: this.#frame.count,
      is_quick: now - this.#shownAt < LANDING_MS,
      delay: Math.round(Math.max(0, now - this.#stillAt)),
      played: Math.round(now - this.#playedFrom),
    };
    this.playedBefore += message.played;
    this.#showing += 1;
    this.#waiting = 0;
    this.#isSending = true;
    this.view.await(true);
    const reply = await send(this.form, message);
    if (!reply) return this.#afterARefusal();
    this.view.await(false);
    this.#isSending = false;
    this.#stillAt += this.clock.now - now;
    this.#playedFrom = this.clock.now;
    // It was meant for the table that the dealer saw. A whole table comes when the hand had moved on from that.
    if (reply.table || reply.frames.at(-1)?.count || reply.isRight === false) this.#queued = null;
    this.show(reply);
  }
}

// Keeps the hand going: shows the server's frames at their pace, and tells it what the dealer did and when.

import { GestureQueue } from "./gesture_queue.js";
import { Line } from "./line.js";

// A move may be stopped until the next one has been on the table for this long.
const LANDING_MS = 600;
const BETWEEN_HANDS_MS = 1500;
const MOST_WAITS = 2;
// In letters. The server makes no call of anything near so long.
const LONGEST_SPEECH = 200;

export class Controller {
  #queue = new GestureQueue();
  #turn = 0;
  #frame = { count: 0 };
  // By the table's clock.
  #shownAt = 0;
  // By the dealer's clock.
  #stillAt = 0;
  #playedFrom = 0;
  // Each reply's showing has a number, and stops once that is no longer the latest.
  #showing = 0;
  #waiting = 0;
  #waitsInARow = 0;
  #isSending = false;
  // What the dealer last did is still being shown, or corrected.
  #isCatchingUp = false;
  #isBetweenHands = false;
  #isPrompted = false;
  #playedOn = null;
  #hasPlayedOnAhead = false;

  /** `view` is all that shows or sounds, and `clock` is the table's: see main.js. */
  constructor(view, clock, form, setup) {
    Object.assign(this, { view, clock, setup, line: new Line(form), playedBefore: setup.played });
  }

  get #now() {
    return this.clock.dealersClock.now;
  }

  get played() {
    return this.playedBefore + (this.#isSending ? 0 : this.#now - this.#playedFrom);
  }

  /** A call made aloud takes its turn among the gestures. The dealer began it `lag` milliseconds ago. */
  say(text, lag = 0) {
    this.gesture(`say ${text.slice(0, LONGEST_SPEECH)}`, lag);
  }

  /** A gesture shows at once, and is sent when the table has caught up with those before it. */
  gesture(word, lag = 0) {
    const at = this.#now;
    const delay = at - lag - Math.max(this.#stillAt, this.#queue.latestAt);
    const gesture = { word, at, delay, tableTime: this.clock.now };
    if (this.clock.dealersClock.isPaused || this.#isBetweenHands || this.#queue.isRepeated(gesture, this.line)) return;
    this.#queue.add(gesture);
    this.#waitsInARow = 0;
    this.view.anticipate(word);
    this.#sendNextGesture();
  }

  /** The players wait until the promise settles, as while the dealer counts. Reaction time runs on. */
  async waitFor(promise) {
    await this.clock.waitFor(promise);
    this.stir();
  }

  /** The dealer is busy with a control, so the table's patience starts again. */
  stir() {
    this.#waitsInARow = 0;
    if (this.#waiting) this.#awaitTheDealer();
  }

  /** Behind a gesture that is still unanswered, it lets the next move come, and never lets a player error by. */
  playOn() {
    if (this.#queue.first) this.#hasPlayedOnAhead = true;
    else this.#playedOn?.();
  }

  prompt() {
    if (this.#waiting && !this.#isPrompted) this.#signal("prompt");
  }

  async show(reply) {
    const showing = ++this.#showing;
    const { frames } = reply;
    this.#turn = reply.turn;
    this.#frame = { count: 0 };
    this.#isPrompted = Boolean(reply.prompt);
    this.#isBetweenHands = Boolean(reply.isOver || reply.leaveFor);
    if (this.#isBetweenHands) this.#queue.clear();
    if (reply.table) this.view.setTable(reply);
    for (const [index, frame] of frames.entries()) {
      const following = frames[index + 1];
      const landing = this.#show(frame);
      const isExplained = Boolean(reply.explanation) && frame.who === "objector";
      this.#isCatchingUp = following?.count === 0 || Boolean(following?.comesAtOnce);
      if (isExplained) await this.view.explain(reply.explanation);
      if (following && !this.#sendNextGesture() && !isExplained) await this.#linger(frame, landing, following);
      if (showing !== this.#showing) return;
    }
    this.#isCatchingUp = false;
    if (!this.#sendNextGesture()) await this.#afterTheFrames(reply, showing);
  }

  #show(frame) {
    const landing = this.view.show(frame);
    this.#frame = frame;
    this.#shownAt = this.clock.now;
    this.#stillAt = this.#now + landing;
    return landing;
  }

  /** For tests and benchmarks, which must act at the very moment that a person would. */
  #showThePlace() {
    this.view.root.dataset.shown = `${this.#turn} ${this.#frame.count}`;
  }

  #linger(frame, landing, following) {
    const isAMove = following?.count && !following.comesAtOnce;
    const isForTheDealer = this.setup.isUnhurried && frame.lasts && (isAMove || frame.why);
    if (isForTheDealer && !this.#hasPlayedOnAhead) return this.#untilPlayedOn();
    if (isForTheDealer) this.#hasPlayedOnAhead = false;
    const time = this.clock.sleep(frame.lasts && Math.max(frame.lasts, landing));
    return frame.why ? Promise.race([time, this.#untilPlayedOn()]) : time;
  }

  /** The button always looks the same, or it would give a player error away. */
  #untilPlayedOn() {
    return new Promise((playedOn) => {
      this.#playedOn = playedOn;
    });
  }

  async #afterTheFrames(reply, showing) {
    const last = reply.frames.at(-1);
    this.#hasPlayedOnAhead = false;
    if (this.#isBetweenHands) return this.#afterTheHand(reply);
    this.view.offer(reply);
    if (this.setup.appDeals) {
      if (last) await this.#linger(last, 0);
    } else if (last?.count) {
      await this.clock.sleep(LANDING_MS);
    } else {
      return this.#awaitTheDealer();
    }
    if (showing === this.#showing) this.#signal("seen");
  }

  async #afterTheHand({ frames, leaveFor, review }) {
    if (frames.length) await this.clock.sleep(BETWEEN_HANDS_MS);
    if (leaveFor) return location.replace(leaveFor);
    if (review) await this.view.explain(review);
    this.#signal("next");
  }

  async #awaitTheDealer() {
    const waiting = ++this.#showing;
    this.#waiting = waiting;
    const { patience, promptsAfter, isUnhurried } = this.setup;
    if (isUnhurried) {
      await this.#untilPlayedOn();
      if (this.#waiting === waiting) this.#signal("play-on");
      return;
    }
    const limit = patience ?? (this.#isPrompted ? null : promptsAfter);
    if (!limit) return;
    await this.clock.sleep(Math.max(0, this.#stillAt - this.#now) + limit * (this.view.needsThought() ? 2 : 1));
    if (this.#waiting !== waiting) return;
    if (!patience) return this.#signal("prompt");
    // One who has walked away should not come back to a ruined shift.
    this.#waitsInARow += 1;
    if (this.#waitsInARow < MOST_WAITS) return this.#signal("late");
    this.view.pause();
    this.stir();
  }

  /** Returns whether one was sent. */
  #sendNextGesture() {
    if (this.#isSending || this.#isCatchingUp) return false;
    this.#showThePlace();
    const gesture = this.#queue.first;
    if (gesture) this.#send(gesture);
    return Boolean(gesture);
  }

  #signal(word) {
    this.#send({ word, delay: this.#now - this.#stillAt, tableTime: this.clock.now });
  }

  async #send(made) {
    const sentAt = this.#now;
    const message = {
      word: made.word,
      turn: this.#turn,
      shown: this.#frame.count,
      is_quick: made.tableTime - this.#shownAt < LANDING_MS,
      delay: Math.round(Math.max(0, made.delay)),
      played: Math.round(sentAt - this.#playedFrom),
    };
    this.playedBefore += message.played;
    this.#showing += 1;
    this.#waiting = 0;
    this.#isSending = true;
    this.view.await(true);
    const { reply, wasRetried, refusal } = await this.line.send(message);
    if (refusal) return this.view.refuse(refusal);
    this.view.await(false);
    this.#isSending = false;
    this.#stillAt += this.#now - sentAt;
    this.#playedFrom = this.#now;
    this.#queue.remove(made);
    this.view.answer(made.word);
    if (reply.heard) this.view.root.dispatchEvent(new CustomEvent("heard", { detail: reply.heard }));
    // A whole table comes when the hand had moved on: by this very message, whose first reply was lost, or in another
    // tab. Only then were the gestures in the queue meant for some other table.
    const wasTakenBefore = wasRetried && reply.turn === message.turn + 1;
    if (reply.table && !wasTakenBefore) this.#queue.clear();
    this.show(reply);
  }
}

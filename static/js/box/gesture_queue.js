// The gestures that the server has not answered yet, in the order in which they were made.

const DOUBLE_TAP_MS = 400;
// Card by card, a shuffle begins with two riffles, and third street comes round to each seat again.
const COMES_TWICE = "riffle";
const COMES_ROUND_AGAIN = /^deal-down \d$/;

export class GestureQueue {
  #gestures = [];
  #latest = { word: "", at: 0 };

  get first() {
    return this.#gestures[0];
  }

  /** When the latest gesture was made, whether or not it has been answered. */
  get latestAt() {
    return this.#latest.at;
  }

  /**
   * Whether it is a double tap, or one more try at a gesture that seems to have done nothing.
   * While the line is cut, a dealer may try a whole run again.
   */
  isRepeated({ word, at }, { isCut }) {
    if (word === COMES_TWICE) return false;
    if (word === this.#latest.word && at - this.#latest.at < DOUBLE_TAP_MS) return true;
    const mayBeARun = isCut && !COMES_ROUND_AGAIN.test(word);
    return this.#gestures.slice(mayBeARun ? 0 : -1).some((unanswered) => unanswered.word === word);
  }

  add(gesture) {
    this.#gestures.push(gesture);
    this.#latest = gesture;
  }

  remove(gesture) {
    this.#gestures = this.#gestures.filter((one) => one !== gesture);
  }

  clear() {
    this.#gestures = [];
  }
}

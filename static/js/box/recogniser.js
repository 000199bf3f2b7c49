// The browser's speech recognition, kept listening from one call to the next.

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const Phrase = window.SpeechRecognitionPhrase;
const LANGUAGE = "en-US";
const ON_THE_DEVICE = { langs: [LANGUAGE], processLocally: true };
const EXPECTED = `seat, low, high, bring-in, bet, call, raise, complete, capped, all in, action, show, hold it, floor,
  ace, king, queen, jack, deuce, clubs, spades, pair, trips, straight, flush, full, quads`.split(/,\s+/);
const BOOST = 3;
// It ends after every call and every silence. One that keeps ending at once is broken.
const AT_ONCE_MS = 300;
const MOST_FALSE_STARTS = 5;

export const canRecognise = isSecureContext && Boolean(Recognition);

/** "available", "downloadable", "downloading" or "unavailable". */
export async function stateOnTheDevice() {
  return (await Recognition.available?.(ON_THE_DEVICE).catch(() => null)) ?? "unavailable";
}

/** Resolves to whether it worked. */
export function installOnTheDevice() {
  return Recognition.install(ON_THE_DEVICE).catch(() => false);
}

export class Recogniser {
  #running = null;
  #falseStarts = 0;

  /** `listener` is told `hears(text)` while a call is made, then `heard(text)`, which may be empty, or `fails(error)`. */
  constructor(listener, { isLocal }) {
    // Only a recogniser on the device can be told what to expect.
    Object.assign(this, { listener, isLocal, phrases: isLocal && Phrase ? EXPECTED : [] });
  }

  start() {
    if (this.#running) return;
    const recognition = Object.assign(new Recognition(), { lang: LANGUAGE, interimResults: true });
    const startedAt = performance.now();
    if (this.isLocal) recognition.processLocally = true;
    if (this.phrases.length) recognition.phrases = this.phrases.map((one) => new Phrase(one, BOOST));
    let unfinished = "";
    recognition.onresult = ({ results }) => {
      const text = Array.from(results, ([{ transcript }]) => transcript.trim()).join(" ");
      const { isFinal } = results[results.length - 1];
      unfinished = isFinal ? "" : text;
      if (isFinal) this.#again(text);
      else this.listener.hears(text);
    };
    recognition.onerror = ({ error }) => {
      if (error === "phrases-not-supported") this.phrases = [];
      else if (error !== "no-speech" && error !== "aborted") this.listener.fails(error);
    };
    recognition.onend = () => {
      this.#falseStarts = performance.now() - startedAt < AT_ONCE_MS ? this.#falseStarts + 1 : 0;
      if (this.#falseStarts > MOST_FALSE_STARTS) this.listener.fails("aborted");
      else this.#again(unfinished);
    };
    this.#running = recognition;
    recognition.start();
  }

  /** Takes what has been said so far as the whole call. */
  finish() {
    this.#running?.stop();
  }

  stop() {
    if (!this.#running) return;
    Object.assign(this.#running, { onresult: null, onerror: null, onend: null }).abort();
    this.#running = null;
  }

  #again(text) {
    this.stop();
    this.listener.heard(text);
    this.start();
  }
}

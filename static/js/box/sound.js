// Cards and chips click, and words are spoken where the device has a voice of its own. It is off until turned on.

import { stored } from "../storage.js";

const choice = stored("localStorage", "box-sound");
// Each is a burst of noise: its pitch, how much it rings, and how long it lasts in seconds.
const CHIP = { pitch: 3400, ring: 9, seconds: 0.045, volume: 1.4 };
const CARD = { pitch: 1700, ring: 0.7, seconds: 0.06, volume: 0.25 };
const BETWEEN_CLICKS = 0.045;

/** One of the language's own region if there is any. Devices write "pt-br" as "pt-BR" or "pt_BR". */
export function voiceFor(language, voices) {
  const partsOf = (code) => code.toLowerCase().split(/[-_]/);
  const [spoken, region] = partsOf(language);
  // A voice that is not local would send the words to another host.
  const able = voices.filter(({ localService, lang }) => localService && partsOf(lang)[0] === spoken);
  return able.find(({ lang }) => partsOf(lang).includes(region)) ?? able[0];
}

export class Sound {
  isOn = choice.read() === true;
  #audio = null;
  #hasSpoken = false;
  #isKeptQuiet = false;

  constructor(language) {
    this.language = language;
    // Some browsers load their voices only once they have been asked for.
    window.speechSynthesis?.getVoices();
  }

  /** Whether the trainee has ever turned it on or off. */
  get isChosen() {
    return choice.read() !== null;
  }

  turn(isOn) {
    this.isOn = isOn;
    choice.write(isOn);
    if (isOn) this.wake();
    else this.hush();
  }

  /** A browser lets sound begin only in answer to a tap or a key. */
  wake() {
    if (!this.isOn) return;
    this.#audio ??= new AudioContext();
    this.#audio.resume();
    // iOS stays mute until something is said in a tap, even if that is nothing.
    if (!this.#hasSpoken && !window.speechSynthesis?.speaking) this.#say("");
  }

  /** Cards and chips still click, but nothing is said. */
  keepQuiet(isKeptQuiet) {
    this.#isKeptQuiet = isKeptQuiet;
    if (isKeptQuiet) this.hush();
  }

  hush() {
    window.speechSynthesis?.cancel();
  }

  play({ arrive, leave, spoken, pitch }) {
    if (!this.isOn || !this.#audio) return;
    const moved = [
      ...arrive.filter(({ from }) => from).map(({ id }) => id),
      ...Object.keys(leave).filter((id) => leave[id]),
    ];
    const cards = moved.filter((id) => id.startsWith("card-")).length;
    this.#click(CARD, cards);
    this.#click(CHIP, Math.min(6, 3 * (moved.length - cards)));
    if (spoken && !this.#isKeptQuiet) this.#say(spoken, pitch);
  }

  #click({ pitch, ring, seconds, volume }, times) {
    const audio = this.#audio;
    const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at += 1) {
      samples[at] = (2 * Math.random() - 1) * volume * (1 - at / samples.length) ** 3;
    }
    for (let click = 0; click < times; click += 1) {
      const source = new AudioBufferSourceNode(audio, { buffer });
      const frequency = pitch * (0.9 + 0.2 * Math.random());
      source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: ring })).connect(audio.destination);
      source.start(audio.currentTime + click * BETWEEN_CLICKS);
    }
  }

  #say(words, pitch = 1) {
    const voice = voiceFor(this.language, window.speechSynthesis?.getVoices() ?? []);
    if (!voice) return;
    if (speechSynthesis.pending) speechSynthesis.cancel();
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.onstart = () => {
      this.#hasSpoken = true;
    };
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 1.15, pitch }));
  }
}

// Calls made aloud: the button, the question that comes before sound leaves the device, and what was heard.

import { stored } from "../storage.js";
import { canRecognise, installOnTheDevice, Recogniser, stateOnTheDevice } from "./recogniser.js";

// For this tab only, so that it is asked again another day.
const consent = stored("sessionStorage", "box-voice-may-leave");
// The players wait for a call to be written down, but not for the talk of a whole room.
const LONGEST_CALL_MS = 5000;
const A_GLANCE_MS = 2500;
const READING_MS = 5000;

export class Microphone {
  #recogniser = null;
  #call = null;
  #fading = 0;
  #isGettingReady = false;

  /** `root` is the box, which has the button only where calls may be made aloud. */
  static setUp(root, view, controller) {
    const button = root.querySelector("[data-microphone-button]")?.content.firstElementChild;
    return button && canRecognise ? new Microphone(root, button, view, controller) : null;
  }

  constructor(root, button, view, controller) {
    Object.assign(this, { root, button, view, controller });
    this.notice = root.querySelector("[data-heard]");
    this.question = root.querySelector("[data-voice-consent]");
    root.querySelector("[data-microphone]").append(button);
    button.addEventListener("click", () => (this.#recogniser ? this.#turnOff() : this.#turnOn()));
    this.question.addEventListener("submit", ({ submitter }) => {
      if (submitter.value !== "yes") return;
      consent.write(true);
      this.#listen({ isLocal: false });
    });
    // It is deaf behind any sheet, which covers a pause and a hidden tab.
    new MutationObserver(() => this.#follow()).observe(root, { subtree: true, attributeFilter: ["open"] });
    root.addEventListener("heard", ({ detail }) => this.#show(detail.reception, detail.text));
  }

  hears(text) {
    this.#call ??= this.#beginACall();
    this.#show("hearing", text);
  }

  heard(text) {
    if (text) {
      this.#show("hearing", text);
      this.controller.say(text, this.#call ? performance.now() - this.#call.beganAt : 0);
    }
    this.#endTheCall();
  }

  fails(error) {
    this.#turnOff();
    this.#show(this.notice.querySelector(`[data-when="${error}"]`) ? error : "failed");
  }

  async #turnOn() {
    if (this.#isGettingReady) return;
    this.#isGettingReady = true;
    let state = await stateOnTheDevice();
    if (state === "downloadable" || state === "downloading") {
      this.#show("installing");
      state = (await installOnTheDevice()) ? "available" : "unavailable";
    }
    this.#isGettingReady = false;
    if (state === "available") this.#listen({ isLocal: true });
    else if (consent.read()) this.#listen({ isLocal: false });
    else this.#ask();
  }

  /** The view starts the clock again as any sheet closes. */
  #ask() {
    this.notice.hidden = true;
    this.view.clock.pause();
    this.question.showModal();
  }

  #listen({ isLocal }) {
    this.#recogniser = new Recogniser(this, { isLocal });
    this.#show(isLocal ? "on-the-device" : "through-the-maker");
    this.#follow();
  }

  #turnOff() {
    this.#recogniser?.stop();
    this.#recogniser = null;
    this.#show("off");
    this.#follow();
  }

  #follow() {
    const isOn = this.#recogniser !== null;
    this.button.setAttribute("aria-pressed", isOn);
    // The table's voices would be taken for the dealer's.
    this.view.sound.keepQuiet(isOn);
    if (isOn && !this.root.querySelector("dialog[open]")) return this.#recogniser.start();
    this.#recogniser?.stop();
    this.#endTheCall();
  }

  #beginACall() {
    const call = { beganAt: performance.now(), timer: setTimeout(() => this.#recogniser.finish(), LONGEST_CALL_MS) };
    this.controller.waitFor(new Promise((end) => Object.assign(call, { end })));
    return call;
  }

  #endTheCall() {
    clearTimeout(this.#call?.timer);
    this.#call?.end();
    this.#call = null;
  }

  #show(state, text = "") {
    const { notice } = this;
    notice.hidden = false;
    notice.dataset.heard = state;
    notice.querySelector("q").textContent = text;
    for (const line of notice.querySelectorAll("[data-when]")) line.hidden = line.dataset.when !== state;
    // A screen reader that repeated a call would be heard making it again.
    this.view.captions.tell(notice.querySelector("[data-when]:not([hidden])")?.textContent.trim());
    clearTimeout(this.#fading);
    if (state === "installing") return;
    const fade = () => notice.toggleAttribute("hidden", true);
    this.#fading = setTimeout(fade, state === "right" || state === "harmless" ? A_GLANCE_MS : READING_MS);
  }
}

// The dealer's controls. They turn taps into gestures, and offer the same things whatever is due.

import { element } from "../elements.js";

const OPTION_KEYS = "1234567890qa";

export class Dock {
  reach = { amounts: [], bets: [], open: [], pots: [] };
  names = [];
  // The gesture so far, while more of it is being chosen.
  #words = [];
  #tool = null;
  // The panel that it comes back to.
  #home = "home";

  /** `tools` handle chips, by the name of their panel. `make` is given each gesture once it is whole. */
  constructor(root, felt, tools, make) {
    Object.assign(this, { root, felt, tools, make });
  }

  get panel() {
    return this.root.querySelector("[data-panel]:not([hidden])");
  }

  get isAtHome() {
    return this.panel.dataset.panel === this.#home;
  }

  open(name, heading = "") {
    const hadFocus = document.activeElement.matches("[data-dock] :focus-visible, .seat:focus-visible");
    for (const panel of this.root.querySelectorAll("[data-panel]")) panel.hidden = panel.dataset.panel !== name;
    if (heading) this.panel.querySelector("[data-heading]").textContent = heading;
    if (hadFocus) this.panel.querySelector("button:not([hidden], [data-back])")?.focus();
  }

  close() {
    this.#tool?.drop();
    this.#tool = null;
    this.#words = [];
    this.#pointAt(null);
    this.open(this.#home);
  }

  /** The gesture is made first, while its seat is still pointed at. */
  finish(...words) {
    this.make(words.join(" "));
    this.close();
  }

  press(button) {
    const { verb, then, opens, choice, tool } = button.dataset;
    if ("back" in button.dataset) this.close();
    else if (opens in this.tools) this.#pickUp(opens, ...this.#words);
    else if (opens) this.open(opens);
    else if (tool) this.#tool[tool](button.value);
    else if (choice) this.#choose(choice);
    else if (then === "amount") this.#offer([verb], this.reach.amounts, button.textContent);
    else if (verb) this.finish(verb, ...("atSeat" in button.dataset ? this.#words.slice(-1) : []));
  }

  tapSeat(seat) {
    if (this.#tool?.seat) return this.#tool.seat(seat);
    this.close();
    this.#pointAt(seat);
    const name = this.felt.seat(seat).querySelector("[data-seat-name]").textContent.slice(0, -1);
    if (this.reach.open.includes(seat) && !this.reach.bets.length) {
      this.#offer(["read", seat], this.names[0], name);
    } else {
      this.#words = [seat];
      this.open("seat", name);
    }
  }

  /** A hand on the pot pulls in what lies out, and otherwise picks the pot up. */
  tapPot(pot) {
    if (this.reach.bets.length) return this.finish("pull");
    this.close();
    this.#pickUp("push", pot);
  }

  offerRemedies(remedies) {
    this.#fill("remedies", remedies);
    this.#home = "remedies";
    this.close();
  }

  withdrawRemedies() {
    if (this.#home !== "remedies") return;
    this.#home = "home";
    this.close();
  }

  #pickUp(name, value) {
    if (!this.tools[name].pickUp(this, value)) return this.close();
    this.#tool = this.tools[name];
    this.open(name);
  }

  #offer(words, options, heading) {
    this.#words = words;
    const panel = this.#fill("choices", options);
    panel.dataset.of = words[0] === "read" ? "hands" : "amounts";
    panel.querySelector("[data-verb=kill]").hidden = words.length !== 2 || words[0] !== "read";
    this.open("choices", heading);
  }

  #choose(choice) {
    const words = [...this.#words, choice];
    const more = words[0] === "read" && this.names[words.length - 2];
    if (more) this.#offer(words, more, this.panel.querySelector("[data-heading]").textContent);
    else this.finish(...words);
  }

  #fill(name, options) {
    const panel = this.root.querySelector(`[data-panel="${name}"]`);
    const buttons = options.map(([choice, label], index) => {
      const button = element("button", "", label);
      Object.assign(button.dataset, { choice, key: OPTION_KEYS[index] });
      return button;
    });
    for (const old of panel.querySelectorAll("[data-choice]")) old.remove();
    panel.querySelector("[data-options]").prepend(...buttons);
    return panel;
  }

  #pointAt(seat) {
    for (const button of this.felt.element.querySelectorAll("button.seat")) {
      button.setAttribute("aria-pressed", button === this.felt.seat(seat));
    }
  }
}

// Introduces each control under the dock, until it has been used. The words are in templates/box/dock/tips.html.

import { element } from "../elements.js";
import { stored } from "../storage.js";

// A control that is seldom needed would otherwise be introduced for ever.
const MOST_HANDS = 3;
const IN_TURN_MS = 7000;

export class Tips {
  #kept = stored("localStorage", "tips");
  // For each tip, the number of hands in which it has been shown. Using its control counts for them all.
  #hands = this.#kept.read() ?? {};
  #inThisHand = new Set();
  #relevant = [];

  constructor(box) {
    this.all = [...box.querySelectorAll("[data-tips] [data-tip]")];
    this.log = box.querySelector("[role=log]");
    // When a tip comes would hint at what is due, so in graded work they take turns, whatever is on the table.
    this.takeTurns = box.querySelector("[data-dock][data-graded]") !== null;
    this.isOff = box.querySelector("[data-dock]").hidden;
    if (!this.takeTurns) return;
    this.#relevant = this.all.map((tip) => tip.dataset.tip);
    setInterval(() => box.querySelector("dialog[open]") || this.#nextInTurn(), IN_TURN_MS);
  }

  newHand() {
    this.#inThisHand.clear();
  }

  /** `names` are the tips whose things lie on the table. */
  offer(names) {
    if (!this.takeTurns) this.#relevant = names;
    this.#showTheFirst();
  }

  learn(verb) {
    const tip = this.#about(verb);
    if (!tip) return;
    this.#inThisHand.delete(tip.dataset.tip);
    this.#count(tip, MOST_HANDS);
    if (this.takeTurns) this.#showTheFirst();
  }

  /** A prompt brings its tip back, however well that is known. */
  explain(verb) {
    this.#show(this.#about(verb));
  }

  #about(verb) {
    return this.all.find((tip) => tip.dataset.tipVerbs.split(" ").includes(verb));
  }

  #new() {
    const names = this.#relevant.filter((name) => this.#inThisHand.has(name) || (this.#hands[name] ?? 0) < MOST_HANDS);
    return names.flatMap((name) => this.all.filter((tip) => tip.dataset.tip === name));
  }

  #nextInTurn() {
    const after = this.#relevant.indexOf(this.#new()[0]?.dataset.tip) + 1;
    this.#relevant.push(...this.#relevant.splice(0, after));
    this.#showTheFirst();
  }

  #showTheFirst() {
    const [tip] = this.isOff ? [] : this.#new();
    this.#show(tip);
    if (!tip || this.#inThisHand.has(tip.dataset.tip)) return;
    this.#inThisHand.add(tip.dataset.tip);
    this.#count(tip, (this.#hands[tip.dataset.tip] ?? 0) + 1);
    this.log.append(element("p", "", tip.textContent));
  }

  #show(shown) {
    for (const tip of this.all) tip.classList.toggle("shown", tip === shown);
  }

  #count(tip, hands) {
    if (this.#hands[tip.dataset.tip] === hands) return;
    this.#hands[tip.dataset.tip] = hands;
    this.#kept.write(this.#hands);
  }
}

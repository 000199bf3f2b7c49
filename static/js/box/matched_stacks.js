// Card by card, a pot is split as at real felt: its chips are set into stacks until those match, and nothing is counted.

import { element } from "../elements.js";
import { Money, sum } from "../movable_chips/money.js";
import { Push } from "./tools.js";

// How many chips a hand takes at once, while there are enough for every stack to have as many.
const HANDFULS = [20, 10, 5, 4, 3, 2];

/** Chips are lists of their worths, the largest first. */
function inOrder(chips) {
  return chips.sort((one, other) => other - one);
}

/** A stack that is short is brought up to the highest. Any other gets a handful of the largest chips. */
function setOn(index, { left, stacks }) {
  const stack = stacks[index];
  let short = Math.max(...stacks.map(sum)) - sum(stack);
  const taken = [];
  if (short) {
    for (const worth of left) {
      if (worth > short) continue;
      taken.push(worth);
      short -= worth;
    }
  } else {
    const alike = left.filter((worth) => worth === left[0]);
    taken.push(...alike.slice(0, HANDFULS.find((count) => count * stacks.length <= alike.length) ?? 1));
  }
  for (const worth of taken) left.splice(left.indexOf(worth), 1);
  stacks[index] = inOrder([...stack, ...taken]);
  return taken.length > 0;
}

export class MatchedStacks extends Push {
  // The split that is under way, and each earlier state of it.
  #split = null;
  #earlier = [];

  constructor(panel, felt, money) {
    super(panel, felt, money);
    this.uncounted = new Money({ ...money, totals: false });
    this.table = panel.querySelector("[data-split]");
  }

  pickUp(dock, pot) {
    this.#split = null;
    return super.pickUp(dock, pot);
  }

  get #areMatched() {
    return new Set(this.#split.stacks.map(sum)).size === 1;
  }

  /** Takes the place of dividing by arithmetic. */
  divide(ways) {
    const heap = this.state.stacks[this.state.chosen];
    if (heap.amount < 2) return;
    const left = heap.chips ?? this.#chipsOf(this.money.asPlayed(heap.amount));
    this.#split = { left: [...left], stacks: Array.from({ length: Number(ways) }, () => []) };
    this.#earlier = [];
    this.#goOn();
  }

  stack(index) {
    this.#step((split) => setOn(Number(index), split));
  }

  /** The largest chip that is left goes to the tray, and smaller ones come back. */
  change() {
    this.#step(({ left }) => {
      const smaller = this.money.chips.map(({ worth }) => worth).filter((worth) => worth < left[0]);
      if (!smaller.length) return false;
      const coins = new Money({ chips: this.money.chips.filter(({ worth }) => smaller.includes(worth)) });
      left.push(...this.#chipsOf(coins.madeOf(left.shift())));
      return inOrder(left);
    });
  }

  undo() {
    if (!this.#split) return;
    this.#split = this.#earlier.pop() ?? null;
    this.draw();
  }

  /** Stacks that do not match can be pushed too, once nothing is left to set on them. */
  seat(seat) {
    if (this.#split?.left.length) return this.#say("unfinished");
    if (this.#split) this.#finishTheSplit();
    super.seat(seat);
  }

  #step(change) {
    // Its keys work while its buttons are out of sight.
    if (!this.#split) return;
    const before = structuredClone(this.#split);
    if (!change(this.#split)) return this.#say("too-large");
    this.#earlier.push(before);
    this.#goOn();
  }

  #goOn() {
    const { left, stacks } = this.#split;
    if (this.#areMatched && sum(left) < stacks.length) this.#finishTheSplit();
    this.draw();
  }

  /** Each odd chip lies by itself, for the dealer to give to somebody. */
  #finishTheSplit() {
    const { left, stacks } = this.#split;
    const odd = Array(sum(left)).fill([1]);
    const heaps = [...stacks, ...odd].filter(sum).map((chips) => ({ amount: sum(chips), chips }));
    this.state.stacks.splice(this.state.chosen, 1, ...heaps);
    this.#split = null;
  }

  #chipsOf(pile) {
    return pile.flatMap(({ chip, count }) => Array(count).fill(chip.worth));
  }

  #pileOf(chips) {
    const counted = this.money.chips.map((chip) => ({ chip, count: chips.filter((one) => one === chip.worth).length }));
    return counted.filter(({ count }) => count).reverse();
  }

  pileIn(heap) {
    return heap.chips ? this.#pileOf(heap.chips) : super.pileIn(heap);
  }

  #drawn(chips) {
    return element("span", "chips", ...(chips.length ? this.uncounted.drawn(sum(chips), this.#pileOf(chips)) : []));
  }

  #say(state) {
    const words = this.table.querySelector("template").content.querySelector(`[data-when="${state}"]`).textContent;
    // The eye compares the stacks, so a screen reader is told what they hold.
    const stacks = [...this.table.querySelectorAll("[data-holds]:not([hidden])")].map((one) => one.dataset.holds);
    this.table.querySelector("[data-says]").replaceChildren(words, element("span", "unseen", ` ${stacks.join(" ")}`));
  }

  draw() {
    const hadFocus = this.panel.querySelector(":focus-visible");
    this.panel.classList.toggle("splitting", this.#split !== null);
    this.table.hidden = this.#split === null;
    for (const part of this.panel.querySelectorAll(":scope > :is(.help, .buttons)")) part.hidden = !this.table.hidden;
    if (this.#split) this.#drawTheSplit();
    else super.draw();
    if (!hadFocus || hadFocus.offsetParent) return;
    this.panel.querySelector(this.#split ? "[data-tool=stack]" : ".heap").focus();
  }

  #drawTheSplit() {
    const { left, stacks } = this.#split;
    const places = [this.table.querySelector("[data-unsplit]"), ...this.table.querySelectorAll("[data-tool=stack]")];
    for (const [index, place] of places.entries()) {
      const chips = [left, ...stacks][index];
      place.hidden = !chips;
      if (!chips) continue;
      place.querySelector(".chips").replaceWith(this.#drawn(chips));
      const said = this.uncounted.said(sum(chips), this.#pileOf(chips));
      place.dataset.holds = `${place.querySelector(".name").textContent.trim()}: ${said}.`;
    }
    const isLone = left[0] > 1 && left.filter((worth) => worth === left[0]).length < stacks.length;
    if (!this.#areMatched) this.#say(left.length ? "uneven" : "unmatched");
    else this.#say(isLone ? "lone-chip" : "even");
  }
}

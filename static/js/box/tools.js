// The three ways of handling chips. Each is picked up, worked with taps, and ends in one gesture.

import { element } from "../elements.js";
import { sum } from "../movable_chips/money.js";
import { push } from "../movable_chips/push.js";

// With Back and the two ways of dividing, that is six buttons.
const MOST_HEAPS = 3;

class Tool {
  constructor(panel, felt, money) {
    Object.assign(this, { panel, felt, money, status: panel.querySelector("[role=status]") });
  }

  chips(amount, pile) {
    return element("span", "chips", ...this.money.drawn(amount, pile));
  }

  drop() {}
}

/** Counts chips out for the rake, for change, or for what a player owes. */
export class Tray extends Tool {
  pickUp(dock) {
    this.dock = dock;
    this.clear();
    return true;
  }

  get amount() {
    return sum(this.taken);
  }

  take(worth) {
    this.taken.push(Number(worth));
    this.draw();
  }

  clear() {
    this.taken = [];
    this.draw();
  }

  use(verb) {
    if (!this.amount) return;
    const chips = this.chips(this.amount);
    this.felt.carry(chips, ...(verb === "rake" ? ["middle", "rake"] : ["tray", "middle"]));
    this.dock.finish(verb, this.amount);
  }

  draw() {
    for (const button of this.panel.querySelectorAll("[data-tool=take]")) {
      button.querySelector(".taken").textContent =
        this.taken.filter((one) => one === Number(button.value)).length || "";
    }
    this.status.textContent = this.amount ? this.money.written(this.amount) : "";
  }
}

/** The first seat's bet is the measure, and as much is taken from each other seat that is tapped. */
export class SidePot extends Tool {
  pickUp(dock, seat) {
    Object.assign(this, { dock, measure: seat, seats: new Set() });
    this.seat(seat);
    return this.seats.size > 0;
  }

  seat(seat) {
    if (!this.dock.reach.bets.includes(seat) || (seat === this.measure && this.seats.size)) return;
    if (!this.seats.delete(seat)) this.seats.add(seat);
    this.felt.spot(`bet-${seat}`).classList.toggle("taken-from", this.seats.has(seat));
    this.status.textContent = [...this.seats].sort().join(", ");
  }

  done() {
    this.dock.finish("side", this.measure, ...[...this.seats].sort());
  }

  drop() {
    for (const seat of this.seats) this.felt.spot(`bet-${seat}`).classList.remove("taken-from");
  }
}

/** For each button, the indices of its stacks. Where there are too many for one each, equal stacks share. */
function heapsOf(stacks) {
  const indices = [...stacks.keys()];
  if (stacks.length <= MOST_HEAPS) return indices.map((index) => [index]);
  const amounts = new Set(stacks.map(({ amount }) => amount));
  return [...amounts].map((amount) => indices.filter((index) => stacks[index].amount === amount));
}

/** A pot goes to a seat whole, or is first divided into stacks that go one by one. */
export class Push extends Tool {
  pickUp(dock, pot) {
    const { pots } = dock.reach;
    // The last pot is only the one nearest to hand: any other can be picked up from the table.
    this.pot = pot ?? pots.findLastIndex(Boolean);
    if (!pots[this.pot]) return false;
    this.dock = dock;
    this.state = { stacks: [{ amount: pots[this.pot] }], chosen: 0 };
    this.pushed = new Map();
    this.lying?.classList.add("in-hand");
    this.panel.querySelector("[data-tool=nextPot]").hidden = pots.filter(Boolean).length < 2;
    this.draw();
    return true;
  }

  get lying() {
    return this.felt.element.querySelector(`[data-piece="pot-${this.pot}"]`)?.closest(".pot");
  }

  /** For keys, which cannot point at one. */
  nextPot() {
    const { pots } = this.dock.reach;
    const earlier = pots.findLastIndex((chips, pot) => chips && pot < this.pot);
    this.drop();
    this.pickUp(this.dock, earlier < 0 ? undefined : earlier);
  }

  divide(ways) {
    if (push.acts.divide(this.state, Number(ways))) this.draw();
  }

  choose(index) {
    this.state.chosen = Number(index);
    this.draw();
  }

  seat(seat) {
    const [heap] = this.state.stacks.splice(this.state.chosen, 1);
    const { amount } = heap;
    this.state.chosen = 0;
    this.pushed.set(seat, amount + (this.pushed.get(seat) ?? 0));
    this.felt.carry(this.chips(amount, this.pileIn(heap)), "middle", `won-${seat}`);
    if (this.state.stacks.length) this.draw();
    else this.dock.finish("push", this.pot, ...[...this.pushed].sort(([one], [other]) => one - other).flat());
  }

  drop() {
    this.lying?.classList.remove("in-hand");
  }

  pileIn({ amount }) {
    return this.money.asPlayed(amount);
  }

  draw() {
    const { stacks, chosen } = this.state;
    const heaps = heapsOf(stacks).map((indices) => {
      const stack = stacks[indices[0]];
      const heap = element("button", "heap", this.chips(stack.amount, this.pileIn(stack)));
      if (indices.length > 1) heap.append(element("b", "copies", `×${indices.length}`));
      heap.value = indices[0];
      heap.dataset.tool = "choose";
      heap.setAttribute("aria-pressed", indices.includes(chosen));
      return heap;
    });
    this.panel.querySelector("[data-heaps]").replaceChildren(...heaps);
    this.status.textContent = this.money.said(stacks[chosen].amount, this.pileIn(stacks[chosen]));
  }
}

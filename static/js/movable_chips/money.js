// Amounts, which are counts of the smallest chip, as text and as piles. tutor/ui/movable_chips.py describes the chips.

import { element } from "../elements.js";

const FULL_STACK = 20;
const TALLEST = 10;
const MOST_STACKS = 6;
const ROUNDING = 1e-6;
const THOUSANDS = /\B(?=(\d{3})+$)/g;
const THIN_SPACE = "\u202f";

export function sum(amounts) {
  return amounts.reduce((total, amount) => total + amount, 0);
}

export class Money {
  constructor(facts) {
    Object.assign(this, facts);
  }

  /** As it is typed. The arithmetic is in whole numbers, so that 3 × 0.10 is 0.30. */
  typed(amount) {
    const [whole, fraction = ""] = this.smallest.split(".");
    const digits = String(BigInt(whole + fraction) * BigInt(amount)).padStart(fraction.length + 1, "0");
    const cut = digits.length - fraction.length;
    const decimals = digits.slice(cut).replace(/0+$/, "");
    if (!decimals) return digits.slice(0, cut);
    // Three decimals would be taken for thousands.
    return digits.slice(0, cut) + this.point + decimals.padEnd(decimals.length === 3 ? 4 : 2, "0");
  }

  /** The amount that was typed, or null if it is not plainly a whole number of chips. */
  read(text) {
    const [, whole, fraction = ""] = text.trim().match(/^(\d{1,9})(?:[.,](\d{1,2}))?$/) ?? [];
    const amount = Number(`${whole}.${fraction}`) / Number(this.smallest);
    return Math.abs(amount - Math.round(amount)) < ROUNDING ? Math.round(amount) : null;
  }

  /** As `write_money` in tutor/drills/words/money.py writes it. */
  written(amount) {
    const grouped = this.typed(amount).replace(/^\d+/, (whole) => whole.replace(THOUSANDS, THIN_SPACE));
    return this.zero.replace("0", grouped);
  }

  /** Each chip with how many of it, the largest first. */
  madeOf(amount) {
    const pile = [];
    let left = amount;
    for (const chip of [...this.chips].reverse()) {
      if (left >= chip.worth) pile.push({ chip, count: Math.floor(left / chip.worth) });
      left %= chip.worth;
    }
    return pile;
  }

  /** As a pot lies: mostly in the chip that the game is played with. */
  asPlayed(amount) {
    const working = this.chips.find((chip) => chip.isWorking);
    if (!working) return [];
    let count = Math.min(FULL_STACK, Math.floor(amount / working.worth));
    const rest = () => this.madeOf(amount - count * working.worth);
    while (count > 0 && rest().some(({ chip }) => chip === working)) count -= 1;
    const pile = count ? [...rest(), { chip: working, count }] : rest();
    return pile.sort((one, other) => other.chip.worth - one.chip.worth);
  }

  /** The total or, where totals are off, the chips. */
  said(amount, pile = this.madeOf(amount)) {
    if (this.totals || !amount) return this.written(amount);
    return pile.map(({ chip, count }) => `${count} × ${chip.name}`).join(", ");
  }

  /** The contents of a `.chips` element. */
  drawn(amount, pile = this.madeOf(amount)) {
    const stacks = [];
    let isWhole = true;
    for (const { chip, count } of pile) {
      for (let left = count; left > 0 && isWhole; left -= TALLEST) {
        isWhole = stacks.length < MOST_STACKS;
        if (isWhole) stacks.push(stack(chip.colour, Math.min(left, TALLEST)));
      }
    }
    const chips = element("span", "pile", ...stacks);
    if (this.totals || !isWhole) return [chips, element("b", "total", this.written(amount))];
    chips.setAttribute("role", "img");
    chips.setAttribute("aria-label", this.said(amount, pile));
    return [chips];
  }
}

function stack(colour, height) {
  const made = element("span", "chip-stack");
  Object.assign(made.dataset, { colour, height });
  return made;
}

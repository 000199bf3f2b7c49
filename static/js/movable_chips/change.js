// Change is counted out of the tray, a chip for each tap. The state is how many of each chip have been taken.

import { sum } from "./money.js";

const MINUS = /^\s*[-−–]/;

function amountOf(counts, money) {
  return sum(counts.map((count, index) => count * money.chips[index].worth));
}

export const change = {
  start: ({ money }) => money.chips.map(() => 0),

  /** The act that a tap on the table stands for. */
  tapped(target, { money }) {
    const colour = target.closest(".chip-tray > [data-colour]")?.dataset.colour;
    return colour && ["take", money.chips.findIndex((chip) => chip.colour === colour)];
  },

  /** The chips that the typed amount stands for, so that the next tap adds to it. */
  typed(counts, { field }, places) {
    const { money } = places;
    const amount = money.read(places.box(field).value.replace(MINUS, "")) ?? 0;
    if (amount === amountOf(counts, money)) return counts;
    const pile = money.madeOf(amount);
    return money.chips.map((chip) => pile.find((stack) => stack.chip === chip)?.count ?? 0);
  },

  acts: {
    take(counts, index, { seat }, places) {
      counts[index] += 1;
      places.fly(places.money.chips[index].worth, places.button("take", index), places.spot(`won-${seat}`));
      return true;
    },
  },

  show(counts, _facts, places) {
    counts.forEach((count, index) => {
      places.button("take", index).querySelector(".taken").textContent = count || "";
    });
  },

  enter(counts, { field, seat }, places) {
    const { money } = places;
    const amount = amountOf(counts, money);
    const pile = counts.map((count, index) => ({ chip: money.chips[index], count })).reverse();
    const box = places.box(field);
    // A typed minus sign says that the player owes.
    const sign = MINUS.test(box.value) ? "-" : "";
    box.value = amount ? sign + money.typed(amount) : "";
    places.lay(places.spot(`won-${seat}`), amount, pile);
    places.say(money.written(amount));
  },

  isDone: () => false,
};

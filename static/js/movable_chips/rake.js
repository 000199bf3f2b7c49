// The rake is taken from a pot, a chip for each tap. The state has, for each pot, how many of each chip it has given.

import { sum } from "./money.js";

function takenFrom({ counts }, pot, { money }) {
  return sum(counts[pot].map((count, index) => count * money.chips[index].worth));
}

function takenInAll(state, facts) {
  return sum(facts.pots.map((_pot, index) => takenFrom(state, index, facts)));
}

/** Bets that still lie out are part of the pot. */
function mayTake(state, index, facts) {
  const lying = facts.pots[state.chosen].amount + sum(facts.bets.map(([_seat, amount]) => amount));
  return takenFrom(state, state.chosen, facts) + facts.money.chips[index].worth <= lying;
}

function potOnTable(places, index) {
  return places.stage.querySelector(`[data-piece="pot-${index}"]`)?.closest(".pot");
}

/** What the middle is too small to give comes from the bets, the smallest first. */
function layBets(state, facts, places) {
  let owed = Math.max(0, takenFrom(state, 0, facts) - facts.pots[0].amount);
  for (const [seat, amount] of facts.bets) {
    const given = Math.min(owed, amount);
    places.lay(places.spot(`bet-${seat}`), amount - given);
    owed -= given;
  }
}

export const rake = {
  start: ({ pots, money }) => ({
    counts: pots.map(() => money.chips.map(() => 0)),
    chosen: 0,
    takesNothing: false,
  }),

  /** A tap on a pot takes its smallest chip. Without totals it is left to enlarge the pot, which has to be counted. */
  tapped(target, { money }) {
    const pot = target.closest(".pot")?.querySelector("[data-piece^='pot-']")?.dataset.piece.slice("pot-".length);
    return pot && money.totals && ["takeFrom", Number(pot)];
  },

  acts: {
    choose(state, pot) {
      if (state.chosen === pot) return false;
      state.chosen = pot;
      return true;
    },

    take(state, index, facts, places) {
      if (!mayTake(state, index, facts)) return false;
      state.counts[state.chosen][index] += 1;
      state.takesNothing = false;
      const from = potOnTable(places, state.chosen) ?? places.spot("middle");
      places.fly(facts.money.chips[index].worth, from, places.spot("rake"));
      return true;
    },

    takeFrom(state, pot, facts, places) {
      state.chosen = pot;
      return this.take(state, 0, facts, places);
    },

    nothing(state, _value, facts) {
      state.takesNothing = takenInAll(state, facts) === 0;
      return state.takesNothing;
    },
  },

  show(state, facts, places) {
    for (const button of places.panel.querySelectorAll("[data-act=take]")) {
      const index = Number(button.value);
      button.querySelector(".taken").textContent = state.counts[state.chosen][index] || "";
      places.allow(button, mayTake(state, index, facts));
    }
    for (const button of places.panel.querySelectorAll("[data-act=choose]")) {
      const pot = Number(button.value);
      button.classList.toggle("in-hand", pot === state.chosen);
      button.setAttribute("aria-pressed", pot === state.chosen);
      places.lay(button.querySelector(".holding"), takenFrom(state, pot, facts));
    }
    places.allow(places.button("nothing"), takenInAll(state, facts) === 0);
    places.button("nothing").setAttribute("aria-pressed", state.takesNothing);
  },

  enter(state, facts, places) {
    const { money } = places;
    const inAll = takenInAll(state, facts);
    facts.pots.forEach(({ field, amount }, pot) => {
      const taken = takenFrom(state, pot, facts);
      const left = Math.max(0, amount - taken);
      // Rake lies aside only where there is one pot, and its field asks for the whole.
      places.box(field).value = inAll || state.takesNothing ? money.typed(facts.aside + taken) : "";
      places.lay(potOnTable(places, pot), left, money.asPlayed(left));
    });
    layBets(state, facts, places);
    places.layRake(facts.aside + inAll, facts.rakeName);
    places.say(`${facts.pots[state.chosen].name}: −${money.said(takenFrom(state, state.chosen, facts))}`);
  },

  isDone: ({ takesNothing }) => takesNothing,

  isOneTap: (_state, { isAllThatIsAsked }) => isAllThatIsAsked,
};

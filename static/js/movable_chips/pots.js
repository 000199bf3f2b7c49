// Pots are built from the bets. The first bet that is tapped sets how much the pot in play takes from each of the others.

import { element } from "../elements.js";
import { sum } from "./money.js";
import { seatTapped } from "./places.js";

function take(state, seat, amount, { live }, places) {
  const pot = state.pots.at(-1);
  state.bets[seat] -= amount;
  state.takenFrom.push(seat);
  pot.amount += amount;
  if (live.includes(seat) && !pot.seats.includes(seat)) pot.seats = [...pot.seats, seat].sort();
  places.fly(amount, places.spot(`bet-${seat}`), places.spot("middle"));
}

function seatsWithBets({ bets }) {
  return Object.keys(bets)
    .map(Number)
    .filter((seat) => bets[seat]);
}

function mayTakeFrom(state, seat) {
  return state.bets[seat] > 0 && !state.takenFrom.includes(seat);
}

function mayStartSidePot(state, { names }) {
  return state.pots.at(-1).amount > 0 && state.pots.length < names.length && seatsWithBets(state).length > 0;
}

function layMiddle({ pots }, { names }, places) {
  const middle = places.spot("middle");
  if (!middle) return;
  const row = middle.querySelector(".pots:not(.ghost)") ?? middle.appendChild(element("div", "pots"));
  const drawn = pots.map(({ amount, seats }, index) => {
    const chips = element("span", "chips", ...places.money.drawn(amount, places.money.asPlayed(amount)));
    const captions = [names[index], seats.join(" ")].map((text) => element("span", "caption", text));
    return element("p", index === pots.length - 1 ? "pot in-hand" : "pot", chips, ...captions);
  });
  row.replaceChildren(...drawn);
}

export const pots = {
  start: ({ bets, middle }) => ({
    bets,
    pots: middle.length ? middle : [{ amount: 0, seats: [] }],
    measure: 0,
    takenFrom: [],
  }),

  tapped: seatTapped,

  acts: {
    seat(state, seat, facts, places) {
      if (!mayTakeFrom(state, seat)) return false;
      state.measure ||= state.bets[seat];
      take(state, seat, Math.min(state.measure, state.bets[seat]), facts, places);
      return true;
    },

    sidePot(state, _value, facts) {
      if (!mayStartSidePot(state, facts)) return false;
      state.pots.push({ amount: 0, seats: [] });
      Object.assign(state, { measure: 0, takenFrom: [] });
      return true;
    },

    pullIn(state, _value, facts, places) {
      const seats = seatsWithBets(state);
      for (const seat of seats) take(state, seat, state.bets[seat], facts, places);
      return seats.length > 0;
    },
  },

  show(state, facts, places) {
    for (const [seat, amount] of Object.entries(state.bets)) {
      const button = places.button("seat", seat);
      places.lay(button.querySelector(".holding"), amount);
      places.allow(button, mayTakeFrom(state, Number(seat)));
    }
    places.allow(places.button("sidePot"), mayStartSidePot(state, facts));
    places.allow(places.button("pullIn"), !this.isDone(state));
  },

  enter(state, facts, places) {
    facts.names.forEach((_name, row) => {
      const pot = state.pots[row];
      places.box(`${facts.field}-${row}`).value = pot?.amount ? places.money.typed(pot.amount) : "";
      for (const tick of places.stage.querySelectorAll(`[name="${facts.field}-${row}-seats"]`)) {
        tick.checked = Boolean(pot?.seats.includes(Number(tick.value)));
      }
    });
    for (const [seat, amount] of Object.entries(state.bets)) places.lay(places.spot(`bet-${seat}`), amount);
    layMiddle(state, facts, places);
    const { amount } = state.pots.at(-1);
    places.say(`${facts.names[state.pots.length - 1]}: ${places.money.said(amount, places.money.asPlayed(amount))}`);
  },

  isDone: (state) => sum(Object.values(state.bets)) === 0,
};

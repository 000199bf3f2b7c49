// Pots are pushed one at a time, each as one stack or several. Which seat deserves a stack is the trainee's to say.

import { element } from "../elements.js";
import { sum } from "./money.js";
import { seatTapped } from "./places.js";

/** Those of the pot that is being settled. They come first, since the pots are listed in the order of settling. */
function stacksInPlay({ stacks }) {
  return stacks.filter(({ pot }) => pot === stacks[0].pot);
}

function pushedTo({ pushed }, seat, pot) {
  return sum(pushed.filter((one) => one.seat === seat && (pot ?? one.pot) === one.pot).map(({ amount }) => amount));
}

function mayPushTo({ stacks }, seat, { pots }) {
  return stacks.length > 0 && pots[stacks[0].pot].seats.includes(seat);
}

function inHand(places) {
  return places.panel.querySelector(".in-hand");
}

export const push = {
  start: ({ pots }) => ({
    stacks: pots.map(({ amount }, pot) => ({ pot, amount })).filter(({ amount }) => amount),
    chosen: 0,
    pushed: [],
    rake: 0,
  }),

  /** A push may send the answer, so a tap on a bet is left to enlarge it. */
  tapped: (target) => !target.closest(".bet .chips") && seatTapped(target),

  acts: {
    choose(state, index) {
      state.chosen = index;
      return true;
    },

    /** Into equal stacks, and each chip that is left over by itself. */
    divide(state, ways) {
      const stack = state.stacks[state.chosen];
      if (!(stack?.amount > 1)) return false;
      const each = Math.floor(stack.amount / ways);
      const amounts = [...Array(each ? ways : 0).fill(each), ...Array(stack.amount % ways).fill(1)];
      state.stacks.splice(state.chosen, 1, ...amounts.map((amount) => ({ pot: stack.pot, amount })));
      return true;
    },

    seat(state, seat, facts, places) {
      if (!mayPushTo(state, seat, facts)) return false;
      const [stack] = state.stacks.splice(state.chosen, 1);
      state.pushed.push({ ...stack, seat });
      state.chosen = 0;
      places.fly(stack.amount, inHand(places), places.spot(`won-${seat}`));
      return true;
    },

    rake(state, _value, { rakeStep }, places) {
      const stack = state.stacks[state.chosen];
      if (!(stack?.amount > rakeStep)) return false;
      stack.amount -= rakeStep;
      state.rake += rakeStep;
      places.fly(rakeStep, inHand(places), places.spot("rake"));
      return true;
    },
  },

  show(state, facts, places) {
    const heaps = stacksInPlay(state).map(({ pot, amount }, index, all) => {
      const chips = element("span", "chips", ...places.money.drawn(amount, places.money.asPlayed(amount)));
      const heap = element("button", "heap", chips);
      if (all.length === 1 && facts.pots.length > 1) heap.append(element("span", "caption", facts.pots[pot].name));
      Object.assign(heap, { type: "button", value: index });
      heap.dataset.act = "choose";
      heap.classList.toggle("in-hand", index === state.chosen);
      heap.setAttribute("aria-pressed", index === state.chosen);
      return heap;
    });
    const row = places.panel.querySelector(".heaps");
    const hadFocus = row.contains(document.activeElement);
    row.replaceChildren(...heaps);
    if (hadFocus) inHand(places)?.focus();
    for (const button of places.panel.querySelectorAll("[data-act=seat]")) {
      places.lay(button.querySelector(".holding"), pushedTo(state, Number(button.value)));
      places.allow(button, mayPushTo(state, Number(button.value), facts));
    }
    for (const button of places.panel.querySelectorAll("[data-act=divide], [data-act=rake]")) {
      places.allow(button, state.stacks[state.chosen]?.amount > 1);
    }
  },

  enter(state, { pots, rakeStep, rakeName }, places) {
    pots.forEach(({ field, seats }, pot) => {
      for (const seat of seats) {
        const amount = pushedTo(state, seat, pot);
        places.box(`${field}-${seat}`).value = amount ? places.money.typed(amount) : "";
        places.lay(places.spot(`won-${seat}`), pushedTo(state, seat));
      }
      const left = sum(state.stacks.filter((stack) => stack.pot === pot).map(({ amount }) => amount));
      const lying = places.stage.querySelector(`[data-piece="pot-${pots.length - 1 - pot}"]`);
      places.lay(lying?.closest(".pot"), left, places.money.asPlayed(left));
    });
    if (rakeStep) places.layRake(state.rake, rakeName);
    const next = state.stacks[state.chosen];
    places.say(
      next ? `${pots[next.pot].name}: ${places.money.said(next.amount, places.money.asPlayed(next.amount))}` : "",
    );
  },

  isDone: ({ stacks }) => stacks.length === 0,

  /** One winner of one pot needs no second tap. */
  isOneTap: ({ pushed }, { pots, rakeStep }) => pots.length === 1 && pushed.length === 1 && !rakeStep,
};

// Card by card, the deck is in the dealer's hand: it is shuffled a move at a time, and each card goes to a tapped seat.

import { animate, asGhost, carry, isStill, pulse } from "../table/animator.js";

const A_CARD = /^deal-(up|down) (\d)$/;
const SHUFFLES = ["riffle", "box", "cut"];
// How long a card that was not due is seen to lie at the seat.
const BEFORE_IT_COMES_BACK_MS = 700;

/** The panel of the shuffle. It lists the moves that have been made, and never the next. */
export class Shuffle {
  constructor(panel) {
    this.panel = panel;
  }

  pickUp(dock) {
    this.dock = dock;
    return true;
  }

  move(verb) {
    if (verb === "cut") this.dock.finish(verb);
    else this.dock.make(verb);
  }

  drop() {}

  list(moves) {
    const names = moves.map((verb) => this.panel.querySelector(`[value="${verb}"]`).textContent.trim());
    const status = this.panel.querySelector("[role=status]");
    if (status.textContent !== names.join(" · ")) status.textContent = names.join(" · ");
  }
}

export class Deck {
  // "deal-up" or "deal-down", while the deck is in the hand.
  #verb = null;
  #lastVerb = null;
  #isMidDeal = false;
  // The moves of the shuffle so far, until a card is out.
  #shuffled = null;
  // What the dealer has done and the server has not answered, in order. A card has its stand-in at the seat.
  #unanswered = [];
  #answered = null;
  #isNewTable = false;

  constructor(dock, shuffle) {
    Object.assign(this, { dock, shuffle, felt: dock.felt });
    this.#showWhatIsHeld();
  }

  get mayBeShuffled() {
    return this.#shuffled !== null;
  }

  hold(verb) {
    this.#verb = this.#lastVerb = verb;
    this.#showWhatIsHeld();
  }

  drop() {
    this.#verb = null;
    this.#showWhatIsHeld();
  }

  seat(seat) {
    this.dock.make(`${this.#verb} ${seat}`);
  }

  /** Shows the gesture at once, if it is one of the deck's. Returns whether it is. */
  anticipate(word) {
    const [, face, seat] = word.match(A_CARD) ?? [];
    if (seat) {
      this.#unanswered.push({ word, seat, card: this.#pitch(`${face === "up" ? "board" : "holes"}-${seat}`) });
    } else if (SHUFFLES.includes(word)) {
      this.#unanswered.push({ word });
      this.#listTheShuffle();
      this.felt.draw(word === "cut" ? "burns" : "middle", word === "riffle" ? 0.12 : 0.3);
      pulse(this.felt.spot("deck"));
    } else {
      return false;
    }
    this.dock.tips.learn(word.split(" ")[0]);
    return true;
  }

  answer(word) {
    if (this.#unanswered[0]?.word === word) this.#answered = this.#unanswered.shift();
  }

  /** The server has sent the whole table, which may be further on or further back. */
  beginAgain() {
    for (const { card } of [...this.#unanswered, this.#answered ?? {}]) card?.remove();
    this.#unanswered = [];
    this.#answered = null;
    this.#isNewTable = true;
  }

  /** For a frame that the felt has just shown. */
  follow({ reach: { deck }, arrive }) {
    if (this.#answered?.card) this.#giveWay(this.#answered, arrive);
    this.#answered = null;
    for (const { card } of this.#unanswered) card?.parentElement.append(card);
    this.#shuffled = deck.shuffled ?? null;
    this.#listTheShuffle();
    if (deck.lastDealt && this.#isNewTable) this.dock.holdTheDeck(this.#lastVerb ?? deck.lastDealt);
    // Once the street is out, a tap on a seat is a call again.
    if (!deck.lastDealt && this.#isMidDeal) {
      if (this.#verb) this.dock.close();
      this.#lastVerb = null;
    }
    this.#isMidDeal = Boolean(deck.lastDealt);
    this.#isNewTable = false;
  }

  /** A card's face is not known until the server has dealt it, so a back stands in for it. */
  #pitch(spot) {
    const card = asGhost(this.felt.spot("deck").querySelector(".back").cloneNode(true));
    card.setAttribute("class", "card pitched");
    this.felt.spot(spot).append(card);
    if (!isStill()) animate([{ piece: card, enters: 0, origin: this.felt.spot("deck") }]);
    return card;
  }

  /** The real card goes on from where its stand-in has got to. If none came, the stand-in goes back to the deck. */
  #giveWay({ card, seat }, arrive) {
    const dealt = arrive.find(({ spot, from }) => from === "deck" && [`holes-${seat}`, `board-${seat}`].includes(spot));
    if (!dealt) return setTimeout(() => this.#takeBack(card), BEFORE_IT_COMES_BACK_MS);
    const [flight] = card.getAnimations();
    for (const arrival of this.felt.element.querySelector(`[data-piece="${dealt.id}"]`).getAnimations()) {
      if (flight) arrival.currentTime = flight.currentTime;
      else arrival.finish();
    }
    card.remove();
  }

  #takeBack(card) {
    if (isStill()) card.remove();
    else carry(card, this.felt.spot("deck"));
  }

  #listTheShuffle() {
    const moves = this.#unanswered.filter(({ card }) => !card).map(({ word }) => word);
    this.shuffle.list([...(this.#shuffled ?? []), ...moves]);
  }

  #showWhatIsHeld() {
    const { root } = this.dock;
    root.classList.toggle("holds-the-deck", this.#verb !== null);
    for (const button of root.querySelectorAll("[data-deals]")) {
      button.setAttribute("aria-pressed", button.dataset.verb === this.#verb);
    }
    const words = root.querySelector(`[data-deals][data-verb="${this.#verb}"]`)?.dataset.deals;
    root.querySelector("[data-deck-in-hand]").textContent = words ?? "";
  }
}

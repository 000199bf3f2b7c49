// Shows the frames of tutor/box/frames.py on the table, and gives the animator the difference between one and the next.

import { animate, asGhost, carry, FLIGHT_MS, isStill, removeAfter, spot } from "../table/animator.js";

const BETWEEN_CARDS_MS = 42;
const TURNED_CARD_OPACITY = 0.4;

function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

export class Felt {
  #lying = new Map();
  // What the dealer's hand has begun to move, before the server has had its say.
  #begun = new Map();
  // It lies unseen on the deck until it is drawn, since adding to the felt has the browser restyle all of it.
  #topCard;

  constructor(element) {
    this.element = element;
    for (const piece of element.querySelectorAll("[data-spot] > [data-piece]")) piece.remove();
    this.#topCard = this.#inHand(this.spot("deck").querySelector(".back").cloneNode(true), "deck");
  }

  spot(name) {
    return spot(this.element, name);
  }

  seat(number) {
    return this.element.querySelector(`[data-piece="seat-${number}"]`);
  }

  /** Returns how long its pieces take to land. */
  show({ lying, arrive, leave, seats, isShowdown, hasMuck }) {
    const changed = arrive.filter(({ id, html }) => this.#lying.get(id)?.html !== html);
    const gone = [...this.#lying.keys()].filter((id) => !lying.includes(id) || id in leave);
    const departures = gone.flatMap((id) => this.#take(id, leave[id]));
    this.#letGo();
    for (const [id, classes] of Object.entries(seats)) {
      this.element.querySelector(`[data-piece="${id}"]`).className = `seat ${classes}`;
    }
    this.element.classList.toggle("showdown", isShowdown);
    this.element.classList.toggle("has-muck", hasMuck);
    const placed = changed.map((piece) => ({ ...piece, isNew: !this.#lying.has(piece.id), element: this.#put(piece) }));
    return isStill() ? 0 : this.#play(departures, this.#arrivals(placed));
  }

  /** Starts what lies on these spots on its way, at once. The next frame takes it on, or puts it back. */
  begin(spots, target) {
    if (isStill()) return;
    const pieces = spots.flatMap((name) => [...this.spot(name).querySelectorAll(":scope > :not(.ghost)")]);
    const moves = pieces.map((piece) => ({ piece, leaves: 0, target: this.spot(target), isByHand: true }));
    const animations = animate(moves.map((move) => ({ ...move, stays: true })));
    for (const [index, move] of moves.entries()) this.#begun.set(move.piece, { move, animation: animations[index] });
  }

  /** A card comes off the deck, so far towards a spot. */
  draw(target, share) {
    if (isStill()) return;
    for (const earlier of this.#topCard.getAnimations()) earlier.cancel();
    animate([{ piece: this.#topCard, leaves: 0, target: this.spot(target), share, isByHand: true }]);
  }

  /** Sends chips that are no piece of the table, such as those from the tray. */
  carry(chips, origin, target) {
    if (!isStill()) carry(this.#inHand(chips, origin), this.spot(target));
  }

  #letGo() {
    for (const { animation } of this.#begun.values()) animation.cancel();
    this.#begun.clear();
  }

  /** Puts a thing that shows only while it flies on a spot. */
  #inHand(thing, origin) {
    thing.classList.add("carried");
    return this.spot(origin).appendChild(asGhost(thing));
  }

  #put({ id, spot, html }) {
    const element = parsed(html);
    const old = this.#lying.get(id)?.element;
    if (old) old.replaceWith(element);
    else this.spot(spot).append(element);
    this.#lying.set(id, { element, html });
    return element;
  }

  /** Returns the piece's move, if it is seen to go. One that the dealer has begun goes on from where it has got to. */
  #take(id, target) {
    const { element } = this.#lying.get(id);
    this.#lying.delete(id);
    if (isStill() || !target) {
      element.remove();
      return [];
    }
    asGhost(element);
    const begun = this.#begun.get(element);
    if (begun) return [{ ...begun.move, flown: Math.min(FLIGHT_MS, begun.animation.currentTime) }];
    return [{ piece: element, leaves: 0, target: this.spot(target), flown: 0 }];
  }

  /** Cards are dealt one after another, and all else comes at once. */
  #arrivals(placed) {
    const moves = [];
    let nextCard = 0;
    for (const { element: piece, from, isNew } of placed) {
      const isCard = piece.matches(".card");
      if (from) {
        moves.push({ piece, enters: isCard ? nextCard : 0, origin: this.spot(from) });
        if (isCard) nextCard += BETWEEN_CARDS_MS;
      } else if (isNew || isCard) {
        moves.push({ piece, enters: 0, opacity: isNew ? 0 : TURNED_CARD_OPACITY });
      }
    }
    return moves;
  }

  #play(departures, arrivals) {
    const animations = animate([...departures, ...arrivals]);
    for (const [index, { flown }] of departures.entries()) {
      animations[index].currentTime = flown;
      removeAfter(animations[index]);
    }
    const flights = arrivals.filter(({ origin }) => origin);
    const cards = flights.filter(({ piece }) => piece.matches(".card"));
    return flights.length && cards.length * BETWEEN_CARDS_MS + FLIGHT_MS;
  }
}

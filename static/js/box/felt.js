// Shows the frames of tutor/box/frames.py on the table. It moves pieces between named spots, and knows no poker.

const FLIGHT_MS = 300;
const FADE_MS = 140;
const BETWEEN_CARDS_MS = 42;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function towards(piece, place, share = 1) {
  const [here, there] = [centre(piece), centre(place)];
  return `translate(${(there.x - here.x) * share}px, ${(there.y - here.y) * share}px)`;
}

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
    return this.element.querySelector(`[data-spot="${name}"]`);
  }

  seat(number) {
    return this.element.querySelector(`[data-piece="seat-${number}"]`);
  }

  /** Returns how long its pieces take to land. */
  show({ lying, arrive, leave, seats, isShowdown, hasMuck }) {
    const changed = arrive.filter(({ id, html }) => this.#lying.get(id)?.html !== html);
    const gone = [...this.#lying.keys()].filter((id) => !lying.includes(id) || id in leave);
    for (const id of gone) this.#take(id, leave[id]);
    this.letGo();
    for (const [id, classes] of Object.entries(seats)) {
      this.element.querySelector(`[data-piece="${id}"]`).className = `seat ${classes}`;
    }
    this.element.classList.toggle("showdown", isShowdown);
    this.element.classList.toggle("has-muck", hasMuck);
    // All are placed before any is measured, so the page is laid out once.
    const placed = changed.map((piece) => ({ ...piece, isNew: !this.#lying.has(piece.id), element: this.#put(piece) }));
    return stillness.matches ? 0 : this.#land(placed);
  }

  /** Starts what lies on these spots on its way, at once. The next frame takes it on, or puts it back. */
  begin(spots, target) {
    if (stillness.matches) return;
    const pieces = spots.flatMap((name) => [...this.spot(name).querySelectorAll(":scope > :not(.ghost)")]);
    const ends = pieces.map((piece) => towards(piece, this.spot(target)));
    pieces.forEach((piece, index) => {
      const frames = { transform: ["none", ends[index]] };
      this.#begun.set(piece, piece.animate(frames, { duration: FLIGHT_MS, easing: EASING, fill: "forwards" }));
    });
  }

  /** A card comes off the deck, so far towards a spot. */
  draw(target, share) {
    if (stillness.matches) return;
    for (const earlier of this.#topCard.getAnimations()) earlier.cancel();
    this.#fly(this.#topCard, target, share);
  }

  /** Sends chips that are no piece of the table, such as those from the tray. */
  carry(chips, origin, target) {
    if (stillness.matches) return;
    const flight = this.#fly(this.#inHand(chips, origin), target, 1);
    flight.onfinish = flight.oncancel = () => chips.remove();
  }

  pulse(element) {
    if (!stillness.matches) element.animate({ scale: [1, 1.12, 1] }, { duration: FLIGHT_MS, easing: EASING });
  }

  letGo() {
    for (const animation of this.#begun.values()) animation.cancel();
    this.#begun.clear();
  }

  /** Puts a thing that shows only while it flies on a spot. */
  #inHand(thing, origin) {
    thing.classList.add("ghost", "carried");
    thing.setAttribute("aria-hidden", "true");
    return this.spot(origin).appendChild(thing);
  }

  #fly(thing, target, share) {
    const frames = { transform: ["none", towards(thing, this.spot(target), share)], opacity: [1, 1, 0] };
    return thing.animate(frames, { duration: FLIGHT_MS + FADE_MS, easing: EASING });
  }

  #put({ id, spot, html }) {
    const element = parsed(html);
    const old = this.#lying.get(id)?.element;
    if (old) old.replaceWith(element);
    else this.spot(spot).append(element);
    this.#lying.set(id, { element, html });
    return element;
  }

  #take(id, target) {
    const { element } = this.#lying.get(id);
    this.#lying.delete(id);
    if (stillness.matches || !target) return element.remove();
    element.classList.add("ghost");
    element.setAttribute("aria-hidden", "true");
    const begun = this.#begun.get(element);
    this.#begun.delete(element);
    if (!begun) {
      const frames = { transform: ["none", towards(element, this.spot(target))] };
      element.animate(frames, { duration: FLIGHT_MS, easing: "ease-in-out", fill: "forwards" });
    }
    const delay = Math.max(0, FLIGHT_MS - (begun?.currentTime ?? 0));
    const fade = element.animate({ opacity: [1, 0] }, { delay, duration: FADE_MS, fill: "forwards" });
    fade.onfinish = fade.oncancel = () => element.remove();
  }

  #land(placed) {
    const starts = placed.map(({ element, from }) => from && towards(element, this.spot(from)));
    let delay = 0;
    placed.forEach(({ element, from, isNew }, index) => {
      const isCard = element.matches(".card");
      if (from) {
        const frames = { transform: [starts[index], "none"], opacity: [0, 1, 1, 1, 1, 1] };
        element.animate(frames, { delay: isCard ? delay : 0, duration: FLIGHT_MS, easing: EASING, fill: "backwards" });
        if (isCard) delay += BETWEEN_CARDS_MS;
      } else if (isNew || isCard) {
        element.animate({ opacity: [isNew ? 0 : 0.4, 1] }, FADE_MS);
      }
    });
    return starts.some(Boolean) ? delay + FLIGHT_MS : 0;
  }
}

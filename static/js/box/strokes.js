// A finger that is drawn across the felt. It sweeps in the bets, pushes a pot, gives a bet back or mucks a hand.

// A shorter movement is a tap by an unsteady finger.
const STROKE_PX = 14;
// A bet lies this near to its own stack, so giving it back takes more than a slip.
const RETURN_PX = 30;
const BRUSH_PX = 10;
const CLICK_FOLLOWS_MS = 80;

/** What a part of the felt belongs to: its `kind`, the `number` of its seat or pot, and its `element`. */
export function thingAt(target) {
  const seat = target.closest("button.seat");
  const bet = target.closest("[data-spot^='bet-']");
  if (seat) return { kind: bet ? "bet" : "seat", number: Number(seat.value), element: bet ?? seat };
  const pot = target.closest(".pot");
  if (target.closest("[data-spot=middle]")) {
    const piece = pot?.querySelector("[data-piece^='pot-']").dataset.piece;
    return { kind: "pot", number: piece && Number(piece.slice("pot-".length)), element: pot };
  }
  if (target.closest("[data-spot=rake]")) return { kind: "tray", element: target.closest("[data-spot=rake]") };
  const spot = target.closest(".dealer > [data-spot]");
  return { kind: spot?.dataset.spot, element: spot };
}

function isWithin({ x, y }, { left, right, top, bottom }, margin = 0) {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

/** A quick finger is reported only every so often. */
function pointsBetween(from, to) {
  const count = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / BRUSH_PX));
  return Array.from({ length: count + 1 }, (_, step) => ({
    x: from.x + ((to.x - from.x) * step) / count,
    y: from.y + ((to.y - from.y) * step) / count,
  }));
}

class Stroke {
  // What goes along with the finger, and where the finger met each.
  #carried = new Map();
  #target = null;

  constructor(dock, start) {
    Object.assign(this, { dock, felt: dock.felt, start, last: start });
    const { kind, number, element } = thingAt(start.target);
    const { bets, open } = dock.reach;
    this.number = number;
    this.isOnASeat = kind === "seat";
    this.seats = [...this.felt.element.querySelectorAll("button.seat")].map((seat) => [
      seat,
      seat.getBoundingClientRect(),
    ]);
    // With chips in hand, or from a seat that was meant to be tapped, a sweep would be a slip.
    this.bets = dock.isHoldingChips || this.isOnASeat ? [] : bets.map((seat) => this.felt.spot(`bet-${seat}`));
    this.places = this.bets.map((bet) => bet.getBoundingClientRect());
    if (kind === "pot" && !bets.length) {
      dock.tapPot(number);
      this.#carry("pot", element ?? dock.tools.push.lying ?? this.felt.spot("middle"));
    } else if (kind === "seat" && open.includes(number) && !bets.length) {
      this.#carry("hand", element.querySelector(".hand"));
    } else if (kind === "bet" && this.bets.includes(element)) {
      this.#carry("bet", element);
    }
  }

  #carry(kind, element) {
    this.kind = kind;
    this.#carried.set(element, this.start);
  }

  move(point) {
    for (const [index, bet] of this.bets.entries()) {
      const met = pointsBetween(this.last, point).find((one) => isWithin(one, this.places[index], BRUSH_PX));
      if (met && !this.#carried.has(bet)) this.#carried.set(bet, met);
    }
    this.last = point;
    this.#aimAt(this.#targetAt(point));
    for (const [element, { x, y }] of this.#carried) {
      element.dataset.dragged = "";
      element.style.translate = `${point.x - x}px ${point.y - y}px`;
    }
  }

  end() {
    const { dock, kind, number } = this;
    const [target, hasCarried] = [this.#target, this.#carried.size > 0];
    this.cancel();
    if (kind === "pot") return target && dock.tapSeat(Number(target.value));
    if (kind === "hand") return target ? dock.finish("kill", number) : dock.tapSeat(number);
    if (target) dock.finish("return", number);
    else if (hasCarried) dock.finish("pull");
    else if (this.isOnASeat && isWithin(this.last, this.felt.seat(number).getBoundingClientRect()))
      dock.tapSeat(number);
  }

  cancel() {
    this.#aimAt(null);
    for (const element of this.#carried.keys()) {
      delete element.dataset.dragged;
      element.style.translate = "";
    }
  }

  /** Where what is carried would go, if it were let go here. */
  #targetAt(point) {
    if (this.kind === "pot") return this.seats.find(([, place]) => isWithin(point, place))?.[0];
    const isOver = (element) => isWithin(point, element.getBoundingClientRect(), BRUSH_PX);
    if (this.kind === "hand") return isOver(this.felt.element.querySelector(".dealer")) && this.felt.spot("muck");
    if (this.kind !== "bet" || this.#carried.size > 1) return null;
    const seat = this.felt.seat(this.number);
    const isFar = Math.hypot(point.x - this.start.x, point.y - this.start.y) >= RETURN_PX;
    return isFar && isOver(seat.querySelector(".plate")) && seat;
  }

  #aimAt(target) {
    if (target === this.#target) return;
    if (this.#target) delete this.#target.dataset.aimedAt;
    if (target) target.dataset.aimedAt = "";
    this.#target = target;
  }
}

export function followStrokes(dock, stir) {
  let start = null;
  let stroke = null;
  let endedAt = Number.NEGATIVE_INFINITY;
  dock.felt.element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && event.button === 0 && !dock.root.hidden) start = event;
  });
  addEventListener("pointermove", (event) => {
    if (event.pointerId !== start?.pointerId) return;
    if (!stroke && Math.hypot(event.x - start.x, event.y - start.y) < STROKE_PX) return;
    if (!stroke) stir();
    stroke ??= new Stroke(dock, start);
    stroke.move(event);
  });
  // Or Chromium takes a quick stroke for a fling, and the tap after it for stopping that.
  dock.felt.element.addEventListener("touchmove", (event) => stroke && event.cancelable && event.preventDefault());
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, (event) => {
      if (event.pointerId !== start?.pointerId) return;
      if (stroke) endedAt = event.timeStamp;
      if (type === "pointerup") stroke?.end();
      else stroke?.cancel();
      start = stroke = null;
    });
  }
  // A mouse clicks at the end of a stroke.
  return { hasJustEnded: (click) => click.detail > 0 && click.timeStamp - endedAt < CLICK_FOLLOWS_MS };
}

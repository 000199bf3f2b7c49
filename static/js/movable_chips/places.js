// The places where movable chips lie: the panel's own, and the table's.

import { element } from "../elements.js";
import { carry, centre, isStill, spot } from "../table/animator.js";

/** The act that a tap on a seat of the table stands for. A tap on the player's own stack only enlarges it. */
export function seatTapped(target) {
  if (target.closest(".behind")) return null;
  const seat = target.closest("[data-piece^='seat-']")?.dataset.piece.slice("seat-".length);
  return seat && ["seat", Number(seat)];
}

export class Places {
  constructor(panel, money) {
    this.panel = panel;
    this.money = money;
    this.stage = panel.closest(".stage");
  }

  box(name) {
    return this.stage.querySelector(`input[name="${name}"]`);
  }

  button(act, value) {
    return this.panel.querySelector(`[data-act="${act}"]${value === undefined ? "" : `[value="${value}"]`}`);
  }

  spot(name) {
    return spot(this.stage, name);
  }

  /** A button that cannot be used keeps the focus, which a disabled one would drop. */
  allow(button, isAllowed) {
    button?.setAttribute("aria-disabled", !isAllowed);
  }

  say(words) {
    this.panel.querySelector("[role=status]").textContent = words;
  }

  /** Makes a place show this amount. The table's own element stays, since a replay moves it. */
  lay(place, amount, pile) {
    if (!place) return;
    const chips = place.querySelector(".chips:not(.ghost)") ?? place.appendChild(element("span", "chips"));
    chips.classList.toggle("taken-away", !amount);
    chips.replaceChildren(...chips.querySelectorAll(".unseen"), ...(amount ? this.money.drawn(amount, pile) : []));
  }

  /** The table captions the rake by its name, which an empty spot does not have yet. */
  layRake(amount, name) {
    this.lay(this.spot("rake"), amount);
    this.spot("rake")?.querySelector(".chips:not(.ghost)").setAttribute("data-name", name);
  }

  fly(amount, from, to) {
    if (isStill() || !from || !to) return;
    const flying = element("span", "flying", this.money.drawn(amount)[0]);
    const { x, y } = centre(from);
    Object.assign(flying.style, { left: `${x}px`, top: `${y}px` });
    carry(document.body.appendChild(flying), to);
  }
}

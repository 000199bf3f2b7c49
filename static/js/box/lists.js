// The buttons of the dock's lists. Each carries the gesture that it makes, or the beginning of one.

import { element } from "../elements.js";

const OPTION_KEYS = "1234567890qa";
// Digits would take the keys of the seats.
const WAGER_KEYS = "asdfgh";
const MOST_IN_ONE_ROW = 3;

export class Lists {
  constructor(dock, money) {
    this.verbs = dock.querySelector("[data-verbs]").content;
    this.money = money;
  }

  wordFor(verb) {
    return this.#model(verb).textContent;
  }

  /** The button of a call that has a key of its own, though its list is shut. */
  atRest(key) {
    return this.verbs.querySelector(`[data-at-rest][data-key="${CSS.escape(key)}"]`);
  }

  /** From gestures such as "low 3", "raise 20", or a bare "raise", which goes on to the amounts. */
  ofGestures(gestures) {
    return gestures.map((gesture, index) => {
      const [verb, number] = gesture.split(" ");
      const model = this.#model(verb);
      const button = document.importNode(model, true);
      button.dataset.gesture = gesture;
      const spoken = model.closest("[data-spoken]");
      if (spoken) Object.assign(button, { lang: spoken.lang, className: "spoken" });
      if (!("amount" in model.dataset)) return button;
      button.append(number ? ` ${this.money.written(Number(number))}` : "…");
      if (number) {
        delete button.dataset.amount;
        button.dataset.key = WAGER_KEYS[index];
      }
      return button;
    });
  }

  /** From pairs of a gesture and its words. */
  ofOptions(options, className = "") {
    return options.map(([gesture, label], index) => {
      const button = element("button", className, label);
      Object.assign(button.dataset, { gesture, key: OPTION_KEYS[index] });
      return button;
    });
  }

  /** Never more than the two rows that the dock has room for. In a row, a long word takes the width that it needs. */
  inRows(buttons) {
    const first = buttons.length > MOST_IN_ONE_ROW ? Math.ceil(buttons.length / 2) : buttons.length;
    const rows = [buttons.slice(0, first), buttons.slice(first)].filter((row) => row.length);
    return rows.map((row) => element("div", "buttons", ...row));
  }

  #model(verb) {
    return this.verbs.querySelector(`[data-verb="${verb}"]`);
  }
}

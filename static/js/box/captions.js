// What is said at the table, in writing, and for a screen reader what is seen as well.

import { element } from "../elements.js";

const LINES_KEPT = 6;
// As shares of the caption's usual size.
const SMALLER_TYPE = [0.9, 0.8, 0.72];
// In letters. Anything shorter fits, and measuring it would delay the frame.
const MAY_NOT_FIT = 24;

export class Captions {
  constructor(root) {
    this.line = root.querySelector("[data-caption]");
    this.why = root.querySelector("[data-why]");
    this.log = root.querySelector("[role=log]");
  }

  show({ who, caption, isUnprinted, note = "", seen, deed, why }) {
    if (note) this.write(note, "note");
    else if (caption) this.write(isUnprinted ? "" : caption, who);
    if (why) this.why.replaceChildren(element("b", "", `${deed}. `), why);
    this.tell([note, deed, caption, seen, why].filter(Boolean).join(" "));
  }

  write(words, who) {
    this.line.textContent = words;
    this.line.dataset.who = who;
    this.line.style.removeProperty("--type");
    if (words.length >= MAY_NOT_FIT) this.#shrinkToFit();
  }

  #shrinkToFit() {
    for (const share of SMALLER_TYPE) {
      if (this.line.offsetHeight <= this.line.parentElement.offsetHeight) return;
      this.line.style.setProperty("--type", share);
    }
  }

  tell(words) {
    if (!words) return;
    this.log.append(element("p", "", words));
    if (this.log.children.length > LINES_KEPT) this.log.firstElementChild.remove();
  }
}

// What is said at the table, in writing, and for a screen reader what is seen as well.

import { element } from "../elements.js";

const LINES_KEPT = 6;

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
  }

  tell(words) {
    if (!words) return;
    this.log.append(element("p", "", words));
    if (this.log.children.length > LINES_KEPT) this.log.firstElementChild.remove();
  }
}

// Answering by moving chips. It knows no poker, and only fills in the typed fields, which are what is sent.
// Each kind has a `start` state and `acts` that change one; `show` draws the panel, and `enter` the fields and the table.

import { onArrival } from "../table/arrivals.js";
import { change } from "./change.js";
import { Money } from "./money.js";
import { Places } from "./places.js";
import { pots } from "./pots.js";
import { push } from "./push.js";
import { rake } from "./rake.js";

const KINDS = { change, pots, push, rake };
const hasKeyboard = matchMedia("(hover: hover) and (min-width: 48rem)");
const panels = new WeakMap();
let latest = null;

class Panel {
  constructor(element) {
    this.kind = KINDS[element.dataset.movable];
    this.facts = JSON.parse(element.dataset.facts);
    this.places = new Places(element, new Money(this.facts.money));
    this.attempt = element.closest("form").dataset.answer;
    this.states = [this.kind.start(this.facts)];
    this.show();
  }

  /** The same question has come back with an error, and its chips lie where they were left. */
  resume({ states }) {
    this.states = states;
    const fields = [...this.places.stage.querySelectorAll("input")];
    const sent = fields.map(({ value, checked }) => ({ value, checked }));
    this.show();
    this.kind.enter(this.state, this.facts, this.places);
    // They may have been typed over since the last chip was moved.
    for (const [index, field] of fields.entries()) Object.assign(field, sent[index]);
  }

  followTyping() {
    const typed = this.kind.typed?.(this.state, this.facts, this.places) ?? this.state;
    if (typed === this.state) return;
    this.states.push(typed);
    this.show();
  }

  get state() {
    return this.states.at(-1);
  }

  show() {
    this.kind.show(this.state, this.facts, this.places);
    this.places.allow(this.places.button("undo"), this.states.length > 1);
  }

  do(act, value) {
    this.followTyping();
    if (act === "undo") {
      if (this.states.length === 1) return;
      this.states.pop();
    } else {
      const next = structuredClone(this.state);
      if (!this.kind.acts[act](next, value, this.facts, this.places)) return;
      this.states.push(next);
    }
    this.show();
    this.kind.enter(this.state, this.facts, this.places);
    if (!this.kind.isDone(this.state)) return;
    const answer = this.places.stage.querySelector("[data-enter]");
    if (this.kind.isOneTap?.(this.state, this.facts)) answer.click();
    else {
      answer.focus({ preventScroll: true });
      answer.scrollIntoView({ block: "nearest" });
    }
  }
}

onArrival("form[data-answer] [data-movable]", (element) => {
  const stage = element.closest(".stage");
  const panel = new Panel(element);
  const hasError = Boolean(stage.querySelector(".error"));
  if (hasError && panel.attempt === latest?.attempt && latest.states.length > 1) panel.resume(latest);
  panel.followTyping();
  latest = panel;
  panels.set(stage, panel);
  element.hidden = false;
  const typing = stage.querySelector("details.typing");
  // What was typed before an error must stay in view. Without totals, the fields would add the chips up.
  if (typing) typing.open = hasError || (hasKeyboard.matches && panel.facts.money.totals);
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const panel = panels.get(target.closest(".stage"));
  if (!panel || target.closest("fieldset:disabled")) return;
  const button = target.closest("[data-act]");
  const act = button ? [button.dataset.act, Number(button.value)] : panel.kind.tapped(target, panel.facts);
  if (!act) return;
  // Or the table would enlarge the chips that were tapped.
  event.preventDefault();
  panel.do(...act);
});

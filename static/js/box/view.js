// All that the trainee sees and hears in the box, as the controller asks for it.

import { keepAwake } from "../awake.js";
import { Money } from "../movable_chips/money.js";
import { pulse } from "../table/animator.js";
import { Captions } from "./captions.js";
import { Deck, Shuffle } from "./deck.js";
import { Dock } from "./dock.js";
import { Felt } from "./felt.js";
import { keepClearOf, keepInView } from "./fit.js";
import { MatchedStacks } from "./matched_stacks.js";
import { Sound } from "./sound.js";
import { Push, SidePot, Tray } from "./tools.js";

export class View {
  #regainFullSize;
  #makeRoomForRulings;

  constructor(root, clock, setup, make) {
    Object.assign(this, { root, clock });
    this.felt = new Felt(root.querySelector(".felt"));
    this.#regainFullSize = keepInView(root, this.felt.element);
    this.#makeRoomForRulings = keepClearOf(this.#part('panel="remedies"'), root.querySelector(":scope > .table"));
    this.captions = new Captions(root);
    this.sound = new Sound(setup.language);
    const money = new Money(setup.money);
    const tool = (Kind, name) => new Kind(this.#part(`panel="${name}"`), this.felt, money);
    const tools = { tray: tool(Tray, "tray"), side: tool(SidePot, "side"), push: tool(Push, "push") };
    this.dock = new Dock(this.#part("dock"), this.felt, tools, make);
    if (this.#part('panel="shuffle"')) {
      tools.shuffle = tool(Shuffle, "shuffle");
      tools.dealing = this.deck = new Deck(this.dock, tools.shuffle);
      // Where no chip set suits the stakes, there are no chips to stack.
      if (money.chips.length) tools.push = tool(MatchedStacks, "push");
    }
    for (const dialog of root.querySelectorAll("dialog")) dialog.addEventListener("close", () => this.goOn());
  }

  #part(name) {
    return this.root.querySelector(`[data-${name}]`);
  }

  setTable({ table }) {
    const sign = this.#part("game");
    if (sign.textContent && sign.textContent !== table.game) pulse(sign);
    sign.textContent = table.game;
    this.#part("terms").textContent = table.terms;
    this.#part("facts").textContent = table.facts;
    this.felt.element.dataset.lettering = table.lettering;
    this.dock.beginHand(table.names);
    this.deck?.beginAgain();
    this.#regainFullSize();
  }

  /** Returns how long the frame takes to land. */
  show(frame) {
    this.dock.pointOut(null);
    this.dock.withdrawRemedies();
    this.#makeRoomForRulings();
    this.root.classList.toggle("objection", frame.who === "objector");
    this.dock.reach = frame.reach;
    this.captions.show(frame);
    this.sound.play(frame);
    const landing = this.felt.show(frame);
    this.deck?.follow(frame);
    return landing;
  }

  /** The server has had its say on this gesture, and its frames come next. */
  answer(word) {
    this.deck?.answer(word);
  }

  offer({ frames, remedies, prompt }) {
    // The remedies lie over the caption, so they repeat what it says of the players.
    const last = frames.at(-1);
    if (last) this.#part("ruled-on").textContent = last.who === "dealer" ? "" : this.captions.line.textContent;
    if (remedies) this.dock.offerRemedies(remedies);
    this.#makeRoomForRulings();
    if (!prompt) return;
    this.dock.pointOut(prompt);
    this.captions.write(prompt.text, "prompt");
    this.captions.tell(prompt.text);
  }

  /** The beginning of a gesture's movement, shown before the server has judged it. */
  anticipate(word) {
    if (this.deck?.anticipate(word)) return;
    const [verb, seat, ...seats] = word.split(" ");
    const { felt } = this;
    const bets = (numbers) => numbers.map((number) => `bet-${number}`);
    if (verb === "pull") felt.begin(bets(this.dock.reach.bets), "middle");
    else if (verb === "side") felt.begin(bets(seats), "middle");
    else if (verb === "return") felt.begin(bets([seat]), `stack-${seat}`);
    else if (verb === "kill") felt.begin([`holes-${seat}`, `board-${seat}`], "muck");
    else if (verb === "burn") felt.draw("burns", 1);
    else if (verb.startsWith("deal")) felt.draw("middle", 0.4);
    pulse(felt.element.querySelector(".seat[aria-pressed=true] .plate") ?? this.captions.line);
  }

  await(isAwaited) {
    this.root.classList.toggle("awaiting", isAwaited);
  }

  /** Whether there are hands to read or chips in hand, which take longer. */
  needsThought() {
    return this.dock.reach.open.length > 0 || this.dock.panel.dataset.panel !== "home";
  }

  /** Shows the server's words on an error, and settles when they have been read. */
  explain(html) {
    const dialog = this.#part("explanation");
    dialog.innerHTML = html;
    this.#stopFor(dialog);
    return this.clock.sleep(0);
  }

  pause() {
    if (!this.clock.dealersClock.isPaused) this.#stopFor(this.#part("paused"));
  }

  /** Says why the server will not go on. Every way out of it loads the hand as the server has it. */
  refuse({ title, text, isSignedOut }) {
    const dialog = this.#part("refusal");
    if (title) dialog.querySelector("[data-title]").textContent = title;
    dialog.querySelector("[data-text]").textContent = text ?? "";
    dialog.querySelector(isSignedOut ? "[data-reload]" : "[data-sign-in]").remove();
    dialog.addEventListener("close", () => location.reload());
    this.#stopFor(dialog);
  }

  begin() {
    this.#stopFor(this.#part("paused"));
  }

  #stopFor(dialog) {
    this.clock.pause();
    this.sound.hush();
    keepAwake("box", false);
    dialog.showModal();
  }

  goOn() {
    if (this.root.querySelector("dialog[open]")) return;
    keepAwake("box", true);
    this.clock.resume();
  }
}

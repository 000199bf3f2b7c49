// The dealer's controls. What they offer depends on what was tapped, and never on what is due.

import { Lists } from "./lists.js";
import { Tips } from "./tips.js";

const WITH_THE_DECK = ["count", "reshuffle", "community"];
const CHANGE_THE_POT = ["pull", "side", "rake"];
const NOTHING_IN_REACH = { amounts: [], bets: [], open: [], pots: [], seats: {}, say: [], tips: [] };
// Where the way to a gesture begins, unless that is its own button or its seat.
const BEGINS_AT = {
  "[data-spot^='bet-']": ["pull"],
  "[data-spot=middle]": ["push"],
  "[data-spot=tray]": ["rake", "give", "ask"],
  "[data-spot=deck]": [...WITH_THE_DECK, "riffle", "box", "cut"],
  "[data-opens=say]": ["call", "bet", "complete", "raise", "capped", "no-raise", "all-up", "floor"],
};

export class Dock {
  names = [];
  // When the rulings came up, by the page's own clock.
  rulingsCameAt = Number.NEGATIVE_INFINITY;
  #reach = NOTHING_IN_REACH;
  #tool = null;
  #prompt = null;
  #opener = null;
  // Chips are on their way in or out of the pot, so taps that need to know it wait here for the reply.
  #isPotChanging = false;
  #waitingTaps = [];
  // The panel that it comes back to.
  #home = "home";

  /** `tools` handle chips, by the name of their panel. `make` is given each gesture once it is whole. */
  constructor(root, felt, tools, make) {
    Object.assign(this, { root, felt, tools, make });
    this.box = root.closest("[data-box]");
    this.lists = new Lists(root, tools.tray.money);
    this.tips = new Tips(this.box);
  }

  /** What lies on the table, from tutor/box/offers.py. A list that is open stays as it is, under the finger. */
  get reach() {
    return this.#reach;
  }

  set reach(reach) {
    this.#reach = reach;
    this.tips.offer(reach.tips);
    // By then the next gesture, if there is one, has been sent.
    if (this.#isPotChanging) setTimeout(() => this.#catchUp());
  }

  get panel() {
    return this.root.querySelector("[data-panel]:not([hidden])");
  }

  get isAtHome() {
    return this.panel.dataset.panel === this.#home && !this.#isHoldingTheDeck;
  }

  get isHoldingChips() {
    return this.#tool !== null;
  }

  get isHoldingAPot() {
    return this.#tool === this.tools.push;
  }

  /** `names` are those of the hands, for each way that its game is played. */
  beginHand(names) {
    this.names = names;
    this.#waitingTaps = [];
    this.tips.newHand();
    this.close();
  }

  close() {
    this.#tool?.drop();
    this.#tool = null;
    this.#pointAt(null);
    this.#open(this.#home);
  }

  /** The gesture is made first, while its seat is still pointed at. */
  finish(...words) {
    const gesture = words.join(" ");
    const [verb, number] = gesture.split(" ");
    // A tap that still waits was made before this, and would come out of order.
    this.#waitingTaps = [];
    this.make(gesture);
    this.tips.learn(verb);
    // The next tap may come before the reply.
    if (CHANGE_THE_POT.includes(verb)) this.#isPotChanging = true;
    if (verb === "pull") this.#reach = { ...this.reach, bets: [] };
    if (verb === "push") {
      this.#reach = { ...this.reach, pots: this.reach.pots.map((chips, pot) => (pot === Number(number) ? 0 : chips)) };
    }
    this.close();
  }

  /** `isByKey` keeps the hands' names from coming up unasked, since their keys are the seats' too. */
  press(button, isByKey = false) {
    const { verb, gesture = verb, opens, tool } = button.dataset;
    const [, seat] = gesture?.split(" ") ?? [];
    if ("back" in button.dataset) this.close();
    else if (opens) this.reachFor(opens);
    else if ("deals" in button.dataset) this.holdTheDeck(verb);
    else if (tool) this.#tool[tool](button.value);
    else if (verb === "side") this.#pickUp("side", Number(seat));
    else if ("amount" in button.dataset) this.#offerAmounts(verb);
    else if ("goesOn" in button.dataset) this.#offerNames(gesture);
    else this.finish(gesture);
    if (verb === "show" && !isByKey) this.#offerNames(`read ${seat}`);
  }

  /** The calls, the deck, the tray or the pot that is nearest to hand. */
  reachFor(thing) {
    this.close();
    if (thing === "push" && this.#isBehind) return this.#waitingTaps.push(() => this.reachFor(thing));
    if (thing === "deck" && this.tools.dealing?.mayBeShuffled) return this.#pickUp("shuffle");
    if (thing in this.tools) return this.#pickUp(thing);
    const heading = this.box.querySelector(`[data-opens="${thing}"]`).textContent;
    this.#offer(thing, this.lists.ofGestures(thing === "say" ? this.reach.say : WITH_THE_DECK), heading);
  }

  /** Card by card. The dock stays as it is at rest, and each seat that is tapped gets a card. */
  holdTheDeck(verb) {
    if (this.panel.dataset.panel !== "home") return;
    this.#tool = this.tools.dealing;
    this.#tool.hold(verb);
  }

  tapSeat(seat) {
    if (this.#isBehind && !this.#isHoldingTheDeck) return this.#waitingTaps.push(() => this.tapSeat(seat));
    if (this.#tool?.seat) return this.#tool.seat(seat);
    this.close();
    if (this.reach.open.includes(seat) && !this.reach.bets.length) return this.#offerNames(`read ${seat}`);
    const gestures = this.reach.seats[seat] ?? [];
    if (!gestures.length) return;
    this.#pointAt(seat);
    this.#offer("seat", this.lists.ofGestures(gestures), this.#nameOf(seat));
  }

  /** One hand takes in all that lies out. */
  tapBet(seat) {
    const isForTheChips = this.#isHoldingTheDeck && this.reach.bets.includes(seat);
    if (this.#tool?.seat && !isForTheChips) this.#tool.seat(seat);
    else if (this.reach.bets.length) this.finish("pull");
  }

  /** A hand on the pot pulls in what lies out, and otherwise picks the pot up. */
  tapPot(pot) {
    if (this.reach.bets.length) return this.finish("pull");
    if (this.#isBehind) return this.#waitingTaps.push(() => this.tapPot(pot));
    // It may have been divided already.
    if (this.isHoldingAPot && (pot ?? this.#tool.pot) === this.#tool.pot) return;
    this.close();
    this.#pickUp("push", pot);
  }

  offerRemedies(remedies) {
    if (this.#home !== "remedies") this.rulingsCameAt = performance.now();
    this.root.querySelector("[data-panel=remedies] [data-options]").replaceChildren(...this.lists.ofOptions(remedies));
    this.#home = "remedies";
    this.close();
  }

  withdrawRemedies() {
    if (this.#home !== "remedies") return;
    this.#home = "home";
    this.close();
  }

  /** Lights up the way to the gesture that the server has prompted. Null puts it out. */
  pointOut(prompt) {
    this.#prompt = prompt;
    for (const lit of this.box.querySelectorAll("[data-prompted]")) delete lit.dataset.prompted;
    if (!prompt) return;
    const { verb, seat, gesture } = prompt;
    const leadsThere = (button) => `${gesture} `.startsWith(`${button.dataset.gesture ?? button.dataset.verb} `);
    const buttons = [...this.box.querySelectorAll("[data-verb], [data-gesture]")].filter(leadsThere);
    const holder = seat ?? Object.keys(this.reach.seats).find((one) => this.reach.seats[one].includes(gesture));
    const start = Object.keys(BEGINS_AT).find((selector) => BEGINS_AT[selector].includes(verb));
    const ways = holder ? [this.felt.seat(holder)] : start ? this.box.querySelectorAll(start) : [];
    const uses = this.root.querySelectorAll(`:is([data-tool=use], [data-tool=move])[value="${verb}"]`);
    for (const control of [...buttons, ...ways, ...uses]) control.dataset.prompted = "";
    this.tips.explain(holder && !seat ? "raise" : verb);
  }

  get #isHoldingTheDeck() {
    return this.#tool === this.tools.dealing;
  }

  get #isBehind() {
    return this.#isPotChanging && this.box.matches(".awaiting");
  }

  #catchUp() {
    if (this.#isBehind) return;
    this.#isPotChanging = false;
    for (const tap of this.#waitingTaps.splice(0)) tap();
  }

  /** The focus of someone who uses keys goes into a panel, and afterwards back to where it was. */
  #open(name) {
    const focused = document.activeElement;
    const hadFocus = focused.matches("[data-box] :focus-visible");
    const wasInAList = hadFocus && this.panel.dataset.panel !== "home" && this.panel.contains(focused);
    if (hadFocus && !wasInAList) this.#opener = focused;
    for (const panel of this.root.querySelectorAll("[data-panel]")) panel.hidden = panel.dataset.panel !== name;
    if (name === "home") return wasInAList && this.#opener?.focus();
    // A second press of Enter must not give a ruling.
    if (hadFocus) (name === "remedies" ? this.panel : this.panel.querySelector("button:not([data-back])"))?.focus();
  }

  #pickUp(name, value) {
    if (!this.tools[name].pickUp(this, value)) return this.close();
    this.#tool = this.tools[name];
    this.#open(name);
  }

  #offer(kind, buttons, heading) {
    const panel = this.root.querySelector("[data-panel=list]");
    const hadFocus = panel.querySelector(":focus-visible");
    panel.dataset.of = kind;
    panel.setAttribute("aria-label", heading);
    panel.querySelector("[data-heading]").textContent = heading;
    panel.querySelector("[data-options]").replaceChildren(...this.lists.inRows(buttons));
    this.#open("list");
    if (hadFocus) buttons[0].focus();
    if (this.#prompt) this.pointOut(this.#prompt);
  }

  #offerAmounts(verb) {
    const options = this.reach.amounts.map(([amount, label]) => [`${verb} ${amount}`, label]);
    this.#offer("amounts", this.lists.ofOptions(options, "spoken"), this.lists.wordFor(verb));
  }

  /** `soFar` is the reading up to here: "read 3", and in a split game then "read 3 flush". */
  #offerNames(soFar) {
    const [, seat, ...named] = soFar.split(" ");
    const options = this.names[named.length].map(([name, label]) => [`${soFar} ${name}`, label]);
    const buttons = this.lists.ofOptions(options, "spoken");
    if (this.names[named.length + 1]) for (const button of buttons) button.dataset.goesOn = "";
    if (!named.length) buttons.push(...this.lists.ofGestures([`kill ${seat}`]));
    this.#pointAt(seat);
    this.#offer("hands", buttons, this.#nameOf(seat));
  }

  #nameOf(seat) {
    return this.felt.seat(seat).querySelector("[data-seat-name]").textContent.trim().replace(/\.$/, "");
  }

  #pointAt(seat) {
    for (const button of this.felt.element.querySelectorAll("button.seat")) {
      const isPressed = String(button === this.felt.seat(seat));
      if (button.getAttribute("aria-pressed") !== isPressed) button.setAttribute("aria-pressed", isPressed);
    }
  }
}

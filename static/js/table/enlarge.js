// Shows chips large: those that were tapped, or all of them. Where hints are allowed they are cut for counting.

import { element } from "../elements.js";
import { raiseShield } from "../shield.js";
import { onArrival } from "./arrivals.js";

const FULL_STACK = 20;

function heightsByColour(chips) {
  const heights = new Map();
  for (const { dataset } of chips.querySelectorAll(".chip-stack")) {
    heights.set(dataset.colour, (heights.get(dataset.colour) ?? 0) + Number(dataset.height));
  }
  return heights;
}

/** Full stacks stay whole, and the rest are cut to the size given. */
function cut(count, size) {
  const heights = [];
  for (let left = count; left > 0; left -= heights.at(-1)) {
    heights.push(left >= FULL_STACK ? FULL_STACK : Math.min(size, left));
  }
  return heights;
}

function ofOneColour(table, colour, count) {
  const inTray = table.querySelector(`.chip-tray > [data-colour="${colour}"]`);
  const size = inTray && "cuts" in table.dataset ? Number(inTray.dataset.cut) : FULL_STACK;
  const stacks = cut(count, size).map((height) => {
    const stack = element("span", "chip-stack");
    Object.assign(stack.dataset, { colour, height });
    return stack;
  });
  // A bare number under the chips would read as their total.
  const { each } = table.querySelector("[data-enlarge]").dataset;
  const worth = inTray ? each.replace("{value}", () => inTray.textContent.trim()) : "";
  return element("span", "one-colour", element("span", "pile", ...stacks), worth);
}

function enlarged(table, chips) {
  const owner = chips.closest(".seat")?.querySelector("[data-seat-name]").textContent ?? "";
  const total = chips.querySelector(".total")?.textContent;
  const caption = element("figcaption", "", `${owner} ${chips.dataset.name}${total ? `: ${total}` : ""}`);
  const colours = element("div", "", ...[...heightsByColour(chips)].map((one) => ofOneColour(table, ...one)));
  colours.setAttribute("role", "img");
  colours.setAttribute("aria-label", total ?? chips.querySelector(".pile").getAttribute("aria-label"));
  return element("figure", "", caption, colours);
}

function show(table, piles) {
  const button = table.querySelector("[data-enlarge]");
  const figures = element("div", "", ...piles.map((chips) => enlarged(table, chips)));
  const dialog = element("dialog", "enlarged", element("button", "", button.dataset.close), figures);
  dialog.setAttribute("aria-label", button.textContent.trim());
  dialog.addEventListener("click", () => {
    dialog.close();
    // The second half of a double tap must not answer for the seat that lies behind it.
    raiseShield(table);
  });
  dialog.addEventListener("close", () => dialog.remove());
  // A digit must not answer the question that lies behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
  table.dispatchEvent(new CustomEvent("enlarged", { bubbles: true, detail: { closed } }));
}

// On the window, so that it comes after the answer controls, which claim a tap on chips by preventing its default.
addEventListener("click", ({ target, defaultPrevented }) => {
  const table = target.closest(".table");
  if (!table?.querySelector("[data-enlarge]") || defaultPrevented) return;
  if (target.closest("[data-enlarge]")) {
    const everywhere = [".middle", ".in-front", ".behind"].map((part) => `${part} .chips[data-name]:has(.pile)`);
    show(
      table,
      everywhere.flatMap((selector) => [...table.querySelectorAll(selector)]),
    );
  } else if (target.closest(".chips[data-name]") && !target.closest("button, label")) {
    show(table, [target.closest(".chips")]);
  }
});

onArrival("[data-enlarge]", (button) => {
  button.hidden = !button.closest(".table").querySelector(".chips");
});

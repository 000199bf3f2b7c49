// An order is tapped on the seats, typed in a box, or ticked as "All at once". The three always agree.

function partsOf(stage) {
  return {
    box: stage.querySelector("[data-order] [inputmode]"),
    allAtOnce: stage.querySelector("[data-order] [type=checkbox]"),
    seats: stage.querySelectorAll("[data-append]"),
  };
}

function orderIn(box) {
  return box.value.match(/[0-9]/g) ?? [];
}

function followBox({ box, allAtOnce, seats }) {
  if (box.value.trim()) allAtOnce.checked = false;
  for (const seat of seats) seat.setAttribute("aria-pressed", orderIn(box).includes(seat.value));
}

document.addEventListener("click", ({ target }) => {
  const seat = target.closest("[data-append]");
  if (!seat) return;
  const parts = partsOf(seat.closest(".stage"));
  const order = orderIn(parts.box);
  const next = order.includes(seat.value) ? order.filter((number) => number !== seat.value) : [...order, seat.value];
  parts.box.value = next.join(" ");
  followBox(parts);
});

document.addEventListener("input", ({ target }) => {
  if (!target.closest("[data-order]")) return;
  const parts = partsOf(target.closest(".stage"));
  if (target === parts.allAtOnce && target.checked) parts.box.value = "";
  followBox(parts);
});

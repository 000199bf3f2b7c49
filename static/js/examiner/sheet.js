// The examiner's sheet: its fields, whether they are saved, and finishing.

import { enter, entry, form, hasUnsentTaps, onChange, open, part } from "./entries.js";
import "./hand.js";
import { runClock } from "./stopwatch.js";

const fields = [...part("fields").querySelectorAll("input, textarea")];
const points = [...form.querySelectorAll("[data-point]")];
let isClosed = false;
let sending = "saved";

function unmarked() {
  return points.filter((point) => !point.querySelector(":checked"));
}

function isFinished() {
  return Boolean(entry("finish")[0]);
}

function drawField(field) {
  const [value] = entry(field.name);
  if (field.type === "radio" || field.type === "checkbox") field.checked = field.value === value;
  else if (field !== document.activeElement) field.value = value;
}

/** Above the checklist, since only that makes the mark. */
function drawFaultedActs() {
  const items = [...form.querySelectorAll("[data-step] :checked")].map((box) => {
    const item = document.createElement("li");
    const act = document.getElementById(box.getAttribute("aria-describedby"));
    item.textContent = [...act.querySelectorAll(":scope > :is(span, q)")].map((line) => line.textContent).join(" · ");
    return item;
  });
  part("faulted")
    .querySelector("ul")
    .replaceChildren(...items);
  part("faulted").hidden = items.length === 0;
}

function drawStatus() {
  const status = part("status");
  const text = isClosed ? "" : status.dataset[sending === "waiting" && isFinished() ? "finished" : sending];
  if (status.textContent !== text) status.textContent = text;
  status.classList.toggle("unsent", sending === "waiting");
}

function draw() {
  fields.forEach(drawField);
  drawFaultedActs();
  drawStatus();
  part("marked").textContent = `${points.length - unmarked().length}/${points.length}`;
  part("pass-the-rest").hidden = unmarked().length === 0;
  part("fields").disabled = isClosed || isFinished();
}

function refuse(text) {
  part("refusal").textContent = text;
  part("refusal").hidden = !text;
}

form.addEventListener("input", ({ target }) => {
  refuse("");
  enter(target.name, target.type === "checkbox" && !target.checked ? "" : target.value);
});

part("pass-the-rest").addEventListener("click", () => {
  refuse("");
  for (const point of unmarked()) enter(point.querySelector("[type=radio]").name, "pass");
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const [first] = unmarked();
  if (first) {
    form.classList.add("incomplete");
    refuse(event.submitter.dataset.unmarked);
    first.scrollIntoView({ block: "center" });
    return;
  }
  runClock(false);
  enter("finish", "yes");
});

// Without a connection the page would not load again.
addEventListener("beforeunload", (event) => {
  if (sending === "waiting" && hasUnsentTaps()) event.preventDefault();
});

onChange(draw);
part("dock").hidden = false;
open({
  onState(state) {
    sending = state;
    drawStatus();
  },
  onReply(reply) {
    isClosed = !reply || Boolean(reply.onward);
    draw();
    if (reply?.refusal) refuse(reply.refusal);
    if (reply?.onward) location.replace(reply.onward);
  },
});

// Answering by tap or key, and the clocks. The forms work without any of this.

const answerForm = () => document.querySelector("form[data-answer]");

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = event.target;
  if (event.key === "Enter") {
    // A held key must not race through the questions.
    if (event.repeat) return event.preventDefault();
    if (target.closest("a, button, summary, textarea, select")) return;
    const onward = document.querySelector("[data-enter]:not(.preview *)");
    // Left to itself, the browser would press the form's first button, which is a seat.
    if (onward || target.closest("form[data-answer]")) event.preventDefault();
    onward?.click();
  } else if (/^[0-9]$/.test(event.key) && !event.repeat && !target.matches("input:not([type=radio], [type=checkbox]), textarea, select")) {
    const form = answerForm();
    const box = form?.querySelector("[data-first]");
    if (box && !box.value) return box.focus();
    const control = form?.querySelector(`[data-key="${event.key}"]`);
    if (control?.matches("input")) control.focus();
    control?.click();
  }
});

document.addEventListener("click", ({ target }) => {
  const seat = target.closest("[data-append]");
  if (seat?.form) {
    const [box, allAtOnce] = seat.form.elements[seat.dataset.append];
    const order = box.value.match(/[0-9]/g) ?? [];
    const without = order.filter((number) => number !== seat.value);
    box.value = (without.length < order.length ? without : [...order, seat.value]).join(" ");
    allAtOnce.checked = false;
    seat.classList.toggle("chosen", without.length === order.length);
  }
  const fill = target.closest("[data-fill]");
  for (const box of fill?.closest("fieldset").querySelectorAll("input") ?? []) {
    box.value = box.name === fill.dataset.fill ? fill.value : "";
  }
});

// "None" and the other ticks of its group rule each other out.
document.addEventListener("change", ({ target }) => {
  if (!target.matches(".options [type=checkbox]:checked")) return;
  for (const other of target.closest(".options").querySelectorAll("[type=checkbox]")) {
    if ((other.value === "none") !== (target.value === "none")) other.checked = false;
  }
});

// Time with the question in view. It is kept across a reload, and stops while the tab is hidden.
let watched = { id: "", total: 0 };
let visibleSince = null;

function bankTime() {
  if (visibleSince !== null) watched.total += performance.now() - visibleSince;
  visibleSince = document.hidden ? null : performance.now();
  try {
    sessionStorage.setItem("watched", JSON.stringify(watched));
  } catch {
    // Storage may be switched off; a reload then restarts the count.
  }
}

function watchQuestion() {
  const id = answerForm()?.dataset.answer;
  if (!id || id === watched.id) return;
  let earlier = null;
  try {
    earlier = JSON.parse(sessionStorage.getItem("watched"));
  } catch {
    // As above.
  }
  watched = earlier?.id === id ? earlier : { id, total: 0 };
  visibleSince = document.hidden ? null : performance.now();
}

for (const name of ["visibilitychange", "pagehide"]) addEventListener(name, () => watched.id && bankTime());
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (!detail.elt.dataset.answer) return;
  bankTime();
  detail.parameters.visible = Math.round(watched.total);
});

function clockFace(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

// The server says how long is left, so the device's own idea of the time does not matter.
function tick() {
  const clock = document.querySelector("[data-left]");
  if (!clock) return;
  clock.endsAt ??= Date.now() + Number(clock.dataset.left);
  const left = clock.endsAt - Date.now();
  clock.textContent = clockFace(left);
  if (left < -300 && navigator.onLine && !clock.expired) {
    clock.expired = true;
    location.assign(clock.dataset.then);
  }
}

function begin() {
  watchQuestion();
  tick();
}

document.addEventListener("htmx:afterSwap", begin);
setInterval(tick, 250);
begin();

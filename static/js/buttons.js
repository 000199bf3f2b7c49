// Buttons that ask first, print or select, and plain forms that must not be sent twice.

const DOUBLE_TAP_MS = 1500;
const sentAt = new WeakMap();

document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (event.target.closest("[data-print]")) window.print();
  event.target.closest("[data-select]")?.select();
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (performance.now() - sentAt.get(form) < DOUBLE_TAP_MS) event.preventDefault();
  else sentAt.set(form, performance.now());
});

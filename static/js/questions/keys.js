// Answering from the keyboard: a digit or a letter picks an option or a seat, and Enter answers or goes on.

function pressEnter(event) {
  if (event.repeat) {
    // A held key must not race through the questions.
    event.preventDefault();
    return;
  }
  if (event.target.closest("a, button, summary, textarea, select")) return;
  const onward = document.querySelector("[data-enter]:not(.preview *, .paper *)");
  // Left to itself, the browser would press the form's first button, which is a seat.
  if (onward || event.target.closest("form[data-answer]")) event.preventDefault();
  onward?.click();
}

function pressShortcut(event) {
  const form = document.querySelector("form[data-answer]");
  const isTyping = event.target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
  if (!form || isTyping || event.repeat) return;
  const box = form.querySelector("[data-first]:not(details:not([open]) *)");
  if (box && !box.value && /[0-9]/.test(event.key)) {
    box.focus();
    return;
  }
  const control = form.querySelector(`[data-key="${event.key.toUpperCase()}"]`);
  if (control?.matches("input")) control.focus();
  control?.click();
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Enter") pressEnter(event);
  else if (/^[0-9a-z]$/i.test(event.key)) pressShortcut(event);
});

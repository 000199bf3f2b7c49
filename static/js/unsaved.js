// Asks before a page is left with typing that its form has not saved.
// The form has `data-unsaved`, with a value if it already holds such typing when it is drawn.

document.addEventListener("input", ({ target }) => {
  if (target.form?.hasAttribute("data-unsaved")) target.form.dataset.unsaved = "yes";
});

document.addEventListener("submit", ({ target }) => {
  if (target.hasAttribute("data-unsaved")) target.dataset.unsaved = "";
});

window.addEventListener("beforeunload", (event) => {
  if (document.querySelector('[data-unsaved="yes"]')) event.preventDefault();
});

// What opens over a question or under its feedback: it comes into view, and gets out of the way again.

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target.matches(".focused .panel details.fold[open]")) target.scrollIntoView({ block: "nearest" });
  },
  { capture: true },
);

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") document.querySelector(".run details[open]")?.removeAttribute("open");
});

// The message about an unfinished answer lies over the table, which is needed to finish it.
document.addEventListener("pointerdown", ({ target }) => {
  if (!target.matches(".shield")) target.closest(".fitted")?.querySelector(".answer-form > .error")?.remove();
});

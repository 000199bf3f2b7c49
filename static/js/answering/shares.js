// "All of it" gives one player the whole pot, and the others nothing.

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-fill]");
  if (!button) return;
  for (const box of button.closest("fieldset").querySelectorAll("input")) {
    box.value = box.name === button.dataset.fill ? button.value : "";
  }
});

// "None" and the other ticks of its group rule each other out.

document.addEventListener("change", ({ target }) => {
  if (!target.matches(".options [type=checkbox]:checked")) return;
  for (const other of target.closest(".options").querySelectorAll("[type=checkbox]")) {
    if ((other.value === "none") !== (target.value === "none")) other.checked = false;
  }
});

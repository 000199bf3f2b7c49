// Opens the folded explanations for as long as a page is being printed.

let opened = [];

addEventListener("beforeprint", () => {
  opened.push(...document.querySelectorAll("details.fold:not([open])"));
  for (const fold of opened) fold.open = true;
});

addEventListener("afterprint", () => {
  for (const fold of opened) fold.open = false;
  opened = [];
});

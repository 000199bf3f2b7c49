// Lets a password be seen as it is typed. Without this script the buttons stay hidden.

function show(button, shown) {
  button.parentElement.querySelector("input").type = shown ? "text" : "password";
  button.setAttribute("aria-pressed", shown);
}

for (const button of document.querySelectorAll("[data-show-password]")) {
  button.hidden = false;
  button.addEventListener("click", () => show(button, button.getAttribute("aria-pressed") === "false"));
  // A browser would keep what a text box sends among its suggestions.
  button.form.addEventListener("submit", () => show(button, false));
}

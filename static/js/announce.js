// Tells a screen reader what a new part of the page says, and moves the focus into it.

export function announce(part) {
  part.querySelector("[data-focus]")?.focus({ preventScroll: true });
  const news = [...part.querySelectorAll("[data-announce]")];
  document.getElementById("announcer").textContent = news
    .map((one) => one.textContent)
    .join(" ")
    .replace(/\s+/g, " ");
}

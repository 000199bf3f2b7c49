// Keeps keys off what has only just appeared, for as long as the shield in stage.css keeps taps off it.

const PRESSES = /^([0-9a-z]|Enter| )$/i;

/** For a page with no question on it, which brings no shield of its own. */
export function raiseShield(part) {
  const shield = document.createElement("div");
  shield.className = "shield";
  part.append(shield);
}

function isShielded() {
  return [...document.querySelectorAll(".shield")].some((shield) => shield.getAnimations().length > 0);
}

addEventListener(
  "keydown",
  (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !PRESSES.test(event.key) || !isShielded()) return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);

// Sends the marks that an examiner's sheet left on this device, and fills in components/waiting_marks.html.

import { account, listStored, stored, UNSENT_MARKS } from "../storage.js";
import { UnsentTaps } from "./unsent_taps.js";

const signs = document.getElementById("waiting-marks");
const wasClosed = stored("sessionStorage", "closed-waiting-marks");
// A try's own sheet sends its taps itself.
const openTry = document.getElementById("sheet")?.dataset.try;
// The tries that are being sent, or whose refusal has not been dismissed.
const underWay = new Set();

function waitingTries() {
  return listStored("localStorage").filter(({ kind }) => kind === UNSENT_MARKS);
}

function newSign() {
  return signs.appendChild(signs.querySelector("template").content.firstElementChild.cloneNode(true));
}

function say(sign, state, reason = "") {
  sign.dataset.state = state;
  sign.querySelector("p").textContent = `${signs.dataset[state]} ${reason}`;
}

function offerToClose(sign, onClose) {
  const button = sign.querySelector("button");
  button.hidden = false;
  button.addEventListener("click", () => {
    onClose();
    sign.remove();
  });
}

async function send(name) {
  const unsent = new UnsentTaps(name);
  if (!unsent.address) return;
  underWay.add(name);
  const sign = newSign();
  sign.querySelector("a").href = unsent.address;
  say(sign, "waiting");

  const token = signs.querySelector("[name=csrfmiddlewaretoken]").value;
  const { sent, saved } = await unsent.send(token, ({ status }) => {
    say(sign, status === 401 || status === 403 ? "signedOut" : "waiting");
  });
  const forget = () => {
    unsent.forget(sent);
    underWay.delete(name);
  };
  if (saved && !saved.refusal) {
    forget();
    say(sign, "sent");
  } else {
    // They are kept until this has been read, since the page may be left at any moment.
    say(sign, "refused", saved?.refusal ?? signs.dataset.tooLate);
    offerToClose(sign, forget);
  }
}

function sendOwnMarks() {
  if (document.hidden) return;
  for (const { owner, name } of waitingTries()) {
    if (owner === account && name !== openTry && !underWay.has(name)) send(name);
  }
}

function remindToSignIn() {
  if (waitingTries().length === 0 || wasClosed.read()) return;
  const sign = newSign();
  sign.querySelector("a").remove();
  say(sign, "signedOut");
  offerToClose(sign, () => wasClosed.write(true));
}

if (account) {
  // A sheet in another tab may have been closed meanwhile.
  document.addEventListener("visibilitychange", sendOwnMarks);
  sendOwnMarks();
} else {
  remindToSignIn();
}

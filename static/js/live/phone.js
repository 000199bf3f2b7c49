// A trainee's phone: it answers, and says what became of the answer.

import { announce } from "../announce.js";
import { fit } from "../questions/fit.js";
import { fetchState, follow } from "./connection.js";
import { Outbox } from "./outbox.js";
import { part, presentFrame, receive, room, setExtraTime } from "./room.js";

// A whole room must not ask at the same moment.
const SPREAD_MS = 1000;

const form = part("answer");
const outbox = new Outbox(form, { onChange: paint, onSaved });

// What the server last said of this phone, and about which round.
let mine = { round: shownRound(), html: part("mine").innerHTML, isSaved: part("frame").disabled };
// The reply to an answer whose question had gone by the time it was saved.
let lateReply = null;
let painted = null;

function shownRound() {
  return presentFrame().round ?? Number(part("frame").querySelector("[name=round]")?.value ?? 0);
}

function onSaved(round, html) {
  if (round === shownRound()) mine = { round, html, isSaved: true };
  else lateReply = { round, html };
}

function onMessage(message) {
  if (message.frame?.removed.includes(Number(room.dataset.me))) {
    location.reload();
    return;
  }
  const before = presentFrame().version;
  receive(message);
  const { version, round } = presentFrame();
  if ("about" in message && message.frame.version === version && message.about === round) {
    takeOwnState(message);
  } else if (version > before || "about" in message) {
    // The frame is the same for everyone. This phone's verdict, score and extra time come apart.
    setTimeout(fetchState, Math.random() * SPREAD_MS);
  }
  // The outcome of an answer stays through the next question, but no longer.
  if (round > outbox.answer?.round + 1 && outbox.answer.refusal) outbox.clear();
  if (round > lateReply?.round + 1) lateReply = null;
  outbox.retryIfRefused();
  paint();
}

function takeOwnState({ about, mine: html, saved, extra }) {
  setExtraTime(extra);
  // It was read before the answer that has since been saved.
  if (mine.round === about && mine.isSaved && !saved) return;
  mine = { round: about, html, isSaved: saved };
  if (saved && outbox.answer?.round === about) outbox.clear();
}

function paragraph(className, text) {
  return Object.assign(document.createElement("p"), { className, textContent: text });
}

function fromServer(html) {
  return Object.assign(document.createElement("div"), { innerHTML: html });
}

/** An answer that was only unfinished is forgotten with its question. */
function heldAnswer(round) {
  const { answer } = outbox;
  return answer?.fields || answer?.round === round ? answer : null;
}

function notes(round) {
  const answer = heldAnswer(round);
  const shown = [];
  if (lateReply || (answer && answer.round !== round)) shown.push(paragraph("kicker", room.dataset.earlier));
  if (lateReply) shown.push(fromServer(lateReply.html));
  if (answer?.refusal) shown.push(paragraph("note error", answer.refusal));
  else if (answer) shown.push(paragraph("note warning", room.dataset.sending));
  if (mine.round === round) shown.push(fromServer(mine.html));
  return shown;
}

function paint() {
  const round = shownRound();
  const isOpen = (presentFrame().state ?? "open") === "open";
  const isSending = outbox.answer?.round === round && !outbox.answer.refusal;
  const wasDisabled = part("frame").disabled;
  part("frame").disabled = !isOpen || isSending || (mine.round === round && mine.isSaved);
  // A screen reader would read the same words again each time that they were put in.
  const shown = notes(round);
  const words = shown.map((note) => note.outerHTML).join("");
  if (words !== painted) part("mine").replaceChildren(...shown);
  // A question is drawn before its controls and this phone's notes are, and they take room from its table.
  const isWaiting = part("frame").disabled && !part("frame").querySelector(".answered");
  if (!isWaiting && (words !== painted || wasDisabled !== part("frame").disabled)) fit();
  painted = words;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (part("frame").disabled) return;
  const fields = new URLSearchParams(new FormData(form));
  // FormData takes the pressed button only from Safari 16.4 and Chrome 112.
  if (event.submitter?.name) fields.append(event.submitter.name, event.submitter.value);
  lateReply = null;
  outbox.post(fields);
});

document.body.addEventListener("live:drawn", () => {
  announce(part("frame"));
  scrollTo(0, 0);
});

outbox.restore();
follow(onMessage);

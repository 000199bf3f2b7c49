// Keeps a phone, the console or the projector in step with a live class.
// Frames come by stream. The whole state is fetched on waking, and whenever the stream is quiet.

const room = document.querySelector("[data-room]");
const part = (name) => room.querySelector(`[data-${name}]`);
const isPhone = "me" in room.dataset;
const QUIET_MS = 12000;

let frame = { version: -1 };
let clockOffset = 0; // the server's time, less performance.now()
let extraTime = 0;
let savedRound = 0;
let unsent = null; // the answer that is being sent, until the server has it
let stream = null;
let heardAt = -Infinity;
let fetching = false;
let stale = true;

function receive(message) {
  if (message.tally) part("tally").textContent = message.tally;
  if (!message.frame) return;
  clockOffset = message.now - performance.now();
  if (message.frame.version > frame.version) show(message.frame);
  if (!isPhone || message.about !== frame.round || message.frame.version !== frame.version) return;
  extraTime = message.extra;
  if (message.saved) savedRound = message.about;
  if (message.saved || frame.state !== "open") part("mine").innerHTML = message.mine;
  paint();
}

function show(next) {
  const previous = frame;
  frame = next;
  if (next.removed.includes(Number(room.dataset.me))) return location.reload();
  // The page came with this round's form, and the reader may have begun on it.
  const alreadyThere = previous.version < 0 && next.state === "open" && part("frame").querySelector("[name=round]")?.value == next.round;
  if (next.scene !== previous.scene && !alreadyThere) {
    part("frame").innerHTML = next.html;
    if (isPhone) {
      if (next.round !== previous.round) part("mine").replaceChildren();
      announce(part("frame"));
      scrollTo(0, 0);
    }
  }
  // The frame is the same for everyone. How this phone did comes apart, and not from all phones at once.
  if (isPhone && next.state === "revealed") setTimeout(() => (stale = true), Math.random() * 1000);
  document.body.dispatchEvent(new Event("live:changed"));
  fitProjector();
  paint();
}

// As large as will fit, since nobody can scroll a wall.
function fitProjector() {
  if (!document.body.matches(".projector")) return;
  for (let fit = 1.4; fit > 0.5; fit -= 0.05) {
    room.style.setProperty("--fit", fit);
    if (document.documentElement.scrollHeight <= innerHeight) break;
  }
}

function paint() {
  const deadline = frame.deadline && frame.deadline + (frame.seconds ?? 0) * extraTime * 10;
  const left = deadline ? deadline - (frame.paused ?? performance.now() + clockOffset) : null;
  const time = left === null ? "" : left <= 0 ? room.dataset.over : clockFace(left);
  part("clock").textContent = frame.paused ? `${room.dataset.paused} ${time}` : time;
  if (isPhone && frame.version >= 0) {
    part("frame").disabled = frame.state !== "open" || savedRound === frame.round || unsent?.get("round") == frame.round;
  }
}

async function call(url, options) {
  const response = await fetch(url, { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(8000), ...options });
  if (response.status >= 500) throw new Error(response.statusText);
  part("connection").textContent = "";
  return response;
}

async function fetchState() {
  fetching = true;
  stale = false;
  try {
    const response = await call(`${room.dataset.state}?version=${frame.version}`);
    if (response.ok) receive(await response.json());
    else showRefusal(response.status, await response.text());
  } catch {
    part("connection").textContent = room.dataset.offline;
    stale = true;
  }
  fetching = false;
}

async function send(form, answer) {
  const round = Number(answer.get("round"));
  unsent = answer;
  part("mine").replaceChildren(Object.assign(document.createElement("p"), { className: "note warning", textContent: room.dataset.sending }));
  paint();
  while (unsent === answer) {
    try {
      const response = await call(form.action, { method: "POST", body: answer });
      const html = await response.text();
      if (unsent === answer) unsent = null;
      if (response.ok) savedRound = Math.max(savedRound, round);
      if (![200, 409, 422].includes(response.status)) showRefusal(response.status, html);
      else if (round === frame.round) part("mine").innerHTML = html;
    } catch {
      // The server keeps only the first answer, so sending it again is safe.
      part("connection").textContent = room.dataset.offline;
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
  paint();
}

function listen() {
  stream?.close();
  stream = null;
  heardAt = -Infinity;
  // A browser allows six connections to a host, so a hidden tab gives its own up.
  if (document.hidden) return;
  stream = new EventSource(room.dataset.stream);
  stream.openedAt = performance.now();
  stream.onmessage = ({ data }) => {
    heardAt = performance.now();
    receive(JSON.parse(data));
  };
  stream.onerror = () => (heardAt = -Infinity);
}

function wake() {
  listen();
  if (!document.hidden) fetchState();
}

room.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-answer]")) return;
  event.preventDefault();
  if (!part("frame").disabled) send(event.target, new URLSearchParams(new FormData(event.target, event.submitter)));
});

// After a press the buttons change under the finger, and the second half of a double tap must not land on the next.
let pressedAt = -Infinity;
room.addEventListener("click", (event) => {
  if (!event.target.closest("[name=press]")) return;
  if (performance.now() - pressedAt < 600) event.preventDefault(), event.stopPropagation();
  else pressedAt = performance.now();
}, true);

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("resize", fitProjector);
setInterval(paint, 200);
setInterval(() => {
  if (document.hidden || fetching) return;
  const quiet = performance.now() - heardAt > QUIET_MS;
  if (quiet && performance.now() - (stream?.openedAt ?? -Infinity) > QUIET_MS) listen();
  if (quiet || stale || !isPhone) fetchState();
}, 1000);
wake();

// Keeps a page in step with its live class.
// Frames come by stream. The whole state is fetched on waking, and whenever the stream is quiet.

import { hideBanner, showRefusal } from "../error_banner.js";
import { isOutage, request } from "../server.js";
import { part, presentFrame, room } from "./room.js";

const QUIET_MS = 12000; // the server's heartbeat comes every five seconds

let onMessage = null;
let stream = null;
let openedAt = -Infinity;
let heardAt = -Infinity;
let isFetching = false;
let isStale = true;
let wasRefused = false;

/** Says whether the server could be reached for this reply. */
export function showConnection(reply) {
  const isDown = isOutage(reply);
  const isBack = !isDown && part("connection").textContent;
  part("connection").textContent = isDown ? room.dataset.offline : "";
  if (isBack) document.body.dispatchEvent(new Event("live:changed"));
  // Asking for the state again is what finds out that the server is back.
  if (isDown) isStale = true;
}

export async function fetchState() {
  isStale = isFetching;
  if (isFetching) return;
  isFetching = true;
  const reply = await request(`${room.dataset.state}?version=${presentFrame().version}`);
  isFetching = false;
  showConnection(reply);
  if (isOutage(reply)) return;
  if (reply.status !== 200) showRefusal(reply);
  else if (wasRefused) hideBanner();
  wasRefused = reply.status !== 200;
  if (!wasRefused) onMessage(JSON.parse(reply.text));
}

function listen() {
  stream?.close();
  heardAt = -Infinity;
  // A browser allows six connections to a host, so a hidden tab gives its own up.
  if (document.hidden) return;
  openedAt = performance.now();
  stream = new EventSource(room.dataset.stream);
  stream.onmessage = ({ data }) => {
    heardAt = performance.now();
    onMessage(JSON.parse(data));
  };
  stream.onerror = () => {
    heardAt = -Infinity;
  };
}

function wake() {
  listen();
  if (!document.hidden) fetchState();
}

/** With `polls`, the state is fetched every second even while the stream works, since it holds the tally. */
export function follow(receiver, { polls = false } = {}) {
  onMessage = receiver;
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  setInterval(() => {
    if (document.hidden || isFetching) return;
    const isQuiet = performance.now() - heardAt > QUIET_MS;
    if (isQuiet && performance.now() - openedAt > QUIET_MS) listen();
    if (isQuiet || isStale || polls) fetchState();
  }, 1000);
  wake();
}

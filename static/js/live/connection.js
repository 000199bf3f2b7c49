// Keeps a page in step with its live class.
// Frames come by stream. The whole state is fetched on waking, and whenever the stream is quiet.

import { hideTrouble, showRefusal } from "../trouble.js";
import { part, presentFrame, room } from "./room.js";

const QUIET_MS = 12000; // the server's heartbeat comes every five seconds
const TIMEOUT_MS = 8000;

let onMessage = null;
let stream = null;
let openedAt = -Infinity;
let heardAt = -Infinity;
let isFetching = false;
let isStale = true;
let wasRefused = false;

/** Returns the reply's status and text, or null if the server cannot be reached. */
export async function request(url, options = {}) {
  let reply = null;
  try {
    const headers = { "HX-Request": "true" };
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
    if (response.status < 500) reply = { status: response.status, text: await response.text() };
  } catch {
    // Said below, as a failing server is.
  }
  const isBack = reply && part("connection").textContent;
  part("connection").textContent = reply ? "" : room.dataset.offline;
  if (isBack) document.body.dispatchEvent(new Event("live:changed"));
  // Asking for the state again is what finds out that the server is back.
  if (!reply) isStale = true;
  return reply;
}

export async function fetchState() {
  isStale = isFetching;
  if (isFetching) return;
  isFetching = true;
  const reply = await request(`${room.dataset.state}?version=${presentFrame().version}`);
  isFetching = false;
  if (!reply) return;
  if (reply.status !== 200) showRefusal(reply.status, reply.text);
  else if (wasRefused) hideTrouble();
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

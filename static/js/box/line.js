// Sends a message until the server has answered it. Each names its turn, so one that arrives twice counts once.

import { hideTrouble, showRefusal } from "../trouble.js";

const OUTAGES = [502, 503, 504];
const PATIENCE_MS = 8000;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 3000;

async function post(form, message) {
  const body = new URLSearchParams([...new FormData(form), ...Object.entries(message)]);
  // As htmx, so that one who is signed out is told so and not redirected.
  const options = { method: "POST", body, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(PATIENCE_MS) };
  try {
    const response = await fetch(form.action, options);
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: OUTAGES[0], text: "" };
  }
}

/** The reply, or null if the server refused. The banner says why. */
export async function send(form, message) {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const { status, text } = await post(form, message);
    if (status === 200) {
      hideTrouble();
      return JSON.parse(text);
    }
    showRefusal(status, text);
    if (!OUTAGES.includes(status)) return null;
    await new Promise((again) => setTimeout(again, wait));
  }
}

// Requests that scripts make, and the one loop that sends a message again until the server has answered it.

// tutor/site/own_replies.py sets it. A Wi-Fi sign-in page or a proxy may answer with any status, but not with this.
export const OWN_HEADER = "Stud-Tutor";

const NO_REPLY = { status: 503, text: "" };
const TIMEOUT_MS = 8000;
const FIRST_WAIT_MS = 400;
const LONGEST_WAIT_MS = 2000;

export function isOutage({ status }) {
  return status >= 500;
}

/** The reply's status and text. No reply, or one from anything but the server, is given as an outage. */
export async function request(address, options = {}) {
  try {
    const response = await fetch(address, {
      // As htmx, so that one who is signed out is told so and not redirected.
      headers: { "HX-Request": "true" },
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...options,
    });
    if (!response.headers.has(OWN_HEADER)) return NO_REPLY;
    return { status: response.status, text: await response.text() };
  } catch {
    return NO_REPLY;
  }
}

/**
 * Posts until a reply is final, and returns that reply. The message must be safe to receive twice.
 * `body` is called for each try. If it gives null, the message is no longer wanted, and the result is null.
 */
export async function deliver(address, { body, onFailure, isFinal = (reply) => !isOutage(reply) }) {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const fields = body();
    if (!fields) return null;
    const reply = await request(address, { method: "POST", body: fields });
    if (isFinal(reply)) return reply;
    onFailure(reply);
    await new Promise((again) => setTimeout(again, wait));
  }
}

// Tells the server what the dealer did. Each message names its turn, so one that arrives twice counts once.

import { hideBanner, showRefusal } from "../error_banner.js";
import { deliver } from "../server.js";

/** The reply, or null if the server refused. The banner says why. */
export async function send(form, message) {
  const reply = await deliver(form.action, {
    body: () => new URLSearchParams([...new FormData(form), ...Object.entries(message)]),
    onFailure: showRefusal,
  });
  if (reply.status !== 200) {
    showRefusal(reply);
    return null;
  }
  hideBanner();
  return JSON.parse(reply.text);
}

// The banner that says why a request failed. One about an outage goes when the outage does.

import { OWN_HEADER, request } from "./server.js";

const OUTAGES = [502, 503, 504];
const PROBE_MS = 3000;

const banner = document.getElementById("error-banner");
let probe = null;

function show(text, { isSignedOut = false, isOutage = false, isRetried = false }) {
  const words = banner.querySelector("p");
  // Or a screen reader would read it out again at every try.
  if (banner.hidden || words.textContent !== text) words.textContent = text;
  const signIn = banner.querySelector("[data-sign-in]");
  signIn.search = new URLSearchParams({ next: location.pathname });
  signIn.hidden = !isSignedOut;
  // A reload would lose what is waiting to be sent.
  banner.querySelector("[data-reload]").hidden = isRetried;
  banner.hidden = false;
  clearInterval(probe);
  probe = isOutage ? setInterval(hideIfServed, PROBE_MS) : null;
}

export function hideBanner() {
  banner.hidden = true;
  clearInterval(probe);
  probe = null;
}

async function hideIfServed() {
  const asking = probe;
  const { status } = await request(banner.dataset.health, { cache: "no-store" });
  if (status === 200 && probe === asking) hideBanner();
}

function showOutage() {
  show(banner.dataset.offline, { isOutage: true });
}

/** The `title` and `text` of the server's error page. Null for a proxy's own page, which says nothing that would help. */
export function causeOf(html) {
  const said = new DOMParser().parseFromString(html, "text/html").querySelector("[data-error-cause]");
  const [title, text] = [...(said?.children ?? [])].map((part) => part.textContent);
  return said && { title, text };
}

/** For a message that will be sent again without anyone's help. `promise` says so, and the sender hides the banner. */
export function showRetry({ text: html }, promise) {
  show(`${causeOf(html)?.title ?? banner.dataset.unreachable}. ${promise}`, { isRetried: true });
}

/** Shows what the server's error page says, and returns it. */
export function showRefusal({ status, text: html }) {
  const said = causeOf(html);
  const text = said ? `${said.title}. ${said.text}` : banner.dataset.offline;
  show(text, { isSignedOut: status === 401 || status === 403, isOutage: !said || OUTAGES.includes(status) });
  return text;
}

// A Wi-Fi sign-in page must not take the place of the question and its answer.
document.addEventListener("htmx:beforeSwap", (event) => {
  if (event.detail.xhr.getResponseHeader(OWN_HEADER)) return;
  event.preventDefault();
  showOutage();
});
document.addEventListener("htmx:sendError", showOutage);
document.addEventListener("htmx:timeout", showOutage);
document.addEventListener("htmx:responseError", ({ detail }) =>
  showRefusal({ status: detail.xhr.status, text: detail.xhr.responseText }),
);
document.addEventListener("htmx:afterSwap", hideBanner);

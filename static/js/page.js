// What every page does: tells the server its time zone, shows trouble, and keeps a screen reader informed.

if (!document.cookie.includes("zone=")) {
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone}; path=/; samesite=lax${secure}`;
}

const trouble = document.getElementById("trouble");

function showTrouble(text, signedOut = false) {
  trouble.querySelector("p").textContent = text;
  const signIn = trouble.querySelector("[data-sign-in]");
  signIn.search = new URLSearchParams({ next: location.pathname });
  signIn.hidden = !signedOut;
  trouble.hidden = false;
}

function showRefusal(status, html) {
  const said = new DOMParser().parseFromString(html, "text/html").querySelector("[data-trouble]");
  const text = said ? [...said.children].map((part) => part.textContent).join(". ") : trouble.dataset.offline;
  showTrouble(text, status === 401 || status === 403);
}

function announce(part) {
  part.querySelector("[data-focus]")?.focus({ preventScroll: true });
  const news = [...part.querySelectorAll("[data-announce]")];
  document.getElementById("announcer").textContent = news.map((one) => one.innerText).join(" ");
  part.querySelector(".error[data-announce], [data-in-view]")?.scrollIntoView({ block: "nearest" });
}

for (const name of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, () => showTrouble(trouble.dataset.offline));
}
document.addEventListener("htmx:responseError", ({ detail }) => showRefusal(detail.xhr.status, detail.xhr.responseText));
document.addEventListener("htmx:afterSwap", ({ detail }) => {
  trouble.hidden = true;
  if (detail.target.id === "main") announce(detail.target);
});

document.addEventListener("click", (event) => {
  const target = event.target;
  const question = target.closest("[data-confirm]")?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
  if (target.closest("[data-print]")) window.print();
  target.closest("[data-select]")?.select();
});

// A double tap on a plain form would otherwise make two of whatever it makes.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (performance.now() - Number(form.dataset.sentAt) < 1500) event.preventDefault();
  else form.dataset.sentAt = performance.now();
});

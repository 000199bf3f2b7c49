// Shows that a slow link or form is under way. It fills in components/under_way.html.
// data-long-work="download" marks one that gives a file, and data-long-work="page" one that leads to a page.

const KEEP_FILE_MILLISECONDS = 60_000;

// The downloads under way, by address. Aborting one closes its connection, which stops the server's work.
const downloads = new Map();

function show(id, shown) {
  const part = document.getElementById(id);
  if (!part) return;
  part.hidden = !shown;
  if (shown) part.scrollIntoView({ block: "nearest" });
}

function showUnderWay({ canCancel }) {
  document.querySelector("#under-way button").hidden = !canCancel;
  show("download-failed", false);
  show("under-way", true);
}

function showFailure(html) {
  const cause = new DOMParser().parseFromString(html, "text/html").querySelector("[data-error-cause]");
  const sentences = [...(cause?.children ?? [])].map((part) => part.textContent.trim());
  document.querySelector("#download-failed [data-cause]").textContent = sentences.join(". ");
  show("download-failed", true);
}

function fileName(disposition) {
  const encoded = disposition.match(/filename\*=utf-8''([^;]+)/i);
  return encoded ? decodeURIComponent(encoded[1]) : (disposition.match(/filename="([^"]+)"/)?.[1] ?? "");
}

function save(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MILLISECONDS);
}

async function receive(response) {
  const disposition = response.headers.get("Content-Disposition");
  if (disposition) {
    save(await response.blob(), fileName(disposition));
  } else if (response.redirected) {
    // They have been signed out, and this page will ask them to sign in.
    location.reload();
  } else {
    showFailure(await response.text());
  }
}

async function download(address, options = {}) {
  if (downloads.has(address)) return;
  const controller = new AbortController();
  downloads.set(address, controller);
  showUnderWay({ canCancel: true });
  try {
    await receive(await fetch(address, { ...options, signal: controller.signal }));
  } catch {
    if (!controller.signal.aborted) showFailure("");
  } finally {
    downloads.delete(address);
    if (downloads.size === 0) show("under-way", false);
  }
}

function cancelDownloads() {
  for (const controller of downloads.values()) controller.abort();
}

function begin(event, kind, startDownload) {
  if (event.defaultPrevented) return;
  if (kind === "page") showUnderWay({ canCancel: false });
  if (kind === "download") {
    event.preventDefault();
    startDownload();
  }
}

// On the window, so that a question that the document asks first ("Are you sure?") has had its answer.
window.addEventListener("click", (event) => {
  if (event.target.closest("#under-way button")) cancelDownloads();
  const link = event.target.closest("a[data-long-work]");
  const inAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey || link?.target === "_blank";
  if (link && !inAnotherTab) begin(event, link.dataset.longWork, () => download(link.href));
});

window.addEventListener("submit", (event) => {
  const form = event.target;
  const kind = event.submitter?.dataset.longWork ?? form.dataset.longWork;
  begin(event, kind, () => download(form.action, { method: "POST", body: new URLSearchParams(new FormData(form)) }));
});

// The Back button may bring this page back just as it was left.
window.addEventListener("pagehide", () => {
  cancelDownloads();
  show("under-way", false);
});

// Makes a page that htmx has swapped in the same as one that was loaded.

import { announce } from "./announce.js";
import { raiseShield } from "./shield.js";

/** Takes on the body's class, the stylesheets and the scripts that templates/fragment.html carries. */
function adopt(outside) {
  document.body.className = outside.dataset.bodyClass;
  for (const sheet of outside.content.querySelectorAll("link")) {
    if (document.head.querySelector(`link[href="${sheet.getAttribute("href")}"]`)) continue;
    document.head.querySelector("link[media=print]").before(sheet);
  }
  for (const script of outside.content.querySelectorAll("script")) import(script.getAttribute("src"));
  outside.remove();
}

/** An error, or what the page marks, comes into view. Anything else is a new page, and opens at its top. */
function scroll(main, request) {
  const isSamePage = request.boosted || request.verb === "post";
  const reply = isSamePage && main.querySelector(".error[data-announce], [data-in-view]");
  if (reply) reply.scrollIntoView({ block: "nearest" });
  // Only the table editor is boosted, and its steps stay where they were taken.
  else if (!request.boosted) scrollTo(0, 0);
}

document.addEventListener("htmx:afterSwap", ({ detail }) => {
  const main = detail.target;
  if (main.id !== "main") return;
  const outside = main.querySelector("[data-outside]");
  if (outside) adopt(outside);
  document.querySelector(".notices")?.remove();
  if (!detail.requestConfig.boosted && !main.querySelector(".shield")) raiseShield(main);
  announce(main);
  scroll(main, detail.requestConfig);
});

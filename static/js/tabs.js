// Brings the present tab to the middle of a row that scrolls.

for (const tab of document.querySelectorAll(".tabs [aria-current]")) {
  const [own, row] = [tab, tab.parentElement].map((element) => element.getBoundingClientRect());
  tab.parentElement.scrollLeft += own.x + own.width / 2 - (row.x + row.width / 2);
}

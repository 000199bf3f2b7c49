"""Prints a page as Chromium would, and reads the PDF back with poppler."""

import re
import subprocess
import unicodedata
from collections import Counter
from typing import NamedTuple
from xml.etree import ElementTree

MARGIN_MM = 12
WIDTH_MM = {"A4": 210, "Letter": 216}
POINTS_A_MM, PIXELS_A_MM = 72 / 25.4, 96 / 25.4

SHOWN_TEXT = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const parent = walker.currentNode.parentElement;
    if (parent.checkVisibility({ checkOpacity: true }) && !parent.closest(".unseen, .sprite")) {
      texts.push(walker.currentNode.data);
    }
  }
  return texts.join(" ");
}"""
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll(".scroll")]
  .filter((box) => box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || box.tagName)"""


class Printout(NamedTuple):
    pages: list[str]
    faults: list[str]

    @property
    def text(self):
        return " ".join(self.pages)


def print_out(page, path, paper="A4"):
    screen = page.viewport_size
    page.emulate_media(media="print")
    page.set_viewport_size({"width": int((WIDTH_MM[paper] - 2 * MARGIN_MM) * PIXELS_A_MM), "height": 1000})
    shown = page.evaluate(SHOWN_TEXT)
    faults = [f"{box} is wider than the paper" for box in page.evaluate(OVERFLOWING)]
    page.pdf(path=path, format=paper)
    page.emulate_media(media="null")
    page.set_viewport_size(screen)

    boxes = subprocess.run(["pdftotext", "-bbox", "-raw", path, "-"], capture_output=True, check=True).stdout
    sheets = ElementTree.fromstring(boxes).findall(".//{*}page")
    pages = [unicodedata.normalize("NFKC", " ".join(word.text for word in sheet)) for sheet in sheets]
    faults += [f"{word.text} is in the margin" for sheet in sheets for word in sheet if not _is_inside(word, sheet)]
    faults += [f"{word} is missing or broken" for word in _words(shown) - _words(" ".join(pages))]
    faults += [f"page {number} is empty" for number, text in enumerate(pages, 1) if not text]
    return Printout(pages, faults)


def _words(text):
    return Counter(re.findall(r"[^\W\d]{3,}", text.casefold()))


def _is_inside(word, sheet):
    # A word's box is its font's, which is a little larger than its ink.
    margin = MARGIN_MM * POINTS_A_MM - 4
    return all(
        margin <= float(word.get(f"{axis}Min")) and float(word.get(f"{axis}Max")) <= float(sheet.get(size)) - margin
        for axis, size in (("x", "width"), ("y", "height"))
    )

"""Whether a question fits the screen of a small phone."""

from playwright.sync_api import Page, ViewportSize

SCREEN = ViewportSize(width=360, height=640)

# The fonts decide where lines break, and the table is fitted again in the frame after they come.
_OVER = """async () => {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    const { scrollWidth, scrollHeight } = document.documentElement;
    return Math.max(scrollWidth - innerWidth, scrollHeight - innerHeight);
}"""
_SCALE = """() => Number(document.querySelector(".stage").style.getPropertyValue("--table-fit") || 1)"""


def pixels_over(page: Page) -> int:
    """How far the page can be scrolled, down or sideways."""
    return int(page.evaluate(_OVER))


def table_scale(page: Page) -> float:
    """The share of its full size at which the table is drawn."""
    return float(page.evaluate(_SCALE))

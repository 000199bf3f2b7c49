"""The table in Chromium with the processor slowed: its frames beside an empty page's, and the weight of a drill."""

import argparse
import shutil
import statistics
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.installation import installation, positive, report

SLOWED = 4
SCREENS = {"phone": (360, 640), "laptop": (1366, 768)}

# The times between frames. Pressing Replay falls inside the first of a play's, so setting it up is counted.
_FRAMES = """async (milliseconds) => {
    const frame = () => new Promise(requestAnimationFrame);
    const times = [await frame()];
    document.querySelector("[data-replay]")?.click();
    do times.push(await frame());
    while (document.querySelector(".playing") || times.at(-1) - times[0] < milliseconds);
    return times.slice(1).map((time, index) => time - times[index]);
}"""
_EMPTY_MS = 2000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plays", type=positive, default=5, help="of the deal and of the push, on each screen")
    parser.add_argument("--questions", type=positive, default=10, help="weighed in each drill")
    parser.add_argument("--json", action="store_true", help="print the figures as one line of JSON")
    options = parser.parse_args()
    with installation("", workers=1) as server:
        from benchmarks.table_pages import busiest_pages, weights

        figures = weights(server, options.questions)
        sign_in, pages = busiest_pages(server)
        with chromium() as browser:
            for name, size in SCREENS.items():
                measured = frames(signed_in(browser, sign_in, size), pages, options.plays)
                figures |= {f"{name}_{figure}": value for figure, value in measured.items()}
    report(figures, as_json=options.json)


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        raise SystemExit("There is no Chromium on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--no-proxy-server"])


def signed_in(browser: Browser, address: str, size: tuple[int, int]) -> Page:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    page.goto(address)
    with page.expect_navigation():
        page.locator("main form button").first.click()
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    return page


def frames(page: Page, addresses: list[str], plays: int) -> dict[str, float]:
    playing: list[float] = []
    for address in addresses:
        page.goto(address)
        page.locator(".table:not(.playing) [data-replay]").wait_for()
        for _ in range(plays):
            playing += page.evaluate(_FRAMES, 0)
    page.goto("about:blank")
    empty = page.evaluate(_FRAMES, _EMPTY_MS)
    limit = 1.5 * statistics.median(empty)
    return {
        "frames": len(playing),
        "empty_frame_ms": round(statistics.median(empty), 1),
        "percent_in_time": round(100 * sum(time <= limit for time in playing) / len(playing), 1),
        "empty_percent_in_time": round(100 * sum(time <= limit for time in empty) / len(empty), 1),
    }


if __name__ == "__main__":
    main()

"""What a first visit downloads, for benchmarks.answering and benchmarks.table."""

import asyncio
import re
from urllib.parse import urljoin

from django.urls import reverse

from benchmarks.drilling import start_drill
from tests.driving.browser import Browser
from tests.driving.server import Server
from tutor.drills.catalogue import DRILLS
from tutor.site.navigation import TRAINEE_TABS

_ASSET = re.compile(r'(?:src|href)="(/static/[^"]+)"')
_IMPORT = re.compile(r'(?:from |import ?|url\()"(\.[^"]+\.(?:js|svg|woff2))"')


def first_visit_kb(server: Server) -> float:
    """The heaviest of the tabs, the drills and the box, for a browser that has none of their files."""
    return round(max(asyncio.run(weights(server)).values()) / 1000, 1)


async def weights(server: Server) -> dict[str, int]:
    browser = Browser(server.url)
    await browser.get(reverse("home"))
    pages = {tab.route: reverse(tab.route) for tab in TRAINEE_TABS}
    for drill in DRILLS:
        pages[drill] = (await browser.get(await start_drill(browser, drill))).expect(302).headers["location"]
    shift = await browser.post(reverse("box"), {"level": "solo", "minutes": 0, "players": 8})
    pages["shift"] = shift.expect(302).headers["location"]
    found = {name: await _weigh(browser, address) for name, address in pages.items()}
    browser.close()
    return found


async def _weigh(browser: Browser, address: str) -> int:
    """The page with every file that it names or that they import, as they travel."""
    page = (await browser.get(address)).expect(200)
    paths, weight = list(set(_ASSET.findall(page.text))), len(page.body)
    for path in paths:
        reply = (await browser.get(path)).expect(200)
        if path.endswith((".js", ".css")):
            paths += {urljoin(path, name) for name in _IMPORT.findall(reply.text)} - set(paths)
        weight += len(reply.body)
    return weight

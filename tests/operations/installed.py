"""`python -m tests.operations.installed PROGRAM` starts an installed stud-tutor away from the checkout, and uses it."""

import asyncio
import re
import sys
import tempfile
from pathlib import Path

from tests.driving.browser import Browser
from tests.driving.server import Server


async def use(server):
    browser = Browser(server.url)
    assets = re.findall(r'"(/static/[^"]+)"', (await browser.get("/")).expect(200).text)
    assert assets
    for path in (*assets, "/health/", "/rules/", "/path/"):
        (await browser.get(path)).expect(200)
    sitting = (await browser.post("/start/drill/", {"drill": "bring-in"})).expect(302).headers["location"]
    assert "data-answer" in (await browser.get(sitting, htmx=True)).expect(200).text
    founder = {"username": "anna", "name": "Anna", "password": "seventh street 7"}
    (await browser.post(re.search(r"/invitation/\S+", server.output)[0], founder)).expect(302)
    assert "STUD_TUTOR_PUBLIC_URL" in (await browser.get("/deployment/")).expect(200).text
    browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        with Server(Path(folder, "data"), program=[sys.argv[1]], PYTHONPATH="") as server:
            asyncio.run(use(server))
        print("It starts, and serves pages, static files and a drill.")

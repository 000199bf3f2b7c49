import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driving import FLAGS, PHONE
from tests.browser.shared_server import SharedServer

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: while Playwright runs, its event loop makes Django refuse database access."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        (pytest.fail if os.environ.get("REQUIRE_TOOLS") else pytest.skip)("there is no Chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    shared = SharedServer(tmp_path_factory)
    yield shared
    shared.stop()


@pytest.fixture
def server(browser, shared_server):
    """A running server that nobody has used yet, as far as a test can tell."""
    running = shared_server.as_new()
    yield running
    assert "Traceback" not in running.output


@pytest.fixture
def device(browser):
    """Opens a page in a browser of its own. A script error or a refusal by the security policy fails the test."""
    contexts, faults = [], []

    def open_page(url, viewport=PHONE, **options):
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults

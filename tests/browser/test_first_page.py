"""The first page, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import fits, lower_shield, query
from tests.browser.screens import SMALL_PHONE

pytestmark = pytest.mark.browser


def tap_without_scrolling(page, target):
    expect(target).to_be_in_viewport(ratio=1)
    box = target.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_one_tap_leads_from_a_first_visit_to_touching_a_card(device, server):
    page = device(server.url, SMALL_PHONE, has_touch=True)
    assert fits(page)
    assert page.locator("a:visible, button:visible, summary:visible").count() <= 16

    tap_without_scrolling(page, page.get_by_role("button", name="Try a question now"))
    expect(page.locator("form[data-answer]")).to_be_visible()
    lower_shield(page)
    tap_without_scrolling(page, page.locator(".seat .card:has(text)").first)

    expect(page.locator(".answered")).to_be_visible()
    assert query(server, "SELECT count(*) FROM practice_attempt WHERE answered_at IS NOT NULL") == [(1,)]


def test_the_browser_would_install_the_app(device, server):
    page = device(server.url, SMALL_PHONE)

    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault["errorId"] for fault in faults if fault["errorId"] != "in-incognito"] == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []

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

    tap_without_scrolling(page, page.locator(".other-ways button"))
    expect(page.locator("form[data-answer]")).to_be_visible()
    lower_shield(page)
    tap_without_scrolling(page, page.locator(".seat .card:has(text)").first)

    expect(page.locator(".answered")).to_be_visible()
    assert query(server, "SELECT count(*) FROM practice_attempt WHERE answered_at IS NOT NULL") == [(1,)]


def test_the_path_follows_my_table_and_the_browser_would_install_the_app(device, server):
    page = device(server.url, SMALL_PHONE)
    expect(page.locator("#path")).not_to_contain_text("Razz")

    page.locator("#my-table summary").click()
    page.get_by_label("Game").select_option("FR")

    expect(page.locator("#path")).to_contain_text("Razz")
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault["errorId"] for fault in faults if fault["errorId"] != "in-incognito"] == []
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []

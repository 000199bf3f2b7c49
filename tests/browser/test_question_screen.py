"""The question's own screen on a small phone."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer, lower_shield, put_question, start_drill
from tests.browser.room import Room as LiveRoom
from tests.browser.screens import SMALL_PHONE
from tests.driving.phone_screen import pixels_over
from tutor.drills.generate import deal_question
from tutor.drills.room import Room

pytestmark = pytest.mark.browser

MARKS = """() => [...document.querySelectorAll(".felt :is(.marked, .pointed, .mistaken)")].map((one) =>
    [one.dataset.piece, [...one.classList].sort(), one.getAttribute("aria-label")])"""


def at_a_full_table(drill):
    return deal_question(Random(1), Room(fewest_players=8), drill)


def test_a_full_table_fits_with_its_controls_in_latvian_and_a_message_moves_nothing(device, server):
    page = device(server.url, SMALL_PHONE, locale="lv-LV", reduced_motion="reduce")
    start_drill(page, "bring-in")
    for drill in ("payout", "irregularity", "legal-bets"):
        put_question(page, server, at_a_full_table(drill))
        assert pixels_over(page) == 0, drill
    before = page.locator(".felt").bounding_box()

    lower_shield(page)
    page.locator(".go button").click()

    expect(page.locator(".answer-form .error")).to_be_in_viewport(ratio=1)
    assert page.locator(".felt").bounding_box() == before


def test_the_table_that_stays_on_the_page_is_marked_as_a_fresh_one_would_be(device, server):
    page = device(server.url, SMALL_PHONE, reduced_motion="reduce")
    start_drill(page, "first-to-act")

    answer(page, server, right=False)

    expect(page.locator("[data-marks]")).to_have_count(1)
    expect(page.locator(".seat:enabled")).to_have_count(0)
    expect(page.locator(".onward .next")).to_be_in_viewport(ratio=1)
    marked = page.evaluate(MARKS)
    lower_shield(page)
    page.locator(".more summary").click()
    page.locator(".aid summary").click()
    expect(page.locator(".aid .terms")).to_be_visible()
    page.reload()
    assert len(marked) > 2
    assert page.evaluate(MARKS) == marked


def test_a_live_question_fits_and_its_clock_stays_in_view_on_a_screen_that_has_to_scroll(device, server):
    live = LiveRoom(device, server, seconds="90", drill="showdown-order")
    [phone] = live.phones
    phone.set_viewport_size(SMALL_PHONE)
    live.press("Next question")
    expect(phone.locator(".go button")).to_be_in_viewport(ratio=1)
    assert pixels_over(phone) == 0

    phone.set_viewport_size({"width": 360, "height": 200})
    phone.evaluate("scrollTo(0, 1000)")

    assert phone.evaluate("scrollY") > 40
    expect(phone.locator("[data-clock]")).to_be_in_viewport(ratio=1)

import pytest
from playwright.sync_api import expect

from tests.browser.driving import answer, fits, go_on
from tests.browser.screens import SMALL_PHONE
from tests.driving.dealer import Dealer

pytestmark = pytest.mark.browser


def test_a_beginner_takes_the_first_lesson_and_deals_its_hand(device, server):
    page = device(f"{server.url}/lessons/first-hand/", SMALL_PHONE, has_touch=True)
    page.get_by_role("button", name="Start the lesson").click()
    answer(page, server, right=False)
    go_on(page)
    while page.locator("form[data-answer]").count():
        expect(page.locator(".teaching")).to_be_in_viewport(ratio=1)
        assert fits(page)
        answer(page, server)
        go_on(page)
    page.get_by_role("button", name="Deal it at once").click()
    page.wait_for_selector("dialog[open]")
    dealer = Dealer(page, server.folder)
    dealer.sit_down()
    expect(page.locator("[data-opens=say]")).to_be_hidden()
    dealer.deal_the_hand()

    expect(page.get_by_text("You have dealt your first hand.")).to_be_visible()
    expect(page.get_by_text("You put every miss right.")).to_be_visible()

import pytest
from playwright.sync_api import expect

from tests.box.tables import DEEP, SHOWDOWN, deal_of
from tests.browser.driving import query
from tests.browser.screens import LAPTOP, SMALL_PHONE
from tests.driving.box_start import start_a_shift
from tests.driving.dealer import Dealer
from tutor.drills.acts.gestures import Gesture
from tutor.stud.phh import write_hand
from tutor.stud.routine import Duty

pytestmark = pytest.mark.browser


def cards(page, spot):
    return page.locator(f"[data-spot={spot}] > .card:not(.ghost)")


def err_at(dealer, duty, word):
    while (position := dealer.wait_for_a_duty()).due[0].duty is not duty:
        dealer.do_right(position)
    dealer.make(Gesture.read(word), position)
    dealer.wait_for_a_duty()
    expect(dealer.page.locator("[data-panel]:not([hidden]) [data-gesture=floor]")).to_be_in_viewport(ratio=1)
    felt, rulings = (dealer.page.locator(part).bounding_box() for part in (".felt", "[data-panel=remedies]"))
    assert felt["y"] + felt["height"] <= rulings["y"] + 1


@pytest.mark.parametrize("screen", [SMALL_PHONE, pytest.param(LAPTOP, marks=pytest.mark.sweep)])
def test_each_of_a_dealers_own_mistakes_lies_on_the_felt_until_its_remedy(server, device, screen):
    page = device(f"{server.url}/box/", screen, has_touch=True)
    start_a_shift(page, players=3)
    query(server, "UPDATE practice_storedhand SET phh = ?", write_hand(deal_of(SHOWDOWN, DEEP).hand))
    query(server, "UPDATE box_dealthand SET incidents = '{}'")
    page.reload()
    dealer = Dealer(page, server.folder)
    dealer.sit_down()

    err_at(dealer, Duty.CALL_THE_LEAD, "low 2")
    expect(page.locator("[data-spot=bet-2] .chips")).to_be_visible()
    dealer.do_right(dealer.wait_for_a_duty())
    expect(page.locator("[data-spot=bet-2] .chips")).to_have_count(0)

    err_at(dealer, Duty.BURN, "deal-up")
    page.reload()
    dealer.sit_down()
    expect(page.locator("[data-ruled-on]")).to_have_text("This street was dealt without a burn.")
    expect(cards(page, "board-3")).to_have_count(2)
    expect(cards(page, "burns")).to_have_count(0)
    dealer.do_right(dealer.wait_for_a_duty())
    expect(page.locator("[data-caption]")).to_contain_text("Move the cards back")
    expect(cards(page, "burns")).to_have_count(1)

    err_at(dealer, Duty.CALL_A_PAIR, "deal-down")
    expect(cards(page, "board-1")).to_have_count(3)
    dealer.make(Gesture.read("remedy card-plays"), dealer.wait_for_a_duty(), is_a_remedy=True)
    expect(page.locator("[data-caption]")).to_contain_text("Burn again later")

    assert query(server, 'SELECT COUNT(*) FROM practice_attempt WHERE NOT "right"') == [(3,)]

"""Card by card: the shuffle, each card to its seat, and a pot split by matching stacks."""

import json

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.box.tables import DEEP, SHOWDOWN, deal_of, just_before
from tests.browser.driving import query
from tests.browser.screens import FITS, LAPTOP, SMALL_PHONE
from tests.driving.box_start import start_a_shift
from tests.driving.dealer import Dealer
from tests.driving.touches import Touch, seat
from tutor.stud.phh import write_hand
from tutor.stud.routine import Duty

pytestmark = pytest.mark.browser

# A pot of 153: seat 2's full house takes the high half and the odd chip, and seat 1's six-five the low.
HIGH_AND_LOW = deal_of(SHOWDOWN.replace("p1 Js", "p1 4h").replace("p2 3h", "p2 Ks"), DEEP, game="F7S/8")
THE_POT = Touch(".pots:not(.ghost) [data-piece=pot-0]", key="w")
HALVE, CHANGE, UNDO = Touch("[data-tool=divide][value='2']"), Touch("[data-tool=change]"), Touch("[data-tool=undo]")
STACKS = [Touch(f"[data-tool=stack][value='{place}']") for place in range(2)]


@pytest.fixture
def seated(server, device):
    def take_the_box(*, by_keys=False, at=None):
        page = device(f"{server.url}/box/", LAPTOP if by_keys else SMALL_PHONE, has_touch=not by_keys)
        start_a_shift(page, players=3, card_by_card=True)
        at = at or HIGH_AND_LOW.position()
        query(server, "UPDATE practice_storedhand SET phh = ?", write_hand(HIGH_AND_LOW.hand))
        query(server, "UPDATE box_dealthand SET incidents = '{}', at = ?, done = ?", at.at, json.dumps(at.stored_done))
        page.reload()
        dealer = Dealer(page, server.folder, by_keys=by_keys)
        dealer.sit_down()
        return page, dealer

    return take_the_box


def errors(server):
    rows = query(server, 'SELECT answer FROM practice_attempt WHERE NOT "right" ORDER BY number')
    return [json.loads(answer)["act"] for [answer] in rows]


def deal_until(dealer, duty):
    while (position := dealer.wait_for_a_duty()).due[0].duty is not duty:
        dealer.do_right(position)


def cards_at_each_seat(page):
    return [page.locator(f"[data-piece=seat-{number}] .card").count() for number in (1, 2, 3)]


def match_the_stacks(page, dealer):
    """By what the page says alone."""
    while page.locator("[data-split]").is_visible():
        is_stuck = "will not go round" in page.locator("[data-says]").inner_text()
        for touch in [CHANGE] if is_stuck else STACKS:
            dealer.touch(touch)


def test_third_street_is_dealt_by_keys_and_told_to_a_screen_reader(server, seated):
    page, dealer = seated(by_keys=True)
    dealer.wait_for_a_duty()
    for key in "mrrbrpmcd123123u12":
        page.keyboard.press(key)

    expect(page.get_by_role("log")).to_contain_text("Dealt to seat 2, face up. Seat 2: nine of spades.")
    assert not Axe().run(page).violations_count
    page.keyboard.press("3")
    dealer.do_right(next(at for at in iter(dealer.wait_for_a_duty, None) if at.hand.round))
    assert errors(server) == []
    assert dealer.stored()[1].at > 0


def test_cards_lie_at_their_seats_before_a_slow_server_answers_and_a_reload_goes_on_from_there(server, seated):
    page, dealer = seated()
    deal_until(dealer, Duty.DEAL)
    held = []
    page.route("**/act/", lambda route: held.append(route), times=1)

    for touch in [Touch("[data-verb=deal-down]"), *map(seat, (1, 2, 3, 1))]:
        dealer.touch(touch)

    assert cards_at_each_seat(page) == [2, 1, 1]
    assert page.locator("[data-dock] button:visible, .voice button:visible").count() <= 6
    assert page.evaluate(FITS)
    held[0].continue_()
    expect(page.locator(".pitched")).to_have_count(0)
    page.reload()
    dealer.sit_down()
    assert cards_at_each_seat(page) == [2, 1, 1]
    expect(page.locator("[data-verb=deal-down]")).to_have_attribute("aria-pressed", "true")
    deal_until(dealer, Duty.CALL_THE_LEAD)
    expect(page.locator("[data-deals][aria-pressed=true]")).to_have_count(0)
    assert errors(server) == []


def test_a_card_to_the_wrong_seat_comes_back_and_is_one_error(server, seated):
    page, dealer = seated()
    deal_until(dealer, Duty.DEAL)

    for touch in [Touch("[data-verb=deal-down]"), *map(seat, (1, 3, 1))]:
        dealer.touch(touch)

    expect(page.locator("[data-caption]")).to_have_text("This card is seat 2's, face down.")
    expect(page.locator(".pitched")).to_have_count(0)
    assert cards_at_each_seat(page) == [1, 0, 0]
    deal_until(dealer, Duty.CALL_THE_LEAD)
    assert errors(server) == ["deal-down 3"]


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_pot_is_split_by_matching_stacks_and_the_odd_chip_goes_high(server, seated, by_keys):
    page, dealer = seated(by_keys=by_keys, at=just_before(HIGH_AND_LOW, "push 0 1 76 2 77"))
    dealer.wait_for_a_duty()
    for touch in (THE_POT, HALVE, STACKS[0], seat(1)):
        dealer.touch(touch)
    expect(page.locator("[data-says]")).to_contain_text("There are chips left to split.")
    assert page.evaluate(FITS)
    assert not Axe().run(page).violations_count
    dealer.touch(UNDO)

    match_the_stacks(page, dealer)
    for number in (2, 1, 2):
        dealer.touch(seat(number))

    page.wait_for_selector("[data-box]", state="detached")
    assert query(server, 'SELECT answer, "right" FROM practice_attempt') == [('{"act": "push 0 1 76 2 77"}', 1)]

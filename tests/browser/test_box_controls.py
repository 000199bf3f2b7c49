"""The felt is the control: sweeps, drags, short lists and their introductions, on a small phone."""

import json
from functools import cache
from itertools import count
from random import Random

import pytest
from playwright.sync_api import expect

from tests.box.tables import DEEP, SHOWDOWN, THIRD, deal_of, dealt_in, dealt_perfectly
from tests.browser.driving import query
from tests.browser.screens import FITS, LAPTOP, SMALL_PHONE
from tests.driving.dealer import Dealer
from tests.driving.touches import BUTTONS_IN_VIEW, PANEL, Touch, listed, seat
from tutor.box.hands import deal_hand
from tutor.box.levels import Level
from tutor.box.play import PlayedHand
from tutor.box.weak_spots import WeakSpots
from tutor.drills.acts.moment import STOP
from tutor.drills.incidents.incident import write_incidents
from tutor.stud.games import GAMES
from tutor.stud.house import CLASSIC
from tutor.stud.phh import write_hand
from tutor.stud.pots import build_pots
from tutor.stud.replay import shown_down
from tutor.stud.routine import Duty
from tutor.stud.stakes import STAKES

pytestmark = pytest.mark.browser

CLIPPED = """buttons => buttons
    .filter((button) => button.checkVisibility())
    .filter((button) => {
        const { left, right, top } = button.getBoundingClientRect();
        const isOverTheRow = top < document.querySelector(".hold").getBoundingClientRect().bottom;
        return button.scrollWidth > button.clientWidth || left < 0 || right > innerWidth || isOverTheRow;
    })
    .map((button) => button.textContent)"""
A_STEAL = f"{THIRD}, p1 pb, p2 cbr 10, p3 f, p1 f"


@cache
def with_many_pots(game):
    stacks = [4, 7, 10, 13, 16, 300, 300, 300]
    for seed in count():
        hand = deal_hand(Random(seed), GAMES[game], CLASSIC, STAKES["10/20"].raked(), stacks, WeakSpots())
        if len(build_pots(hand)) >= 4:
            return PlayedHand(shown_down(hand), {})


def first(deal, duty):
    return next(position for position, step in dealt_perfectly(deal) if step.duty is duty)


@pytest.fixture
def sit_at(server, device):
    def sit(position, level="solo", viewport=SMALL_PHONE, by_keys=False, **options):
        """At that very point of that hand."""
        page = device(f"{server.url}/box/", viewport, has_touch=not by_keys, **options)
        form = {"level": level, "preferences": "on", "is_unhurried": "on"}
        form["csrfmiddlewaretoken"] = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
        address = page.request.post(page.url, form=form).url
        deal = position.played_hand
        query(server, "UPDATE practice_storedhand SET phh = ?", write_hand(deal.hand))
        stored = json.dumps(write_incidents(deal.incidents)), position.at, json.dumps(position.stored_done)
        query(server, "UPDATE box_dealthand SET incidents = ?, at = ?, done = ?", *stored)
        page.goto(address)
        dealer = Dealer(page, server.folder, by_keys=by_keys, drags=not by_keys)
        dealer.sit_down()
        return page, dealer

    return sit


def acts(server):
    return [bool(right) for [right] in query(server, 'SELECT "right" FROM practice_attempt ORDER BY number')]


def test_a_bet_is_dragged_back_the_rest_swept_in_and_the_pot_pushed_each_with_its_introduction(server, sit_at):
    page, dealer = sit_at(first(deal_of(A_STEAL, DEEP), Duty.RETURN_UNCALLED))
    tip = page.locator("[data-tips] .shown")
    expect(page.locator(BUTTONS_IN_VIEW)).to_have_count(6)
    expect(tip).to_contain_text("give a bet back")
    dealer.do_right(dealer.wait_for_a_duty())

    dealer.wait_for_a_duty()
    expect(tip).to_contain_text("sweep")
    with page.expect_response("**/act/"):
        dealer.drag(*map(page.locator, ["[data-spot=tray]", "[data-spot=bet-1]", "[data-spot=middle]"]))

    position = dealer.wait_for_a_duty()
    expect(tip).to_contain_text("Drag a pot")
    dealer.do_right(position)
    assert acts(server) == [True] * 3


def test_a_control_that_has_been_used_is_not_introduced_again(server, sit_at):
    page, dealer = sit_at(first(deal_of(A_STEAL, DEEP), Duty.PULL_ANTES))
    dealer.do_right(dealer.wait_for_a_duty())
    query(server, "UPDATE box_dealthand SET done = '[]'")
    page.reload()

    expect(page.locator("[data-spot=bet-1] > .chips")).to_be_visible()
    expect(page.locator("[data-tips] .shown")).to_have_count(0)


def test_in_graded_work_an_introduction_does_not_follow_the_table(server, sit_at):
    page, _dealer = sit_at(first(deal_of(SHOWDOWN, DEEP), Duty.PUSH))
    expect(page.locator("[data-tips] .shown")).to_contain_text("open hand")
    query(server, "UPDATE practice_sitting SET kind = 'exam'")
    page.reload()

    expect(page.locator("[data-tips] .shown")).to_contain_text("sweep")


def test_a_prompt_lights_the_way_from_the_seat_to_the_call(sit_at):
    page, dealer = sit_at(first(deal_of(A_STEAL, DEEP), Duty.CALL_THE_RAISE), "guided")
    dealer.wait_for_a_duty()
    page.locator("[data-prompt]").tap()
    expect(page.locator("[data-prompted]")).to_have_attribute("data-piece", "seat-2")
    dealer.touch(seat(2))

    expect(page.locator(f"{PANEL} [data-prompted]")).to_have_text("Complete 10")


def test_the_focus_goes_into_a_list_and_back_to_where_it_was(sit_at):
    page, dealer = sit_at(first(deal_of(A_STEAL, DEEP), Duty.CALL_THE_LEAD), viewport=LAPTOP, by_keys=True)
    dealer.wait_for_a_duty()
    page.locator("[data-piece=seat-1]").press("Enter")
    expect(page.get_by_role("button", name="Low", exact=True)).to_be_focused()
    page.keyboard.press("Enter")

    expect(page.locator("[data-piece=seat-1]")).to_be_focused()


def test_a_pot_that_is_pushed_before_the_pull_is_answered_has_the_bets_in_it(server, sit_at):
    page, dealer = sit_at(first(deal_of(A_STEAL, DEEP), Duty.PULL_BETS))
    dealer.wait_for_a_duty()
    held = []
    page.route("**/act/", lambda route: held.append(route), times=1)
    for key in "pw2":
        page.keyboard.press(key)
    with page.expect_response(lambda response: "word=push" in (response.request.post_data or "")):
        held[0].continue_()

    assert acts(server) == [True, True]


def test_drumming_on_hold_it_gives_no_ruling(server, sit_at):
    deals = (dealt_in(GAMES["F7S"], CLASSIC, Level.AUDITION, seed) for seed in count())
    error = next(position for deal in deals for position, step in dealt_perfectly(deal) if step == STOP)
    page, dealer = sit_at(error)
    hold = page.locator(".hold").bounding_box()
    rulings = page.locator("[data-panel=remedies]")
    spot = hold["x"] + hold["width"] / 2, hold["y"] + hold["height"] / 2
    page.touchscreen.tap(*spot)
    page.wait_for_selector("[data-panel=remedies]")
    page.touchscreen.tap(*spot)
    page.touchscreen.tap(*spot)

    expect(rulings).to_be_visible()
    assert acts(server) == [True]
    dealer.do_right(dealer.wait_for_a_duty())
    assert acts(server) == [True, True]


@pytest.mark.parametrize(("game", "language"), [("F7S/8", "lv"), ("FR", "lv"), ("FR", "en")])
def test_four_pots_and_the_names_of_hands_fit_a_small_phone(sit_at, game, language):
    position = first(with_many_pots(game), Duty.READ_HANDS)
    page, dealer = sit_at(position, locale=language)
    page.wait_for_function(f"() => {FITS}")
    dealer.touch(seat(position.due[0].seat))
    buttons = page.locator(f"{PANEL} button")
    assert buttons.evaluate_all(CLIPPED) == []

    if game == "F7S/8":
        dealer.touch(listed(f"read {position.due[0].seat} flush"))
        expect(page.locator(f"{PANEL} [data-gesture]").last).to_have_text("Zemās kombinācijas nav")
        assert buttons.evaluate_all(CLIPPED) == []


def test_the_latvian_dock_has_room_for_the_microphone(server, sit_at):
    page, _dealer = sit_at(first(deal_of(A_STEAL, DEEP), Duty.PULL_ANTES), locale="lv")
    query(server, "UPDATE box_shift SET is_unhurried = 0, calls_in_english = 1")
    page.reload()

    expect(page.locator(BUTTONS_IN_VIEW)).to_have_count(6)
    assert page.locator(f"{PANEL} button").evaluate_all(CLIPPED) == []


def test_keys_reach_every_pot_and_its_panel_names_the_chips_that_it_draws(sit_at):
    position = first(with_many_pots("F7S"), Duty.PUSH)
    page, dealer = sit_at(position, "audition", LAPTOP, by_keys=True)
    for pot in reversed(range(len(build_pots(position.hand)))):
        dealer.touch(Touch("", key="w"))

        expect(page.locator(f".in-hand [data-piece=pot-{pot}]")).to_be_visible()
        drawn = page.locator(f"{PANEL} .heap .pile").get_attribute("aria-label")
        expect(page.locator(f"{PANEL} [role=status]")).to_have_text(drawn)


def test_a_long_call_fits_beside_play_on_and_hold_it(sit_at):
    page, _dealer = sit_at(first(deal_of(A_STEAL, DEEP), Duty.RETURN_UNCALLED))
    call = "Seat 3 has three queens for high, and an eight-seven-five low. Seat 4 takes the side pot."
    write = """async (call) => {
        const { Captions } = await import(new URL("captions.js", document.querySelector("[src*='box/main']").src));
        new Captions(document).write(call, "dealer");
    }"""
    page.evaluate(write, call)
    assert page.locator("[data-caption]").bounding_box()["height"] <= page.locator(".voice").bounding_box()["height"]


def test_every_stack_of_a_halved_pot_shows_on_a_small_phone(sit_at):
    page, dealer = sit_at(first(with_many_pots("F7S/8"), Duty.PUSH), "audition")
    dealer.touch(Touch(".pots [data-piece=pot-0]"))
    dealer.touch(Touch("[data-tool=divide][value='2']"))

    heaps = page.locator(f"{PANEL} .heap")
    expect(heaps.nth(1)).to_be_visible()
    assert heaps.evaluate_all(CLIPPED) == []

    dealer.touch(Touch("[data-tool=divide][value='3']"))
    expect(page.locator(f"{PANEL} .copies").first).to_be_visible()
    assert heaps.evaluate_all(CLIPPED) == []
    assert heaps.count() <= 3

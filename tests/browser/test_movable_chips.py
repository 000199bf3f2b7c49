"""Answers that are given by moving chips."""

import json
import re
from decimal import Decimal
from random import Random
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.driving import DESKTOP, enter, fits, live_question, lower_shield, query, start_drill
from tests.browser.room import Room as LiveRoom
from tests.browser.screens import SMALL_PHONE
from tests.drills.sheets import asked, hand_of
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.phh import write_hand
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES

pytestmark = pytest.mark.browser
BET = (
    "d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d, p1 pb, p2 cc, p3 cc, d dh p1 5d, d dh p2 Jc, d dh p3 Tc, p2 cbr 10"
)


def dealt(drill, rule, such_that=bool, limit="10/20", game=STUD):
    rng, room = Random(1), Room(game, stakes=(STAKES[limit],))
    return next(filter(such_that, (deal_question(rng, room, drill, rule) for _ in range(500))))


def ask(page, server, question):
    """Starts the drill, and puts this question in the place of the one that was dealt."""
    page.goto(server.url)
    start_drill(page, question.situation.drill)
    attempt, digest = page.locator("form[data-answer]").get_attribute("data-answer"), uuid4().hex
    [(hand,)] = query(
        server,
        "INSERT INTO practice_storedhand (digest, phh) VALUES (?, ?) RETURNING id",
        digest,
        write_hand(question.hand),
    )
    [(stored,)] = query(
        server,
        """INSERT INTO practice_storedquestion (digest, format, hand_id, moment, hand_identity, content)
        VALUES (?, 1, ?, ?, '', ?) RETURNING id""",
        *(digest, hand, len(question.hand.actions), json.dumps(question.content())),
    )
    query(server, "UPDATE practice_attempt SET question_id = ? WHERE id = ?", stored, attempt)
    page.reload()
    lower_shield(page)


def press(page, *names):
    for name in names:
        page.locator(".panel").get_by_role("button", name=name).click()


def tap_seats(page, *seats):
    for seat in seats:
        page.locator(f"[data-piece=seat-{seat}] .hand").click()


def is_right(page):
    expect(page.locator(".verdict.right")).to_be_visible()
    return fits(page)


@pytest.fixture
def phone(device, server):
    return device(server.url, SMALL_PHONE)


def test_chips_are_counted_and_change_is_given_from_the_tray(phone, server):
    ask(phone, server, asked("count-chips", hand_of(BET), place="stack", pile="25x7 5x40 1x2"))
    assert "377" not in phone.locator(".stage").inner_html()
    expect(phone.get_by_role("img", name="7 × green (25)")).to_be_visible()
    phone.get_by_label("Hint: cut it down").check()
    expect(phone.get_by_role("img", name="4 × green (25), 3 × green (25)")).to_be_visible()
    phone.locator("[name=amount]").fill("377")
    press(phone, "Answer")
    assert is_right(phone)

    ask(phone, server, asked("change", hand_of(BET), put="25x1"))
    phone.get_by_label("A call").check()
    press(phone, "red (5)", "white (1)", "Undo", "red (5)")
    phone.locator(".chip-tray > [data-colour=red]").click()
    expect(phone.locator("[name=change]")).to_have_value("15")
    press(phone, "Answer")
    assert is_right(phone)

    ask(phone, server, asked("change", hand_of(BET), put="5x3"))
    for key in ("2", "4", "u", "Enter"):
        phone.keyboard.press(key)
    assert is_right(phone)


def test_counted_chips_outlast_a_form_error_and_a_tap_adds_to_a_typed_amount(phone, server):
    ask(phone, server, asked("change", hand_of(BET), put="25x1"))
    amount, reds = phone.locator("[name=change]"), phone.get_by_role("button", name="red (5)").locator(".taken")
    press(phone, "red (5)", "red (5)", "Answer")
    expect(phone.locator(".stage .error")).to_have_text("Call or raise? Choose one answer.")
    expect(reds).to_have_text("2")
    lower_shield(phone)
    press(phone, "red (5)")
    expect(amount).to_have_value("15")
    press(phone, "Undo", "Undo")
    expect(amount).to_have_value("5")

    amount.fill("-3")
    press(phone, "white (1)")
    expect(amount).to_have_value("-4")
    amount.fill("10")
    press(phone, "red (5)")
    phone.get_by_label("A call").check()
    press(phone, "Answer")
    assert is_right(phone)

    ask(phone, server, dealt("rake", Rule.RAKE_BEFORE_SPLIT, lambda one: one.key == {"rake": 3, "halves": "even"}))
    press(phone, "white (1)", "white (1)", "Answer")
    expect(phone.locator(".stage .error")).to_be_visible()
    lower_shield(phone)
    press(phone, "white (1)")
    phone.get_by_label("It splits evenly").check()
    press(phone, "Answer")
    assert is_right(phone)


def test_a_tap_on_a_player_s_own_stack_enlarges_it_and_pushes_nothing(phone, server):
    question = dealt("payout", Rule.HAND_RANKING, lambda one: one.key["pot0"].count(0) == 1)
    [winner] = question.hand.ruling.awards[0].shares[0].seats
    [loser] = set(question.fields[0].options) - {winner}
    ask(phone, server, question)

    phone.locator(f"[data-spot=stack-{loser}] .chips").click()
    for worth in phone.locator("dialog .one-colour").all():
        expect(worth).to_have_text(re.compile(r"^[\d\s]+ a chip$"))
    phone.get_by_role("button", name="Close").click()
    tap_seats(phone, winner)

    assert is_right(phone)


def test_the_controls_for_change_are_in_view_beside_a_full_table(phone, server):
    ask(phone, server, dealt("change", Rule.CHIP_SEVERAL, lambda one: len(one.hand.players) == 8))
    for control in phone.locator(".panel").locator("input, .movable-chips button, [data-enter], .put-out").all():
        expect(control).to_be_in_viewport(ratio=1)
    seats = [seat.bounding_box() for seat in phone.locator(".seat").all()]

    assert phone.evaluate("scrollY") == 0
    assert max(seat["y"] + seat["height"] for seat in seats) <= phone.locator(".docked").bounding_box()["y"]


def test_the_rake_is_taken_from_the_pots_chip_by_chip(phone, server):
    def aside(question):
        return DRILLS["rake"].view(question.situation).rake

    question = dealt("rake", Rule.RAKE_AMOUNT, lambda one: 0 < aside(one) == one.key["rake"] - 2)
    ask(phone, server, question)
    press(phone, "white (1)", "Undo")
    expect(phone.locator("[name=rake]")).to_have_value("")
    press(phone, "white (1)")
    phone.locator(".felt .pot").click()
    expect(phone.locator("[data-spot=rake] .total")).to_have_text(str(question.key["rake"]))
    press(phone, "Answer")
    assert is_right(phone)

    ask(phone, server, dealt("rake", Rule.RAKE_AMOUNT, lambda one: 0 < aside(one) == one.key["rake"]))
    press(phone, "Take nothing")
    assert is_right(phone)

    ask(phone, server, dealt("rake", Rule.RAKE_SIDE_POTS, lambda one: one.key == {"pot0": 1, "pot1": 3}))
    for key in ("t", "2", "t", "t", "t", "Enter"):
        phone.keyboard.press(key)
    assert is_right(phone)

    ask(phone, server, dealt("rake", Rule.RAKE_BEFORE_SPLIT, lambda one: one.key == {"rake": 3, "halves": "even"}))
    press(phone, *["white (1)"] * 3)
    phone.get_by_label("It splits evenly").check()
    press(phone, "Answer")
    assert is_right(phone)


def test_pots_are_built_from_the_bets_by_taps_and_by_keys(phone, server):
    question = asked("pots", hand_of(f"{BET}, p3 cc, p1 cc", stacks=(11, 500, 500)))
    ask(phone, server, question)
    tap_seats(phone, 2)
    press(phone, "Undo")
    tap_seats(phone, 1, 2, 2, 3)
    expect(phone.locator("[data-spot=bet-2] .total")).to_have_text("3")
    press(phone, "New side pot", "Pull in the rest", "Answer")
    assert is_right(phone)

    ask(phone, server, question)
    for key in "123":
        phone.keyboard.press(key)
    phone.get_by_role("button", name="New side pot").press("Enter")
    for key in ("2", "3", "Enter"):
        phone.keyboard.press(key)
    assert is_right(phone)


def test_one_winner_is_one_tap_and_a_split_is_halved_and_quartered(phone, server):
    question = dealt("payout", Rule.HAND_RANKING, lambda one: one.key["pot0"].count(0) == 1)
    ask(phone, server, question)
    tap_seats(phone, *question.hand.ruling.awards[0].shares[0].seats)
    assert is_right(phone)

    def is_quartered(one):
        [award] = one.hand.ruling.awards
        return [len(share.seats) for share in award.shares] == [1, 2] and award.pot.amount % 4 == 3

    question = dealt("payout", Rule.SPLIT_HIGH_LOW, is_quartered, "1/2", STUD_8)
    high, low = question.hand.ruling.awards[0].shares
    assert question.hand.setup.stakes.chip == Decimal("0.25")
    ask(phone, server, question)
    press(phone, "Halve")
    tap_seats(phone, *high.seats)
    press(phone, "Halve")
    tap_seats(phone, *low.seats, low.seats[0], *high.seats)
    press(phone, "Answer")
    assert is_right(phone)


@pytest.mark.exhaustive
def test_the_rake_is_taken_and_side_pots_are_pushed_first_from_a_keyboard(device, server):
    page = device(server.url, DESKTOP)
    question = dealt("payout", Rule.RAKE_BEFORE_SPLIT, lambda one: one.situation.detail)
    [share] = question.hand.ruling.awards[0].shares
    ask(page, server, question)
    for name in ["Rake 1"] * question.hand.ruling.rake + ["Halve"]:
        page.get_by_role("button", name=name).press("Space")
    for key in (*share.seats, *share.seats[: share.odd_chips], "Enter"):
        page.keyboard.press(str(key))
    assert is_right(page)

    question = dealt("payout", Rule.POT_SIDE, lambda one: all(len(set(won)) == 2 for won in one.key.values()))
    ask(page, server, question)
    for key in (*(award.shares[0].seats[0] for award in reversed(question.hand.ruling.awards)), "Enter"):
        page.keyboard.press(str(key))
    assert is_right(page)


@pytest.mark.parametrize("drill", ["payout", "rake"])
def test_without_scripts_the_amounts_are_typed(device, server, drill):
    page = device(server.url, SMALL_PHONE, java_script_enabled=False)
    start_drill(page, drill)

    expect(page.locator(".typing input").first).to_be_visible()
    expect(page.locator(".movable-chips")).to_be_hidden()


def test_a_live_classs_phone_sends_an_answer_that_has_a_field_named_action(device, server):
    room = LiveRoom(device, server, drill="change")
    [phone] = room.phones
    room.press("Next question")
    expect(phone.locator(".movable-chips .tools")).to_be_visible()
    question = live_question(server)
    enter(phone, question, question.key)

    expect(phone.locator("[data-mine]")).to_contain_text("Saved.")
    expect(phone.locator(".docked")).to_be_hidden()


@pytest.mark.exhaustive
def test_a_live_classs_phone_pushes_the_pot(device, server):
    room = LiveRoom(device, server, phones=2, drill="payout")
    tapping, typing = room.phones
    room.press("Next question")
    expect(tapping.locator(".movable-chips")).to_be_visible()
    expect(room.projector.locator(".movable-chips")).to_be_hidden()
    question = live_question(server)
    lower_shield(tapping)
    for field in question.fields:
        tap_seats(tapping, field.options[0])
    if len(question.fields) > 1 or question.situation.detail.get("unraked"):
        press(tapping, "Answer")
    expect(typing.locator(".movable-chips")).to_be_visible()
    enter(typing, question, question.key)

    for one in room.phones:
        expect(one.locator("[data-mine]")).to_contain_text("Saved.")

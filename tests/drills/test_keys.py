"""Every dealt question is sound, and its key is the engine's."""

import json
from decimal import Decimal

import pytest

from tests.drills.lazy import printed_answer
from tests.drills.sheets import EVERYDAY_ROOMS, ROOMS, assert_sound, on_every_rule, room_name, sheet
from tests.stud.sweeps import sweep
from tutor.drills.catalogue import DRILLS
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.stud.games import GAMES
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.report import ruling_fields
from tutor.stud.rules import Rule

RAKED_ROOMS = [Room(STUD_8).raked(), Room().only(spread=True).raked()]


@pytest.fixture(scope="module", params=sweep(ROOMS + RAKED_ROOMS, quick=EVERYDAY_ROOMS), ids=room_name)
def questions(request):
    return on_every_rule(request.param)


def as_the_ruling_would_put_it(question):
    """The key that is graded, in the terms of `ruling --json`."""
    key, hand = question.key, question.hand
    money = hand.setup.stakes.money
    match question.situation.drill:
        case "bring-in" | "first-to-act":
            return key
        case "next-to-act":
            return {"next": "act", **key} if key["player"] else {"next": "showdown" if hand.street == 7 else "deal"}
        case "legal-bets":
            costs = {name: money(key[name]) if name in key else None for name in ("bring_in", "call")}
            totals = key["raise_to"] if "raise_to" in key else filter(None, range(key["least"], key["most"] + 1))
            return costs | {"raise_to": [money(to) for to in totals]}
        case "rake":
            return {"rake": money(sum(chips for name, chips in key.items() if name != "halves"))}
        case "pots":
            return {"pots": [{"amount": money(amount), "players": seats} for amount, seats in key["pots"]]}
        case "showdown-order":
            return {"all_face_up": False, **key} if key["order"] else {"all_face_up": True}
        case "short-stub":
            return {"community": key["method"] == "community"}
        case "payout":
            stacks = [player.stack for player in hand.players]
            for field in question.fields:
                for seat, chips in zip(field.options, key[field.name], strict=True):
                    stacks[seat - 1] += chips
            return {"stacks": [money(stack) for stack in stacks]}
    return {}


def test_every_question_can_be_shown_answered_and_explained(questions):
    for question in questions:
        assert_sound(question)


def test_the_key_and_the_worksheet_agree_with_the_ruling_on_the_printed_hand(questions):
    for question in questions:
        ruling = ruling_fields(read_hand(write_hand(question.hand)))
        graded = as_the_ruling_would_put_it(question)

        assert graded.items() <= ruling.items()
        assert graded.items() <= printed_answer(question).items()
        assert not ruling["unsettled"]


def test_the_rule_of_a_question_is_one_that_the_ruling_cites(questions):
    # These are also asked just short of the point where they apply, so that the surprising answer is not always right.
    near_misses = {Rule.BRING_IN_NO_OPTION, Rule.ANTE_SHORT, Rule.BET_CAP_LIFTED}
    for question in questions:
        if (
            question.situation.drill not in ("procedure", "irregularity", "count-chips", "change")
            and question.rule not in near_misses
        ):
            assert question.rule in question.hand.ruling.rules


@pytest.mark.parametrize("game", sweep(GAMES.values(), quick=[STUD_8]))
def test_a_stored_question_comes_back_whole_through_json(game):
    for question in on_every_rule(Room(game)):
        assert Question.from_stored(json.loads(json.dumps(question.stored()))) == question


def test_worksheet_amounts_are_money_and_not_chips():
    question = next(q for q in sheet(Room(), "legal-bets", 300) if q.hand.setup.stakes.chip == Decimal("0.25"))

    assert printed_answer(question)["raise_to"] == [Decimal(to) / 4 for to in question.key["raise_to"]]


def test_a_watched_move_is_filed_under_the_rule_that_it_turns_on():
    for question in sheet(Room(), "watch", 300):
        about_the_turn = question.key["verdict"] == "out-of-turn" or "cbr" not in question.situation.detail["move"]

        assert (question.rule is Rule.BET_ROUND_ENDS) == about_the_turn
        assert (DRILLS["watch"].rule(question.situation) is Rule.BET_ROUND_ENDS) == about_the_turn

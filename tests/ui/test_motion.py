"""What a play moves, what an incident shows, and what feedback acts out."""

import re
from random import Random

import pytest

from tests.driving.tables import a_split_pot, eight_dealt_in, first_such
from tests.ui.test_stage import drawn
from tutor.drills.catalogue import DRILLS
from tutor.drills.deals.mishaps import stage as stage_mishap
from tutor.drills.deals.script import MisdealError
from tutor.drills.generate import deal_question
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.stud.games import Game
from tutor.stud.irregularities import Mishap
from tutor.ui.motion import round_played
from tutor.ui.pieces import Chips, DealtCard, Words
from tutor.ui.scene import Layout, Marks
from tutor.ui.stage import answered_stage, open_stage

# Who was dealt first, or not at all, leaves no trace on the felt.
ONLY_TOLD = {mishap for mishap in Mishap if mishap.name.startswith(("WRONG_FIRST_SEAT", "DEALT_OUT"))}
NEVER_ASKED = {Mishap.LARGE_CHIP_WITH_A_CHOICE}


def mishap_layout(mishap):
    for seed in range(100):
        try:
            situation = Situation("irregularity", *stage_mishap(Random(seed), Room(Game.STUD), mishap))
        except MisdealError:
            continue
        return Layout(situation, DRILLS["irregularity"].view(situation), Marks())
    raise AssertionError(f"{mishap} was never dealt")


def test_the_cards_go_round_from_seat_1_and_then_each_move_is_called_in_turn():
    stage = open_stage(eight_dealt_in())

    coming = sorted((one for one in stage.play().movements if one.enters is not None), key=lambda one: one.enters)

    cards = [one for one in coming if isinstance(one.piece, DealtCard)]
    calls = [one for one in coming if isinstance(one.piece, Words) and one.piece.kind == "now"]
    assert [one.piece.slot for one in cards] == [(seat, place) for place in range(3) for seat in range(1, 9)]
    assert [(one.spot, one.piece.text) for one in calls] == [(f"says-{seat}", text) for seat, text in stage.table.moves]
    assert cards[-1].enters < calls[0].enters


@pytest.mark.parametrize("drill", DRILLS)
def test_whatever_a_play_names_is_on_the_page(drill):
    rng = Random(drill)
    for question in (deal_question(rng, Room(game), drill) for game in Game):
        for stage in (open_stage(question), answered_stage(question, question.key)):
            play, still = stage.play and stage.play(), drawn(stage).partition("data-play")[0]
            for one in play.movements if play else ():
                assert one.is_ghost or f'data-piece="{one.piece.id}"' in still
                assert all(f'data-spot="{spot}"' in still for spot in (one.spot, one.origin, one.target) if spot)


@pytest.mark.parametrize("drill", DRILLS)
def test_without_totals_the_chips_are_told_and_never_their_sum(drill):
    question = deal_question(Random(drill), Room(Game.STUD), drill)
    for stage in (open_stage(question, totals=False), answered_stage(question, question.key, totals=False)):
        for chips in re.findall(r'class="chips".*?</span>\s*</span>', drawn(stage), re.DOTALL):
            assert "data-amount" not in chips
            assert re.search(r'aria-label="\d+ × ', chips)
        assert 'class="total"' not in drawn(stage)


def test_a_watched_raise_comes_last_and_from_the_players_stack_even_if_it_is_not_allowed():
    question = first_such("watch", lambda one: one.key["verdict"] == "wrong-amount")
    seat, stage = question.hand.turn, open_stage(question)

    bets = [one for one in stage.play().movements if one.spot.startswith("bet-")]

    last = max(bets, key=lambda one: one.enters)
    assert (last.piece, last.origin) == (stage.table.seats[seat - 1].bet, f"stack-{seat}")
    assert last.piece.written in stage.prompt


@pytest.mark.parametrize("mishap", sorted(set(Mishap) - ONLY_TOLD - NEVER_ASKED))
def test_a_mishap_is_seen_on_the_felt(mishap):
    layout = mishap_layout(mishap)

    assert layout.scene() != Layout(layout.situation, layout.view._replace(incident=None), Marks()).scene()
    assert round_played(layout, layout.scene()).movements


def test_the_large_chip_is_one_chip():
    layout = mishap_layout(Mishap.LARGE_CHIP)
    detail, stakes = layout.situation.detail, layout.situation.hand.setup.stakes

    [(chip, height)] = layout.scene().seats[detail["seat"] - 1].bet.stacks

    assert (chip.value, height) == (stakes.money(detail["amount"]), 1)


def test_the_pot_goes_to_its_winners_and_a_wrong_push_shows_who_was_shorted():
    question = first_such("payout", lambda one: len(one.fields) == 1 and sum(map(bool, one.key["pot0"])) == 1)
    seats, shares = question.fields[0].options, question.key["pot0"]
    pot, winner = max(zip(shares, seats, strict=True))
    loser = next(seat for seat in seats if seat != winner)

    stage = answered_stage(question, {"pot0": [pot * (seat == loser) for seat in seats]})

    flying = [one for one in stage.play().movements if isinstance(one.piece, Chips) and one.origin == "middle"]
    assert [(one.spot, one.piece.amount) for one in flying] == [(f"won-{winner}", pot)]
    assert stage.table.pots is None
    assert stage.table.seats[winner - 1].behind.text == f"{question.situation.money(pot)} short"
    assert stage.table.seats[loser - 1].behind.text == f"{question.situation.money(pot)} too much"


def test_a_right_push_shorts_nobody():
    question = a_split_pot()

    assert not re.search("words (short|over)", drawn(answered_stage(question, question.key)))


def test_nothing_moves_on_paper():
    stage = open_stage(eight_dealt_in())

    assert "data-play" in drawn(stage)
    assert "data-play" not in drawn(stage, "paper")

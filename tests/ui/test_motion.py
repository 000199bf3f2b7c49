"""What a play moves, what an incident shows, and what feedback acts out."""

import re
from random import Random

import pytest
from django.template.loader import render_to_string

from tests.driving.tables import a_split_pot, eight_dealt_in, first_such
from tests.ui.test_stage import drawn
from tutor.drills.catalogue import DRILLS
from tutor.drills.deals.hand_builder import DealAgainError
from tutor.drills.deals.mishaps import deal_mishap
from tutor.drills.generate import deal_question
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.stud.games import GAMES
from tutor.stud.games.stud import STUD
from tutor.stud.irregularities import Mishap
from tutor.ui.motion import round_played
from tutor.ui.pieces import Chips, DealtCard, Words
from tutor.ui.scene import Layout, Marks
from tutor.ui.stage import answered_stage, open_stage

NEVER_ASKED = {Mishap.LARGE_CHIP_WITH_A_CHOICE}


def mishap_layout(mishap):
    for seed in range(100):
        try:
            situation = Situation("irregularity", *deal_mishap(Random(seed), Room(STUD), mishap))
        except DealAgainError:
            continue
        return Layout(situation, DRILLS["irregularity"].view(situation), Marks())
    raise AssertionError(f"{mishap} was never dealt")


def named(beginning):
    return [mishap for mishap in Mishap if mishap.name.startswith(beginning)]


def arrivals(layout):
    movements = round_played(layout, layout.scene()).movements
    return sorted((one for one in movements if one.enters is not None), key=lambda one: one.enters)


def felt_of(scene):
    return render_to_string("components/table.html", {"scene": scene})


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
    for question in (deal_question(rng, Room(game), drill) for game in GAMES.values()):
        for stage in (open_stage(question), answered_stage(question, question.key)):
            play, still = stage.play and stage.play(), drawn(stage).partition("data-play")[0]
            for one in play.movements if play else ():
                assert one.is_ghost or f'data-piece="{one.piece.id}"' in still
                assert all(f'data-spot="{spot}"' in still for spot in (one.spot, one.origin, one.target) if spot)


@pytest.mark.parametrize("drill", DRILLS)
def test_without_totals_the_chips_are_told_and_never_their_sum(drill):
    question = deal_question(Random(drill), Room(STUD), drill)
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


@pytest.mark.parametrize("mishap", sorted(set(Mishap) - NEVER_ASKED))
def test_a_mishap_is_seen_on_the_felt(mishap):
    layout = mishap_layout(mishap)

    legal = Layout(layout.situation, layout.view._replace(overlay=None), Marks())
    assert felt_of(layout.scene()) != felt_of(legal.scene())
    assert arrivals(layout)


@pytest.mark.parametrize("mishap", named("WRONG_FIRST_SEAT"))
def test_a_deal_from_the_wrong_seat_goes_round_from_there_and_the_seat_stays_marked(mishap):
    layout = mishap_layout(mishap)
    first, seats = layout.situation.detail["seat"], layout.scene().seats

    dealt = [one.piece.slot[0] for one in arrivals(layout) if isinstance(one.piece, DealtCard)]

    assert dealt == [*range(first, len(seats) + 1), *range(1, first)] * 3
    assert [seat.number for seat in seats if seat.says and seat.says.text == "First card"] == [first]


@pytest.mark.parametrize("mishap", named("DEALT_OUT"))
def test_a_player_who_was_dealt_out_has_a_place_and_an_ante_but_no_cards(mishap):
    layout = mishap_layout(mishap)
    hand, seats = layout.situation.hand, layout.scene().seats

    assert len({seat.place for seat in seats}) == len(hand.players) + 1
    assert (seats[-1].cards, seats[-1].bet.amount) == ([], hand.setup.stakes.ante)


@pytest.mark.parametrize(
    ("mishap", "calls"),
    [
        (Mishap.WRONG_FIRST_SEAT, []),
        (Mishap.WRONG_FIRST_SEAT_TWO_FOLDS, ["Bring-in", "Fold", "Fold"]),
        (Mishap.WRONG_FIRST_SEAT_TWO_CALLS, ["Bring-in", "Call", "Call"]),
        (Mishap.DEALT_OUT_ONE_ACTION, ["Bring-in", "Call"]),
        (Mishap.DEALT_OUT_THREE_FOLDS, ["Bring-in", "Fold", "Fold", "Fold"]),
        (Mishap.TWO_BOXED_CARDS_TWO_CALLS, ["Bring-in", "Call", "Call"]),
    ],
)
def test_the_moves_that_followed_a_misdeal_are_played_after_all_its_cards(mishap, calls):
    pieces = [one.piece for one in arrivals(mishap_layout(mishap))]

    last_card = max(index for index, piece in enumerate(pieces) if isinstance(piece, DealtCard))

    said = [piece for piece in pieces[last_card:] if isinstance(piece, Words) and piece.kind == "now"]
    assert [words.text.split()[0] for words in said] == calls


@pytest.mark.parametrize("mishap", named("PREMATURE"))
def test_a_premature_card_and_its_burn_come_after_the_bet(mishap):
    *_earlier, burn, card = (one for one in arrivals(mishap_layout(mishap)) if isinstance(one.piece, DealtCard))
    [bet] = (one for one in arrivals(mishap_layout(mishap)) if one.spot.startswith("bet-"))

    assert (burn.spot, burn.piece.askew, card.piece.askew) == ("burns", True, True)
    assert bet.enters < burn.enters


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

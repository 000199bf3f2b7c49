"""Irregularities and watched moves that an author adds to a hand."""

import json
from random import Random

import pytest
from django.urls import reverse

from tests.library.steps import played, save_scenario
from tests.steps import words
from tutor.drills.generate import deal_question
from tutor.drills.incidents.pictures import overlay_of
from tutor.drills.incidents.possible_mishaps import mishaps_at
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.players import play_hand
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.library.forms import can_be_asked
from tutor.library.items import Scenario, fixed_questions
from tutor.library.models import DrillSet
from tutor.stud.chips import chip_set_for
from tutor.stud.house import CLASSIC, TDA
from tutor.stud.irregularities import Mishap, settled_mishaps
from tutor.stud.phh import write_hand
from tutor.stud.stakes import SPREADS, STAKES
from tutor.ui.links import pack_hand

THIRD = ("d dh p1 AsAd2c", "d dh p2 KhKd9s", "d dh p3 7c8dQh")


def found_in(hand):
    return mishaps_at(hand, chip_set_for(hand.setup.stakes))


def seats(hand, mishap):
    return [incident.seat for incident in found_in(hand).get(mishap, [])]


def test_a_mishap_is_offered_only_where_its_story_is_true():
    dealt, opened = played([200] * 3, *THIRD), played([200] * 3, *THIRD, "p1 pb")

    assert seats(dealt, Mishap.HOLE_CARD_EXPOSED) == [2, 3]
    assert seats(dealt, Mishap.ABSENT_OPENER) == [1]
    assert seats(opened, Mishap.EARLY_CALL_THEN_CALL) == [3]
    assert not seats(opened, Mishap.HOLE_CARD_EXPOSED)
    assert not seats(dealt, Mishap.NO_BURN) + seats(dealt, Mishap.EIGHT_CARDS) + seats(opened, Mishap.STRING_RAISE)


def test_a_mishap_that_a_release_saved_gives_away_the_same_one_saved_today():
    hand = played([200] * 3, *THIRD)
    released = {"mishap": "both-hole-cards-exposed", "seat": 1, "other": 1, "shown": 3}
    details = [released, *(found_in(hand)[one][0].detail for one in (Mishap.BOTH_HOLE_CARDS_EXPOSED, Mishap.ABSENT))]

    then, today, another = fixed_questions(
        Scenario("", "irregularity", write_hand(hand), detail) for detail in details
    ).values()

    assert then == today != another


def test_silent_chips_against_a_small_bet_are_told_of_that_bet():
    hand = played([200] * 3, *THIRD, "p1 pb", "p2 cbr 10")

    [green, black] = found_in(hand)[Mishap.LARGE_CHIP]

    assert (green.amount, black.amount) == (25, 100)
    assert Irregularity().story(Situation("irregularity", hand, green.detail)).startswith("The bet is 10.")
    assert [one.amount for one in found_in(hand)[Mishap.SHORT_RAISE_UNDER_HALF]] == [11, 12, 13, 14]
    [string] = found_in(hand)[Mishap.STRING_RAISE]
    overlay = overlay_of(Situation("irregularity", hand), string)
    assert [change.bet for change in overlay.changes] == [10, 20]


@pytest.mark.parametrize("house", [CLASSIC, TDA])
def test_every_generated_mishap_can_be_added_to_its_own_hand(house):
    rng, room = Random(0), Room(house=house, stakes=(STAKES["10/20"],), most_players=5)
    unmet = set(settled_mishaps(house))
    while unmet:
        situation = deal_question(rng, room, "irregularity").situation
        mishap = Mishap(situation.detail["mishap"])
        assert mishap in found_in(situation.hand)
        unmet.discard(mishap)


@pytest.mark.parametrize("stakes", [STAKES["2/4"], SPREADS["2-10"].raked()])
def test_whatever_is_offered_along_a_hand_can_be_asked(stakes):
    hand = play_hand(Random(1), Room(stakes=(stakes,), fewest_players=3, most_players=3), all_in=True)

    offered = [(at, incidents[-1].detail) for at, *_ in hand.steps() for incidents in found_in(at).values()]

    assert len(offered) > 20
    assert all(can_be_asked(Situation("irregularity", at, detail)) for at, detail in offered)


def saved_question():
    [item] = DrillSet.objects.get().items
    return item.questions(Random(0), Syllabus())[0]


def test_an_irregularity_is_added_at_a_chosen_seat_and_keyed_by_the_engine(author):
    editor = author.get(reverse("editor"), {"hand": pack_hand(played([200] * 3, *THIRD))}).context
    exposed = editor["mishaps"][0].variants[-1]
    chosen = author.get(reverse("scenario"), editor["mishap_fields"] | {"detail": exposed.detail})

    save_scenario(author, chosen.wsgi_request.get_full_path())

    assert exposed.label == "Seat 3 · Q♥"
    assert saved_question().situation.detail == json.loads(exposed.detail)
    assert saved_question().key == {"remedy": "becomes-upcard"}


@pytest.mark.parametrize(
    ("move", "verdict"),
    [
        ({"seat": 2, "move": "raise", "total": "10"}, "in-order"),
        ({"seat": 2, "move": "raise", "total": "13"}, "wrong-amount"),
        ({"seat": 3, "move": "fold"}, "out-of-turn"),
    ],
)
def test_a_move_is_added_to_be_watched(author, move, verdict):
    hand = pack_hand(played([200] * 3, *THIRD, "p1 pb"))

    save_scenario(author, author.get(reverse("editor"), {"hand": hand, **move}).url)

    assert saved_question().key == {"verdict": verdict}


@pytest.mark.parametrize(
    ("total", "fault"), [("500", "They have only 199"), ("", "which is above 3"), ("ten", "is not an amount")]
)
def test_a_watched_raise_needs_an_amount_that_the_player_has(author, total, fault):
    hand = pack_hand(played([200] * 3, *THIRD, "p1 pb"))

    assert fault in words(author.get(reverse("editor"), {"hand": hand, "seat": 2, "move": "raise", "total": total}))

"""Questions that are found in a hand, not dealt to order."""

from random import Random

import pytest

from tests.drills.sheets import asked, assert_sound, hand_of
from tests.shared import SHARED, needs_shared
from tests.stud.random_play import played_out, random_table
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import ask, situations_along, situations_at
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ
from tutor.stud.hand import begin
from tutor.stud.house import ROBERTS, TDA
from tutor.stud.phh import read_file, read_record, split_records
from tutor.stud.rules import Rule
from tutor.stud.table import AnteRule

THIRD = "d dh p1 2h3h4c, d dh p2 KdQdAs, d dh p3 7s8s9d"
PAIR = f"{THIRD}, p1 pb, p2 cc, p3 cc, d dh p1 4d, d dh p2 Jc, d dh p3 Tc"


def graded_now(hand):
    return {found.drill for found in situations_along(hand, DRILLS.values()) if found.hand is hand}


def checked_down(first, second):
    """Seat 1 brings in and seat 2 leads, to the showdown. Seat 3 folds, and leaves an odd chip."""
    cards = [first.split(), second.split()]
    actions = [f"d dh p{seat} {''.join(held[:3])}" for seat, held in enumerate(cards, 1)] + ["d dh p3 ????9d"]
    actions += ["p1 pb", "p2 cc", "p3 f"]
    for place in range(3, 7):
        actions += [f"d dh p1 {cards[0][place]}", f"d dh p2 {cards[1][place]}", "p2 cc", "p1 cc"]
    return hand_of(",".join(actions))


@pytest.mark.exhaustive
@needs_shared
def test_every_question_along_every_real_hand_is_sound():
    rng, drills = Random(1), set()
    for path in sorted((SHARED / "hands").rglob("*.phh*")):
        for record in split_records(read_file(path)):
            for situation in situations_along(read_record(record.fields), DRILLS.values()):
                assert_sound(ask(situation, rng))
                drills.add(situation.drill)

    assert drills >= {"bring-in", "first-to-act", "legal-bets", "showdown-order", "read-hand", "payout"}


@pytest.mark.parametrize("ante_rule", AnteRule)
def test_every_question_along_a_hand_with_uneven_antes_is_sound(ante_rule):
    rng, drills = Random(1), set()
    for _ in range(12):
        setup = random_table(rng, rng.choice(list(GAMES.values())), ROBERTS).setup
        antes = tuple(rng.choice([0, 1, setup.stakes.small_bet]) for _ in setup.stacks)
        hand = played_out(begin(setup._replace(antes=antes, ante_rule=ante_rule)), rng)
        for situation in situations_along(hand, [DRILLS["pots"], DRILLS["payout"], DRILLS["showdown-order"]]):
            assert_sound(ask(situation, rng))
            drills.add(situation.drill)

        assert sum(hand.ruling.stacks) == sum(setup.stacks)
    assert len(drills) == 3


def test_nothing_that_an_unseen_upcard_could_change_is_asked():
    assert {"bring-in", "legal-bets"} <= graded_now(hand_of(THIRD))
    assert graded_now(hand_of(THIRD.replace("9d", "??"))) == set()
    assert graded_now(hand_of(PAIR.replace("Tc", "??"))) == set()
    assert graded_now(hand_of(f"{PAIR.replace('Tc', '??')}, p1 cc")) == {"next-to-act"}


def test_a_hand_with_an_unseen_card_is_neither_read_nor_paid():
    hand = checked_down("?? Ah 2c 3d 7h 8h 3s", "Kc Kd Js Jh 5c 4d 6s")
    found = {(situation.drill, situation.detail.get("seat")) for situation in situations_at(hand)}

    assert found == {("next-to-act", None), ("showdown-order", None), ("read-hand", 2)}


@pytest.mark.parametrize(
    ("drill", "hand"),
    [
        pytest.param(
            "legal-bets", hand_of(f"{THIRD}, p1 pb, p2 cbr 7", [500, 8, 500]), id="all-in below the completion"
        ),
        pytest.param("legal-bets", hand_of(f"{PAIR}, p1 cbr 10, p2 cbr 17", [500, 21, 500]), id="half of which bet"),
        pytest.param("legal-bets", hand_of(f"{PAIR}, p1 f", house=ROBERTS), id="the open pair has folded"),
        pytest.param("legal-bets", hand_of(f"{THIRD}, p1 pb, p2 f", [2, 500, 500]), id="a partial bring-in, heads-up"),
        pytest.param(
            "first-to-act",
            hand_of(
                "d dh p1 2h3hAs, d dh p2 KdQdAc, d dh p3 7s8s9d, p3 pb, p1 cc, p2 cc, d dh p1 5c, d dh p2 5s, d dh p3 Tc",
                game=RAZZ,
                house=TDA,
            ),
            id="the suit of an ace on a Razz board",
        ),
        pytest.param(
            "payout",
            checked_down("As 2d 3c 4c 5c Jh 7h", "Ad 2h Kh 4s 3s 5s Qh"),
            id="the odd chip between five-high straights",
        ),
    ],
)
def test_nothing_unsettled_is_graded(drill, hand):
    assert drill in {situation.drill for situation in situations_at(hand)}
    assert drill not in graded_now(hand)


@pytest.mark.parametrize(
    ("actions", "rule"),
    [
        (THIRD, Rule.BRING_IN_FULL_BET),
        (f"{THIRD}, p1 pb", Rule.BET_COMPLETE),
        (f"{THIRD}, p1 pb, p2 cbr 10, p3 cbr 20", Rule.BET_LIMITS),
        (f"{THIRD}, p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30", Rule.BET_CAP),
        (PAIR, Rule.OPEN_PAIR_WHO),
        (PAIR.replace("4d", "5d"), Rule.BET_LIMITS),
    ],
)
def test_a_found_bet_is_filed_under_the_rule_at_stake(actions, rule):
    assert asked("legal-bets", hand_of(actions)).rule is rule

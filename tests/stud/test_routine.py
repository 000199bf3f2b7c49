from random import Random

from tests.stud.random_play import played_out, random_table
from tutor.stud.games import GAMES
from tutor.stud.house import ROBERTS
from tutor.stud.phh import read_hand
from tutor.stud.pots import build_pots
from tutor.stud.routine import SHUFFLE, gathering, losers, round_just_ended, routine

THIRD = "d dh p1 AhAd4c, d dh p2 KdKhAs, d dh p3 7s8s9d, p1 pb, p2 cc, p3 cc"
FOURTH = f"{THIRD}, d dh p1 5d, d dh p2 Jc, d dh p3 2c"
ALL_IN = f"{FOURTH}, p2 cbr 10, p3 cc, p1 cc"
RAKE = "_rake = { each = 10, take = 1, cap = 4 }"


def hand_of(actions, stacks=(500, 500, 500), more="", variant="F7S"):
    listed = [action.strip() for action in actions.split(",") if action]
    return read_hand(
        f'variant = "{variant}"\nantes = [1, 1, 1]\nbring_in = 3\nsmall_bet = 10\nbig_bet = 20\n{more}\n'
        f"starting_stacks = {list(stacks)}\nactions = {listed}"
    )


def duties(hand):
    return " ".join(step.duty if step.pot is None else f"{step.duty}:{step.pot}" for step in routine(hand))


def showdown(variant="F7S", more=""):
    """Seat 1 is all-in with aces, seat 2 has kings, and seat 3 has an eight low."""
    later = [("9c", "Qc", "3h"), ("Td", "6h", "4h"), ("Qd", "2d", "5h")]
    streets = [f"d dh p1 {one}, d dh p2 {two}, d dh p3 {three}, p2 cc, p3 cc" for one, two, three in later]
    return hand_of(", ".join([ALL_IN, *streets]), (11, 500, 500), more, variant)


def test_the_shuffle_is_riffle_riffle_box_riffle_cut():
    assert " ".join(SHUFFLE) == "riffle riffle box riffle cut"


def test_the_antes_come_in_between_the_shuffle_and_the_cut():
    assert duties(hand_of("")) == "shuffle pull-antes cut deal call-the-lead"


def test_nothing_is_due_while_a_player_is_to_act():
    assert duties(hand_of(FOURTH)) == ""


def test_the_bets_are_pulled_in_and_raked_before_the_burn():
    assert duties(hand_of(THIRD)) == "pull-bets burn deal call-the-lead"
    assert duties(hand_of(THIRD, more=RAKE)) == "pull-bets take-rake burn deal call-the-lead"


def test_a_checked_round_leaves_nothing_to_pull_in_or_rake():
    assert duties(hand_of(f"{FOURTH}, p2 cc, p3 cc, p1 cc", more=RAKE)) == "burn deal call-the-lead"


def test_what_is_uncalled_goes_back_first():
    hand = hand_of(f"{FOURTH}, p2 cbr 10, p3 cc, p1 cc", stacks=(11, 500, 13))

    assert duties(hand).startswith("return-uncalled make-side-pots pull-bets burn")


def test_of_bets_of_7_10_and_10_21_joins_the_main_pot_and_6_starts_the_side_pot():
    middle, in_front, takings = gathering(hand_of(ALL_IN, stacks=(11, 500, 500)))

    assert middle == ((12, (1, 2, 3)),)
    assert in_front == {1: 7, 2: 10, 3: 10}
    assert takings == ({1: 7, 2: 7, 3: 7}, {2: 3, 3: 3})


def test_each_pot_is_read_killed_and_pushed_from_the_last_and_then_the_rake_is_dropped():
    pots = [f"ask-for-hands:{pot} read-hands:{pot} kill-losers:{pot} push:{pot}" for pot in (1, 0)]

    assert duties(showdown(more=RAKE)) == " ".join([*pots, "drop-rake"])


def test_a_side_pots_winner_goes_on_to_the_main_pot_and_a_low_is_not_killed():
    high, split = showdown().ruling.awards, showdown("F7S/8").ruling.awards

    assert (losers(high, 1), losers(high, 0)) == ((3,), (2,))
    assert (losers(split, 1), losers(split, 0)) == ((), (2,))


def test_the_middle_and_what_is_taken_from_the_bets_always_make_the_pots():
    rng, side_pots = Random(1), 0
    for _ in range(60):
        for *_, hand in played_out(random_table(rng, rng.choice(list(GAMES.values())), ROBERTS), rng).steps():
            if round_just_ended(hand):
                middle, in_front, takings = gathering(hand)
                made = [sum(taking.values()) for taking in takings]
                for index, pot in enumerate(middle):
                    made[index] += pot.amount
                side_pots += len(made) > 1

                assert made == [pot.amount for pot in build_pots(hand)]
                assert in_front == {seat: sum(taking.get(seat, 0) for taking in takings) for seat in in_front}
    assert side_pots > 20

"""Nobody passes a drill without knowing its rules."""

from functools import cache

import pytest

from tests.drills import lazy
from tests.drills.lazy import commonest, places, printed_answer, share, tied_seats
from tests.drills.sheets import EVERYDAY_ROOMS, ROOMS, room_name, sheet
from tests.stud.sweeps import sweep
from tutor.drills.catalogue import DRILLS
from tutor.stud.stakes import STAKES

CORE_DRILLS = ["bring-in", "first-to-act", "legal-bets"]


@pytest.fixture(scope="module", params=sweep(ROOMS, quick=EVERYDAY_ROOMS[:1], sampled=1), ids=room_name)
def room(request):
    yield request.param
    # Thousands of hands kept alive would slow every later garbage collection.
    questions.cache_clear()


@cache
def questions(room, drill):
    return sheet(room, drill, 700 if drill in CORE_DRILLS else 250)


@pytest.mark.parametrize(
    ("drill", "strategy"),
    [
        ("bring-in", lazy.suits_guessed),
        ("bring-in", lazy.first_seat_of_the_rank),
        ("bring-in", lazy.ace_at_the_wrong_end),
        ("first-to-act", lazy.ace_at_the_wrong_end),
        ("first-to-act", lazy.highest_single_card),
    ],
)
def test_no_lazy_strategy_scores_over_three_quarters(room, drill, strategy):
    assert share(questions(room, drill), strategy) <= 0.75


@pytest.mark.parametrize("drill", ["bring-in", "first-to-act"])
def test_a_tie_does_not_give_the_answer_away(room, drill):
    with_a_tie = [question for question in questions(room, drill) if tied_seats(question)]

    assert 0.25 <= share(with_a_tie, lambda question: question.key["player"] in tied_seats(question)) <= 0.75


@pytest.mark.parametrize("drill", ["bring-in", "first-to-act"])
def test_stacks_do_not_give_the_answer_away(room, drill):
    dealt = questions(room, drill)
    with_an_all_in = [question for question in dealt if any(player.all_in for player in question.hand.live)]

    assert share(with_an_all_in, lazy.after_the_all_in) <= 0.7
    for pick in (min, max):
        assert share(dealt, lambda q, pick=pick: pick(q.hand.live, key=lambda p: p.stack).seat == q.key["player"]) < 0.4


@pytest.mark.parametrize(
    ("drill", "field"),
    [
        ("bring-in", "player"),
        ("first-to-act", "player"),
        ("legal-bets", "call"),
        ("legal-bets", "raise_to"),
        ("irregularity", "remedy"),
    ],
)
def test_the_answer_has_no_usual_place_among_the_options(room, drill, field):
    found = [places(question, field) for question in questions(room, drill) if field in question.key]

    assert commonest(front for front, _ in found) <= 0.45
    assert commonest(back for _, back in found) <= 0.45


@pytest.mark.parametrize("drill", sweep(DRILLS, quick=CORE_DRILLS, sampled=len(DRILLS)))
def test_no_constant_answer_scores_over_three_fifths(room, drill):
    dealt = questions(room, drill)
    answers = [printed_answer(question) for question in dealt]
    # Not chosen by the trainee, null outside one rule, or fixed by the house.
    exempt = {"side", "bring_in", *([] if room.house.all_in_face_up else ["all_face_up"])}

    assert commonest(question.key for question in dealt) <= 0.6
    for name in {name for answer in answers for name in answer} - exempt:
        assert commonest(answer.get(name) for answer in answers) <= 0.6, name


@pytest.mark.parametrize("drill", CORE_DRILLS)
def test_every_table_size_and_all_the_stakes_turn_up(room, drill):
    hands = [question.hand for question in questions(room, drill)]

    assert {len(hand.players) for hand in hands} == set(range(2, 9))
    assert {hand.setup.stakes for hand in hands} == set(STAKES.values())

from fractions import Fraction

import pytest

from tutor.sittings.parts import Part, mark_of
from tutor.sittings.pass_rule import is_passed, shortfalls_of
from tutor.sittings.shortfalls import Requirement, Shortfall

HALF, FOUR_FIFTHS, ALL = Fraction(1, 2), Fraction(4, 5), Fraction(1)


def exam(questions, dealing, is_dealt=True):
    return [Part(questions, 75, Requirement.QUESTIONS), Part(dealing, 25, Requirement.DEALING, is_dealt)]


@pytest.mark.parametrize(
    ("parts", "mark", "missed", "passed"),
    [
        ([Part(FOUR_FIFTHS)], FOUR_FIFTHS, [], True),
        ([Part(Fraction(799, 1000))], Fraction(799, 1000), ["mark"], False),
        ([Part(None)], None, [], None),
        ([Part(ALL, is_finished=False)], None, ["finished"], False),
        (exam(ALL, FOUR_FIFTHS), Fraction(19, 20), [], True),
        (exam(ALL, HALF), Fraction(7, 8), ["dealing"], False),
        (exam(HALF, Fraction(0)), Fraction(3, 8), ["questions", "dealing"], False),
        (exam(ALL, ALL, is_dealt=False), Fraction(3, 4), ["finished"], False),
        (exam(ALL, None, is_dealt=False), Fraction(3, 4), ["finished"], False),
        (exam(FOUR_FIFTHS, None), FOUR_FIFTHS, [], True),
        (exam(None, ALL), None, [], None),
    ],
    ids=[
        "exactly the pass mark",
        "just below it",
        "every question void",
        "a shift cut short",
        "both parts good",
        "a high mark with weak dealing",
        "both parts weak",
        "the box left half-way",
        "the box not begun",
        "every act void",
        "the whole paper void",
    ],
)
def test_each_part_earns_its_weight_and_must_reach_the_pass_mark(parts, mark, missed, passed):
    assert mark_of(parts) == mark
    assert [one.requirement for one in shortfalls_of(parts, 80)] == missed
    assert is_passed(parts, 80) is passed


def test_a_missed_minimum_fails_a_perfect_mark():
    assert is_passed([Part(ALL)], 80, [Shortfall(Requirement.RIGHT_PLAYER)]) is False


def test_work_without_a_pass_mark_has_no_verdict():
    assert is_passed([Part(ALL)], None) is None

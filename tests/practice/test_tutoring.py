import json
from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from tests.driving.tutoring import Trainee, drill, practise
from tests.stud.sweeps import sweep
from tutor.drills.syllabus import Syllabus
from tutor.mastery.probes import TRIED_WITH, Prober
from tutor.mastery.record import Record, Result
from tutor.mastery.scheduler import next_question
from tutor.mastery.stored import read_record, write_record
from tutor.mastery.taught import Taught
from tutor.stud.house import PRESETS
from tutor.stud.rules import Rule

MONDAY = datetime(2026, 3, 2, 12, tzinfo=UTC)


def answered(record, rule=Rule.BET_CAP, hand="a", day=0, right=True, **traps):
    at = MONDAY + timedelta(day)
    record.add(Result("legal-bets", rule, hand, right, 3000, at, at.date(), **traps))
    return record.skill(rule)


@pytest.mark.parametrize(
    ("hands", "days", "mastered"),
    [("abc", "001", True), ("abcd", "0000", False), ("aba", "012", False), ("abcde", "01111", True)],
)
def test_mastery_takes_three_hands_and_two_days(hands, days, mastered):
    record = Record()
    for hand, day in zip(hands, days, strict=True):
        skill = answered(record, hand=hand, day=int(day))

    assert skill.mastered is mastered


def test_one_mistake_loses_mastery():
    record = Record()
    for day, hand in enumerate("abc"):
        answered(record, hand=hand, day=day)

    assert answered(record, right=False, day=3).level == "missed"
    assert answered(record, hand="d", day=4).answers_to_go == 2


@pytest.mark.parametrize(("falls", "named"), [("11", False), ("111", True), ("10101", True), ("111000", False)])
def test_a_misconception_is_named_after_three_falls_in_five_and_can_be_shed(falls, named):
    record = Record()
    for fell in falls:
        answered(record, right=fell == "0", traps=["ace-low"], fell_for=["ace-low"] * int(fell))

    assert record.misconceptions() == ["ace-low"] * named


def test_the_record_stops_growing_and_survives_json():
    record, sizes = Record(), []
    for day in range(400):
        answered(record, hand=str(day), day=day, traps=["ace-low"])
        sizes.append(len(json.dumps(write_record(record))))

    assert sizes[-1] < 1.1 * sizes[100]
    assert read_record(json.loads(json.dumps(write_record(record)))) == record


def test_practice_mixes_what_was_missed_what_is_due_and_what_is_new():
    record, rng = Record(), Random(0)
    answered(record, Rule.DEAL_BURN)
    answered(record, Rule.ANTE_POST, day=30, right=False)
    for _ in range(3):
        answered(record, Rule.BET_CAP, day=30)
    asked = set()
    for _ in range(3):
        asked.add(rule := next_question(record, Taught.everything(Syllabus()), MONDAY + timedelta(30), rng).rule)
        answered(record, rule, day=30)

    assert asked == {Rule.ANTE_POST, Rule.DEAL_BURN, Rule.DEAL_ORDER}


@pytest.mark.parametrize("preset", sweep(PRESETS, quick=["classic"]))
def test_the_default_syllabus_can_be_mastered_by_practice_once_it_is_taught(preset):
    record, syllabus, rng = Record(), Syllabus(PRESETS[preset]), Random(0)
    taught = Taught.everything(syllabus)
    for number in range(300):
        day = number // 50
        question = next_question(record, taught, MONDAY + timedelta(day), rng)
        answered(record, question.rule, str(number), day, traps=question.traps)

    assert [rule for rule in syllabus.rules if not record.skill(rule).mastered] == []
    assert set(record.rules) == set(syllabus.rules)
    assert Rule.HAND_RAZZ not in syllabus.rules


@pytest.mark.parametrize("held", ["ace-low", "completion-is-a-raise", "one-side-pot", "cuts-after-the-box"])
def test_a_held_misconception_is_named_first_within_fifty_questions(held):
    assert practise(Trainee(Random(0), [held], error_rate=0), 50)[50].misconceptions()[0] == held


@pytest.mark.parametrize("held", ["short-all-in-reopens", "second-best-board", "razz-pairs-ignored"])
def test_a_rare_misconception_is_named_first_within_25_questions_of_its_drill(held):
    assert drill(Trainee(Random(0), [held], error_rate=0), held, 25).misconceptions()[0] == held


@pytest.mark.parametrize(("slug", "others"), TRIED_WITH.items())
def test_one_trap_tries_several_misconceptions(slug, others):
    rooms = dict.fromkeys((slug, *others), Syllabus().room())
    prober = Prober.in_rooms(Record(), rooms, (), Random(0))

    assert prober.untried() == [slug]
    assert set(prober.explore([slug]).traps) >= set(rooms)

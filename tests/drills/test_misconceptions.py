from random import Random

import pytest

from tests.drills.lazy import share
from tests.drills.sheets import EVERYDAY_ROOMS, ROOMS, every_room, room_name, sheet
from tests.stud.sweeps import sweep
from tutor.drills.generate import NotAskedError, deal_trap, misconceptions_in
from tutor.drills.grades import grade
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.room import Room
from tutor.stud.games.razz import RAZZ


def each_misconception_in_each_of_its_rooms():
    for number, slug in enumerate(MISCONCEPTIONS):
        rooms = [room for room in dict.fromkeys([*EVERYDAY_ROOMS, *ROOMS]) if slug in misconceptions_in(room)]
        is_quick = number % 20 == 0
        for case in sweep(rooms, quick=rooms[:1] if is_quick else [], sampled=0 if is_quick else 1, seed=slug):
            [room] = case.values
            yield pytest.param(slug, room, id=f"{slug}-{room_name(room)}", marks=case.marks)


def test_there_are_at_least_twenty_five_and_each_has_a_room():
    assert len(MISCONCEPTIONS) >= 25
    assert {slug for room in ROOMS for slug in misconceptions_in(room)} == set(MISCONCEPTIONS)


@every_room
def test_a_trap_is_dealt_on_demand_and_grading_names_its_misconception(room):
    rng = Random(1)
    for slug in misconceptions_in(room):
        question = deal_trap(rng, room, slug)
        result = grade(question, question.key | question.traps[slug])

        assert not result.right
        assert slug in result.misconceptions
        assert grade(question, question.key).right


@pytest.mark.parametrize(("slug", "room"), list(each_misconception_in_each_of_its_rooms()))
def test_about_half_of_the_ordinary_questions_on_its_rule_are_traps(slug, room):
    questions = sheet(room, MISCONCEPTIONS[slug].drills[0], 300, misconceptions_in(room)[slug])

    assert 0.4 <= share(questions, lambda question: slug in question.traps) <= 0.7


def test_no_trap_is_dealt_where_the_idea_is_right():
    with pytest.raises(NotAskedError):
        deal_trap(Random(1), Room(RAZZ), "ace-low")

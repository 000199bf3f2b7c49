from random import Random

from tests.factories import DrillSetFactory
from tutor.library.items import Recipe, plan_items, write_item
from tutor.stud.games.razz import RAZZ


def miss_everything(room):
    phone = room.join()
    while room.live.asked < room.live.length:
        room.press("next")
        room.vote(phone, right=False)
        room.press("reveal")
    room.teacher.post(f"{room.console}homework/")
    return room.live.homework


def test_every_missed_rule_is_assigned(open_room, instructor, school_class):
    rules = list(school_class.syllabus.rules)[:12]
    drill_set = DrillSetFactory(owner=instructor, stored_items=[write_item(Recipe(1, rule=rule)) for rule in rules])

    homework = miss_everything(open_room(what=f"set:{drill_set.pk}"))

    assert sorted(item.rule for item in homework.items) == sorted(rules)


def test_a_razz_room_s_homework_is_dealt_as_razz_in_a_class_that_plays_stud(open_room, school_class):
    homework = miss_everything(open_room(what="first-to-act", game=RAZZ.code))

    plan = list(plan_items(homework.items, Random(1), school_class.syllabus))

    assert len(plan) == 3 * len(homework.items)
    assert {planned.question.hand.setup.game for planned in plan} == {RAZZ}

"""What the upgrade makes of the first release's lessons, endless drills and records."""

import pytest
from django.utils import timezone

from tests.migrated import tables_before
from tests.practice.test_fluency import right_in
from tutor.mastery.stored import read_record, write_record
from tutor.stud.rules import Rule


class School:
    def __init__(self, apps, migrate):
        self.rows, self.migrate = lambda name: apps.get_model(name).objects, migrate
        self.user = self.rows("accounts.User").create()
        self.hand = self.rows("practice.StoredHand").create()

    def sitting(self, kind, rules, answered=0, points=None, **fields):
        sitting = self.rows("practice.Sitting").create(user=self.user, kind=kind, **fields)
        for index, rule in enumerate(rules):
            question, _is_new = self.rows("practice.StoredQuestion").get_or_create(
                digest=rule, format=1, hand=self.hand, moment=0, content={"rule": rule}
            )
            sitting.attempts.create(
                user=self.user,
                number=index + 1,
                question=question,
                point=points and points[index],
                answered_at=timezone.now() if index < answered else None,
            )
        return sitting


@pytest.fixture
def school(django_db_blocker):
    migration = "0016_one_shape_for_lessons_rounds_and_records"
    with django_db_blocker.unblock(), tables_before("practice", migration) as (apps, migrate):
        yield School(apps, migrate)


def test_each_rule_of_an_unnumbered_lesson_becomes_a_point_and_it_stays_done(school):
    cut_short = {"finished_at": timezone.now(), "ran_out": True}
    lessons = [school.sitting("lesson", "abab", points=points, **cut_short) for points in (None, [1, 2, 3, 4])]

    school.migrate()

    points = [list(one.attempts.order_by("number").values_list("point", flat=True)) for one in lessons]
    assert points == [[1, 2, 1, 2], [1, 2, 3, 4]]
    assert list(school.rows("practice.Sitting").order_by("pk").values_list("ran_out", flat=True)) == [False, True]


def test_an_endless_drill_ends_at_its_next_multiple_of_ten(school):
    school.sitting("drill", "a" * 13, answered=12)
    school.sitting("real", "a" * 10, answered=9)
    school.sitting("drill", "a", length=7)
    school.sitting("speed", "a")

    school.migrate()

    assert list(school.rows("practice.Sitting").order_by("pk").values_list("length", flat=True)) == [20, 10, 7, None]


def test_a_record_of_version_2_keeps_its_mastery(school):
    stored = write_record(right_in([2, 2, 2])) | {"version": 2}
    del stored["rules"][Rule.BRING_IN_SUIT]["brisk"]
    school.rows("practice.Progress").create(user=school.user, stored_record=stored)

    school.migrate()

    record = read_record(school.rows("practice.Progress").get().stored_record)
    assert record.skill(Rule.BRING_IN_SUIT).level == "mastered"

"""What the upgrade makes of a sitting's `source`, which held its syllabus and whatever else it was started with."""

from dataclasses import asdict
from pathlib import Path

import pytest
from django.utils import timezone

from tests.migrated import tables_before
from tutor.box.levels import Level
from tutor.box.shifts import ShiftOptions
from tutor.drills.syllabus import Syllabus
from tutor.sittings import migrations
from tutor.sittings.start import Wanted
from tutor.sittings.terms import Kind

[MIGRATION] = Path(migrations.__file__).parent.glob("*_split_the_source.py")
TABLE = Syllabus(topics=("bets", "rake"), currency="€")
SHIFT = asdict(ShiftOptions(Level.SOLO, minutes=3))


@pytest.fixture
def before(django_db_blocker):
    with django_db_blocker.unblock(), tables_before("practice", MIGRATION.stem) as found:
        yield found


def test_each_thing_in_a_source_gets_its_own_column(before):
    apps, migrate = before
    sittings, shifts = apps.get_model("practice.Sitting").objects, apps.get_model("box.Shift").objects
    user = apps.get_model("accounts.User").objects.create(name="Zane")

    def stored(kind, finished_at=None, **source):
        source["syllabus"] = TABLE.stored()
        sitting = sittings.create(user=user, kind=kind, source=source, finished_at=finished_at)
        return shifts.create(sitting=sitting, stored_table={}, players=6) if kind == "shift" else sitting

    drill, rule = stored("drill", drill="pots"), stored("drill", timezone.now(), rule="bet.cap")
    check = stored("placement", asked=["pots", "pots", "showdown"], introductions=["first-hand"])
    lesson, shift = stored("lesson"), stored("shift", **SHIFT)
    stored("shift", part_of=lesson.pk, level="watch")
    stored("shift", again=[shift.pk, 4], **SHIFT)
    stored("shift", again=[999, 4], **SHIFT)
    live = sittings.create(user=user, kind="live")

    migrate()

    now = sittings.in_bulk()
    assert now.pop(live.pk).stored_syllabus == {}
    assert all(one.stored_syllabus == TABLE.stored() for one in now.values())
    assert [now[one.pk].subject for one in (drill, rule, lesson)] == ["drill:pots", "rule:bet.cap", ""]
    assert [now[one.pk].start_key for one in (drill, lesson, shift)] == [
        Wanted(Kind.DRILL, TABLE, {"drill": "pots"}).key,
        Wanted(Kind.LESSON, TABLE).key,
        Wanted(Kind.SHIFT, TABLE, SHIFT).key,
    ]
    assert list(check.placement_lessons.order_by("pk").values_list("lesson", "number")) == [
        ("pots", 1),
        ("pots", 2),
        ("showdown", 3),
        ("first-hand", None),
    ]
    assert list(shifts.order_by("pk").values_list("lesson_sitting", "repeat_of")) == [
        (None, None),
        (lesson.pk, None),
        (None, shift.pk),
        (None, None),
    ]

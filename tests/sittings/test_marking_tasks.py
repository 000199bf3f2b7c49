"""What the upgrade makes of a void that a stopped server had not yet followed with a new mark."""

from pathlib import Path

import pytest

from tests.migrated import tables_before
from tutor.sittings import migrations

[MIGRATION] = Path(migrations.__file__).parent.glob("*_marking_tasks.py")


@pytest.mark.exhaustive
def test_only_a_sitting_that_awaits_marking_gets_a_task(django_db_blocker):
    with django_db_blocker.unblock(), tables_before("practice", MIGRATION.stem) as (apps, migrate):
        users, sittings = (apps.get_model(label).objects for label in ("accounts.User", "practice.Sitting"))
        zane, ilze = users.create(name="Zane"), users.create(name="Ilze")
        voided = {"user": zane, "kind": "drill", "voided_by": ilze, "void_note": "Two right answers"}
        sittings.create(**voided)
        waiting = sittings.create(**voided, awaits_marking=True)

        tasks = migrate().get_model("practice.MarkingTask").objects

        assert list(tasks.values_list("sitting", "voided_by", "note")) == [(waiting.pk, ilze.pk, "Two right answers")]

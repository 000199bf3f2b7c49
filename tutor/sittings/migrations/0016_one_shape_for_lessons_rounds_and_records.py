"""Gives the first release's lessons, endless drills and records what all later ones have."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

_ROUND = 10


def number_the_points(apps: Apps, schema_editor: object) -> None:
    """Each rule of such a lesson was one point, and the lesson counted as done even if the clock had ended it."""
    sittings: Any = apps.get_model("practice", "Sitting").objects
    lessons = sittings.filter(kind="lesson").defer("source")
    for lesson in list(lessons.exclude(attempts__point__isnull=False)):
        points: dict[str, int] = {}
        for pk, content in list(lesson.attempts.order_by("number").values_list("pk", "question__content")):
            point = points.setdefault(content["rule"], len(points) + 1)
            lesson.attempts.filter(pk=pk).update(point=point)
        lessons.filter(pk=lesson.pk).update(ran_out=False)


def end_the_endless_drills(apps: Apps, schema_editor: object) -> None:
    """Each ends at its next multiple of ten."""
    model: Any = apps.get_model("practice", "Sitting")
    sittings = model.objects.defer("source")
    for sitting in list(sittings.filter(kind__in=["drill", "real"], length=None, finished_at=None)):
        waiting = sitting.attempts.filter(answered_at=None, released_at=None).exclude(excluded="void")
        answered = sitting.attempts.count() - waiting.count()
        sittings.filter(pk=sitting.pk).update(length=(answered // _ROUND + 1) * _ROUND)


def count_answers_at_table_speed(apps: Apps, schema_editor: object) -> None:
    """Version 2 of a record did not count them, so the count starts now."""
    rows = apps.get_model("practice", "Progress").objects
    for user_id in list(rows.filter(stored_record__version=2).values_list("pk", flat=True)):
        record = rows.get(pk=user_id).stored_record
        skills = {rule: skill | {"brisk": 0} for rule, skill in record["rules"].items()}
        rows.filter(pk=user_id).update(stored_record=record | {"version": 3, "rules": skills})


class Migration(migrations.Migration):
    dependencies = [("practice", "0015_keep_finished_marks")]

    operations = [
        migrations.RunPython(number_the_points, migrations.RunPython.noop),
        migrations.RunPython(end_the_endless_drills, migrations.RunPython.noop),
        migrations.RunPython(count_answers_at_table_speed, migrations.RunPython.noop),
    ]

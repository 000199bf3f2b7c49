"""Long lessons became several short ones. Whoever took a long one, or was placed out of it, keeps all its parts."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

SPLIT_OFF = {
    "first-hand": ["betting-round"],
    "antes": ["fair-bets"],
    "third-street": ["completing", "betting-round"],
    "fourth-street": ["boards"],
    "later-streets": ["the-cap"],
    "showdown": ["matching-cards", "straights-and-flushes", "big-hands", "low-hands", "split-pots"],
    "all-ins": ["short-stacks"],
    "pots": ["paying-side-pots"],
    "dealing-errors": ["misdeals", "later-errors", "last-card-up"],
    "betting-errors": ["out-of-turn", "leaving-a-hand"],
}


def credit_the_parts(apps: Apps, schema_editor: object) -> None:
    sittings: Any = apps.get_model("practice.Sitting").objects
    placement_lesson: Any = apps.get_model("practice.PlacementLesson")
    for lesson, parts in SPLIT_OFF.items():
        sittings.filter(kind="lesson", lesson=lesson).update(split_lessons=parts)
        asked = placement_lesson.objects.filter(lesson=lesson, number__isnull=False).values_list("sitting", "number")
        placement_lesson.objects.bulk_create(
            placement_lesson(sitting_id=check, lesson=part, number=number) for check, number in asked for part in parts
        )


class Migration(migrations.Migration):
    dependencies = [("practice", "0027_lesson_step_keys")]

    operations = [migrations.RunPython(credit_the_parts, migrations.RunPython.noop)]

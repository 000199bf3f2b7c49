"""Moves each thing that a sitting's `source` held to the column that now holds it."""

import hashlib
import json
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F, TextField, Value
from django.db.models.fields.json import KT
from django.db.models.functions import Concat


def _rows(apps: Apps, label: str) -> Any:
    return apps.get_model(label).objects


def split(apps: Apps, schema_editor: object) -> None:
    sittings = _rows(apps, "practice.Sitting")
    sittings.filter(source__has_key="syllabus").update(stored_syllabus=F("source__syllabus"))
    for name in ("drill", "rule", "misconception"):
        subject = Concat(Value(f"{name}:"), KT(f"source__{name}"), output_field=TextField())
        sittings.filter(source__has_key=name).update(subject=subject)
    _key_the_unfinished(sittings)
    _list_placement_lessons(sittings, apps.get_model("practice.PlacementLesson"))
    _link_shifts(sittings, _rows(apps, "box.Shift"))


def _key_the_unfinished(sittings: Any) -> None:
    """So that starting the same thing again still returns to them."""
    for pk in list(sittings.filter(finished_at=None, school_class=None).values_list("pk", flat=True)):
        source = sittings.values_list("source", flat=True).get(pk=pk)
        options = {name: value for name, value in source.items() if name != "syllabus"}
        key = hashlib.sha256(json.dumps(options, sort_keys=True).encode()).hexdigest()[:32]
        sittings.filter(pk=pk).update(start_key=key)


def _list_placement_lessons(sittings: Any, model: Any) -> None:
    checks = sittings.filter(kind="placement")
    for pk, asked, introductions in list(checks.values_list("pk", "source__asked", "source__introductions")):
        rows = [model(sitting_id=pk, lesson=slug, number=number) for number, slug in enumerate(asked, 1)]
        rows += [model(sitting_id=pk, lesson=slug) for slug in introductions]
        model.objects.bulk_create(rows)


def _link_shifts(sittings: Any, shifts: Any) -> None:
    """A number that names a sitting which is gone makes no link."""
    for pk, lesson in list(sittings.filter(source__has_key="part_of").values_list("pk", "source__part_of")):
        if sittings.filter(pk=lesson).exists():
            shifts.filter(pk=pk).update(lesson_sitting=lesson)
    for pk, (earlier, _act) in list(sittings.filter(source__has_key="again").values_list("pk", "source__again")):
        if shifts.filter(pk=earlier).exists():
            shifts.filter(pk=pk).update(repeat_of=earlier)


class Migration(migrations.Migration):
    dependencies = [("practice", "0018_columns_for_the_source"), ("box", "0003_link_lessons_and_repeats")]

    operations = [migrations.RunPython(split, migrations.RunPython.noop)]

"""A void that is not yet followed by a new mark becomes a task, and leaves the sitting's own row."""

from typing import Any

from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models


def make_tasks(apps: Apps, schema_editor: object) -> None:
    task = apps.get_model("practice.MarkingTask")
    sittings: Any = apps.get_model("practice.Sitting").objects
    waiting = sittings.filter(awaits_marking=True)
    task.objects.bulk_create(
        task(sitting_id=pk, voided_by_id=by, note=note)
        for pk, by, note in waiting.values_list("pk", "voided_by", "void_note")
    )


class Migration(migrations.Migration):
    dependencies = [("practice", "0022_drop_log_subject"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.CreateModel(
            "MarkingTask",
            [
                (
                    "sitting",
                    models.OneToOneField(
                        "practice.Sitting",
                        models.CASCADE,
                        primary_key=True,
                        related_name="marking_task",
                        serialize=False,
                    ),
                ),
                ("voided_by", models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, "+", null=True)),
                ("note", models.CharField(max_length=300, blank=True)),
            ],
        ),
        migrations.RunPython(make_tasks, migrations.RunPython.noop),
        migrations.RemoveField("sitting", "awaits_marking"),
        migrations.RemoveField("sitting", "voided_by"),
        migrations.RemoveField("sitting", "void_note"),
    ]

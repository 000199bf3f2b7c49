from typing import Any

from django.db import migrations, models


def copy_rows(apps: Any, schema_editor: Any) -> None:
    for name in ("Candidate", "Retention"):
        old, new = apps.get_model("certificates", name), apps.get_model("courses", name)
        new.objects.bulk_create([new(**row) for row in old.objects.values()], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("certificates", "0005_drop_awards"), ("courses", "0014_drop_is_recertification")]

    operations = [
        migrations.CreateModel(
            "Candidate",
            [
                (
                    "sitting",
                    models.OneToOneField(
                        "practice.Sitting", models.CASCADE, primary_key=True, related_name="candidate", serialize=False
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("student_id", models.CharField(blank=True, max_length=60)),
            ],
        ),
        migrations.CreateModel(
            "Retention",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("years", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.RunPython(copy_rows, migrations.RunPython.noop),
    ]

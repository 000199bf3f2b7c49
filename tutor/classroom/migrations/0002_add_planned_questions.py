"""Adds the table and columns that practice.0003 fills."""

import datetime

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0001_initial"), ("practice", "0002_add_stored_questions")]

    operations = [
        migrations.CreateModel(
            "PlannedQuestion",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("live", models.ForeignKey("classroom.LiveClass", models.CASCADE, db_index=False, related_name="plan")),
                ("place", models.PositiveIntegerField()),
                ("question", models.ForeignKey("practice.StoredQuestion", models.PROTECT, related_name="live_plans")),
                ("item", models.CharField(blank=True, max_length=16)),
            ],
            options={"constraints": [models.UniqueConstraint(fields=("live", "place"), name="one_plan_a_place")]},
        ),
        migrations.AddField("liveclass", "pressed_at", models.DateTimeField(default=django.utils.timezone.now)),
        migrations.AddField(
            "round",
            "question",
            models.ForeignKey("practice.StoredQuestion", models.PROTECT, null=True, related_name="rounds"),
        ),
        migrations.RenameField("round", "origin", "item"),
        migrations.AddField("round", "stood_still", models.DurationField(default=datetime.timedelta)),
        migrations.AddField("round", "running_at", models.DateTimeField(null=True)),
    ]

"""Adds the tables and columns that the next migration fills."""

import datetime

import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0001_initial"), ("courses", "0001_initial")]

    operations = [
        migrations.CreateModel(
            "StoredHand",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("digest", models.CharField(max_length=32, unique=True)),
                ("phh", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            "StoredQuestion",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("digest", models.CharField(max_length=32, unique=True)),
                ("format", models.PositiveSmallIntegerField()),
                ("hand", models.ForeignKey("practice.StoredHand", models.PROTECT, related_name="questions")),
                ("moment", models.PositiveIntegerField()),
                ("hand_identity", models.CharField(max_length=12)),
                ("content", models.JSONField()),
            ],
        ),
        migrations.CreateModel(
            "MarkChange",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("sitting", models.ForeignKey("practice.Sitting", models.CASCADE, related_name="mark_changes")),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "reason",
                    models.CharField(
                        choices=[("void", "A question was voided."), ("pass-mark", "The pass mark was changed.")],
                        max_length=20,
                    ),
                ),
                ("score_before", models.FloatField(null=True)),
                ("score_after", models.FloatField(null=True)),
                ("passed_before", models.BooleanField(null=True)),
                ("passed_after", models.BooleanField(null=True)),
            ],
            options={"ordering": ["pk"]},
        ),
        migrations.AddField(
            "sitting",
            "assignment",
            models.ForeignKey("courses.Assignment", models.CASCADE, null=True, related_name="sittings"),
        ),
        migrations.AddField(
            "sitting",
            "whole_hand",
            models.ForeignKey("practice.StoredHand", models.PROTECT, null=True, related_name="sittings"),
        ),
        migrations.AddField("sitting", "is_another_try", models.BooleanField(default=False)),
        migrations.AddField("sitting", "clock_stopped_at", models.DateTimeField(null=True)),
        migrations.AddField("sitting", "clock_stood_still", models.DurationField(default=datetime.timedelta)),
        migrations.AddField("sitting", "ran_out", models.BooleanField(default=False)),
        migrations.AddField("sitting", "keys_shown", models.BooleanField(default=False)),
        migrations.AddField("sitting", "awaits_marking", models.BooleanField(default=False)),
        migrations.RenameField("attempt", "credited_at", "released_at"),
        migrations.AddField(
            "attempt",
            "question",
            models.ForeignKey("practice.StoredQuestion", models.PROTECT, null=True, related_name="attempts"),
        ),
        migrations.AddField("attempt", "real_hand", models.PositiveBigIntegerField(null=True)),
        migrations.AddField("attempt", "point", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField(
            "attempt",
            "excluded",
            models.CharField(
                blank=True,
                choices=[
                    ("void", "Void"),
                    ("ungraded", "Not graded"),
                    ("second-vote", "Second vote"),
                    ("not-reached", "No answer"),
                ],
                max_length=12,
            ),
        ),
        migrations.RenameField("attempt", "origin", "item"),
        migrations.AddField("progress", "is_behind", models.BooleanField(default=False)),
        migrations.AddField("progress", "revision", models.PositiveIntegerField(default=0)),
    ]

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import tutor.classroom.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("courses", "0001_initial"),
        ("practice", "0001_initial"),
        ("school", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="LiveClass",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("title", models.CharField(max_length=150)),
                (
                    "code",
                    models.CharField(
                        default=tutor.classroom.models.new_live_code, max_length=6, null=True, unique=True
                    ),
                ),
                ("token", models.CharField(default=tutor.classroom.models.new_token, max_length=24, unique=True)),
                ("stream_key", models.CharField(default=tutor.classroom.models.new_token, max_length=24, unique=True)),
                ("stored_plan", models.JSONField()),
                ("length", models.PositiveIntegerField()),
                ("asked", models.PositiveIntegerField(default=0)),
                ("round_number", models.PositiveIntegerField(default=0)),
                ("step", models.PositiveIntegerField(default=0)),
                ("version", models.PositiveIntegerField(default=0)),
                ("seconds", models.PositiveSmallIntegerField(null=True)),
                ("allows_guests", models.BooleanField(default=False)),
                ("shows_scores", models.BooleanField(default=False)),
                ("locked", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "homework",
                    models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to="courses.assignment"),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="live_classes",
                        to="school.schoolclass",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("is_guest", models.BooleanField()),
                ("removed", models.BooleanField(default=False)),
                (
                    "live",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="classroom.liveclass",
                    ),
                ),
                ("sitting", models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, to="practice.sitting")),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Round",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("stored_question", models.JSONField()),
                ("origin", models.CharField(max_length=30)),
                ("is_repeat", models.BooleanField(default=False)),
                ("seconds", models.PositiveSmallIntegerField(null=True)),
                ("opened_at", models.DateTimeField()),
                ("deadline", models.DateTimeField(null=True)),
                ("paused_at", models.DateTimeField(null=True)),
                ("reveal_wanted", models.BooleanField(default=False)),
                ("ended_at", models.DateTimeField(null=True)),
                ("revealed", models.BooleanField(default=False)),
                (
                    "live",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="rounds", to="classroom.liveclass"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Vote",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("answer", models.JSONField()),
                ("right", models.BooleanField()),
                ("misconception", models.CharField(blank=True, max_length=60)),
                ("arrived_at", models.DateTimeField()),
                ("milliseconds", models.PositiveIntegerField()),
                (
                    "participant",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="votes", to="classroom.participant"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="votes",
                        to="classroom.round",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="participant",
            constraint=models.UniqueConstraint(fields=("live", "user"), name="present_once"),
        ),
        migrations.AddConstraint(
            model_name="round",
            constraint=models.UniqueConstraint(fields=("live", "number"), name="one_round_a_number"),
        ),
        migrations.AddConstraint(
            model_name="vote",
            constraint=models.UniqueConstraint(fields=("round", "participant"), name="one_answer_a_round"),
        ),
    ]

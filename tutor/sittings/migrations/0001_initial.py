import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("school", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Progress",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("stored_record", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("drill", "Drill"),
                            ("real", "Real hands"),
                            ("adaptive", "Practice"),
                            ("mistakes", "My mistakes"),
                            ("speed", "Speed run"),
                            ("lesson", "Lesson"),
                            ("hand", "A whole hand"),
                            ("exam", "Mock audition"),
                            ("set", "Drill set"),
                            ("live", "Live class"),
                        ],
                        max_length=10,
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=150)),
                ("source", models.JSONField(default=dict)),
                ("lesson", models.CharField(blank=True, max_length=40)),
                ("phh", models.TextField(blank=True)),
                ("length", models.PositiveIntegerField(null=True)),
                ("pass_mark", models.PositiveSmallIntegerField(null=True)),
                ("topic_minimum", models.PositiveSmallIntegerField(default=0)),
                ("started_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("deadline", models.DateTimeField(null=True)),
                ("review_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                ("right", models.PositiveIntegerField(default=0)),
                ("total", models.PositiveIntegerField(default=0)),
                ("passed", models.BooleanField(null=True)),
                (
                    "school_class",
                    models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, to="school.schoolclass"),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sittings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("stored_question", models.JSONField()),
                ("drill", models.CharField(max_length=30)),
                ("rule", models.CharField(blank=True, max_length=40)),
                ("hand", models.CharField(max_length=12)),
                ("origin", models.CharField(blank=True, max_length=30)),
                ("traps", models.JSONField(default=list)),
                ("shown_at", models.DateTimeField(null=True)),
                ("answered_at", models.DateTimeField(null=True)),
                ("answer", models.JSONField(null=True)),
                ("right", models.BooleanField(null=True)),
                ("milliseconds", models.PositiveIntegerField(null=True)),
                ("misconceptions", models.JSONField(default=list)),
                ("day", models.DateField(null=True)),
                ("credited_at", models.DateTimeField(null=True)),
                ("voided", models.BooleanField(default=False)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "sitting",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="practice.sitting",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="sitting",
            index=models.Index(fields=["user", "kind", "finished_at"], name="practice_si_user_id_1a3a83_idx"),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(fields=["user", "id"], name="practice_at_user_id_735e9a_idx"),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(condition=models.Q(("right", False)), fields=["user", "id"], name="mistakes"),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("answered_at", None)), fields=["sitting", "number"], name="unanswered"
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(fields=("sitting", "number"), name="one_question_a_place"),
        ),
    ]

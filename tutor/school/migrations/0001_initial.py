import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import tutor.school.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SchoolClass",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100)),
                ("code", models.CharField(default=tutor.school.models.new_class_code, max_length=8, unique=True)),
                ("open_to_join", models.BooleanField(default=True)),
                ("archived", models.BooleanField(default=False)),
                ("is_sample", models.BooleanField(default=False)),
                ("stored_syllabus", models.JSONField(default=dict)),
                ("instructors", models.ManyToManyField(related_name="classes_taught", to=settings.AUTH_USER_MODEL)),
                ("invited", models.ManyToManyField(related_name="classes_offered", to=settings.AUTH_USER_MODEL)),
                ("removed", models.ManyToManyField(related_name="classes_left", to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name="Enrolment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("student_id", models.CharField(blank=True, max_length=60)),
                ("extra_time", models.PositiveSmallIntegerField(default=0)),
                ("joined_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="enrolments",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "school_class",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="enrolments", to="school.schoolclass"
                    ),
                ),
            ],
            options={
                "ordering": ["user__name", "pk"],
                "constraints": [models.UniqueConstraint(fields=("school_class", "user"), name="enrolled_once")],
            },
        ),
    ]

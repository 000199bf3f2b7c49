import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import tutor.certificates.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0006_daily_goal"),
        ("assessment", "0001_initial"),
        ("courses", "0005_is_supervised"),
        ("practice", "0010_log_ended_periods"),
        ("school", "0006_house_versions"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Candidate",
            fields=[
                (
                    "sitting",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="candidate",
                        serialize=False,
                        to="practice.sitting",
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("student_id", models.CharField(blank=True, max_length=60)),
            ],
        ),
        migrations.CreateModel(
            name="KeptName",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="kept_name",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                ("student_id", models.CharField(blank=True, max_length=60)),
                ("deleted_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("until", models.DateField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Retention",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("years", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Award",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("school", models.CharField(blank=True, max_length=100)),
                ("course", models.CharField(max_length=100)),
                ("valid_months", models.PositiveSmallIntegerField(default=12)),
                ("final_minimum", models.PositiveSmallIntegerField(null=True)),
                ("assignments", models.ManyToManyField(related_name="awards", to="courses.assignment")),
                (
                    "continues",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="school.schoolclass",
                    ),
                ),
                (
                    "school_class",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="award", to="school.schoolclass"
                    ),
                ),
                ("tests", models.ManyToManyField(related_name="awards", to="assessment.practicaltest")),
            ],
        ),
        migrations.CreateModel(
            name="Certificate",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token", models.CharField(default=tutor.certificates.models.new_token, max_length=32, unique=True)),
                ("name", models.CharField(max_length=100)),
                ("student_id", models.CharField(blank=True, max_length=60)),
                ("school", models.CharField(max_length=100)),
                ("course", models.CharField(max_length=100)),
                ("games", models.JSONField(default=list)),
                ("wording", models.JSONField(default=dict)),
                ("house_version", models.PositiveIntegerField()),
                ("house_dated", models.DateField()),
                ("marks", models.JSONField(default=list)),
                ("final_percent", models.PositiveSmallIntegerField(null=True)),
                ("examiner", models.CharField(max_length=100)),
                ("issued_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("issued_on", models.DateField()),
                ("expires_on", models.DateField()),
                ("revoked_at", models.DateTimeField(null=True)),
                ("revoked_by_name", models.CharField(blank=True, max_length=100)),
                ("revoked_because", models.CharField(blank=True, max_length=300)),
                ("erased_at", models.DateTimeField(null=True)),
                (
                    "school_class",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="certificates",
                        to="school.schoolclass",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="certificates",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Renewal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="renewals", to="courses.assignment"
                    ),
                ),
                (
                    "certificate",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="renewal",
                        to="certificates.certificate",
                    ),
                ),
            ],
        ),
    ]

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("courses", "0006_assigned_shift"),
        ("practice", "0011_supervision"),
    ]

    operations = [
        migrations.CreateModel(
            name="Desk",
            fields=[
                (
                    "sitting",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="practice.sitting",
                    ),
                ),
                ("device", models.CharField(max_length=64)),
                ("move_code", models.CharField(blank=True, max_length=6)),
                ("moves", models.PositiveSmallIntegerField(default=0)),
                ("other_device_at", models.DateTimeField(null=True)),
                ("heard_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("sent_at", models.BigIntegerField(default=0)),
                ("away_since", models.DateTimeField(null=True)),
                ("was_idle", models.BooleanField(default=False)),
                ("absences", models.JSONField(default=list)),
            ],
        ),
        migrations.CreateModel(
            name="Door",
            fields=[
                (
                    "assignment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="courses.assignment",
                    ),
                ),
                ("code", models.CharField(max_length=6)),
                ("closes_at", models.DateTimeField()),
            ],
        ),
    ]

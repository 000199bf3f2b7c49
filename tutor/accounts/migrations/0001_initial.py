import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Counter",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("count", models.PositiveIntegerField(default=0)),
                ("expires_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="User",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                ("username", models.CharField(max_length=60, null=True, unique=True)),
                ("code", models.CharField(max_length=12, null=True, unique=True)),
                ("name", models.CharField(blank=True, max_length=100)),
                ("email", models.EmailField(blank=True, max_length=254)),
                (
                    "role",
                    models.CharField(
                        choices=[("visitor", "Visitor"), ("trainee", "Trainee"), ("instructor", "Instructor")],
                        default="visitor",
                        max_length=12,
                    ),
                ),
                ("is_active", models.BooleanField(default=True)),
                ("is_founder", models.BooleanField(default=False)),
                ("is_sample", models.BooleanField(default=False)),
                ("sign_outs", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("time_zone", models.CharField(blank=True, max_length=60)),
                ("syllabus", models.JSONField(default=dict)),
                ("game", models.CharField(blank=True, max_length=8)),
                ("audition_date", models.DateField(null=True)),
            ],
            options={
                "indexes": [models.Index(fields=["role", "created_at"], name="accounts_us_role_cf74dd_idx")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("is_founder", True)), fields=("is_founder",), name="one_founder"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Invitation",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token_hash", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
                (
                    "invited_by",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
        ),
    ]

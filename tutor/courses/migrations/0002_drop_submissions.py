"""Drops what practice.0003 has moved, and adds another try and the release of keys."""

from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("courses", "0001_initial"), ("practice", "0003_move_answers")]

    operations = [
        migrations.DeleteModel("Submission"),
        migrations.DeleteModel("VoidedQuestion"),
        migrations.AddField(
            "assignment",
            "another_try_for",
            models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="other_tries"),
        ),
        migrations.AddField("assignment", "keys_released", models.BooleanField(default=False)),
    ]

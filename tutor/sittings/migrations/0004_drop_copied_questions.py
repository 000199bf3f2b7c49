"""Drops what the migration before has moved."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0003_move_answers")]

    operations = [
        migrations.RemoveField("sitting", "phh"),
        migrations.RemoveField("sitting", "deadline"),
        migrations.RemoveField("sitting", "review_at"),
        migrations.RemoveField("attempt", "stored_question"),
        migrations.RemoveField("attempt", "drill"),
        migrations.RemoveField("attempt", "rule"),
        migrations.RemoveField("attempt", "hand"),
        migrations.RemoveField("attempt", "traps"),
        migrations.RemoveField("attempt", "voided"),
        migrations.AlterField(
            "attempt", "question", models.ForeignKey("practice.StoredQuestion", models.PROTECT, related_name="attempts")
        ),
        migrations.AlterField("attempt", "item", models.CharField(blank=True, max_length=16)),
        migrations.AddIndex(
            "attempt", models.Index(fields=["item"], condition=models.Q(("item", ""), _negated=True), name="authored")
        ),
        migrations.AddIndex(
            "progress", models.Index(fields=["user"], condition=models.Q(("is_behind", True)), name="behind")
        ),
        migrations.AddIndex(
            "sitting",
            models.Index(
                fields=["id"],
                condition=models.Q(finished_at=None)
                & (models.Q(kind__in=["speed", "exam"]) | models.Q(assignment__isnull=False)),
                name="may_run_out",
            ),
        ),
    ]

"""Drops what practice.0003 has moved."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0002_add_planned_questions"), ("practice", "0003_move_answers")]

    operations = [
        migrations.DeleteModel("Vote"),
        migrations.RemoveField("liveclass", "stored_plan"),
        migrations.RemoveField("round", "stored_question"),
        migrations.AlterField(
            "round", "question", models.ForeignKey("practice.StoredQuestion", models.PROTECT, related_name="rounds")
        ),
        migrations.AlterField("round", "item", models.CharField(blank=True, max_length=16)),
    ]

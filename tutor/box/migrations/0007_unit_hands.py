from django.db import migrations, models


class Migration(migrations.Migration):
    # The second of these fills the field that goes.
    dependencies = [("box", "0006_own_mistakes"), ("practice", "0019_split_the_source")]

    operations = [
        migrations.RemoveField("Shift", "lesson_sitting"),
        migrations.AddField("Shift", "unit", models.CharField(blank=True, max_length=40)),
        migrations.AddField("DealtHand", "left_to_the_table", models.JSONField(default=list)),
    ]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("box", "0002_hands_and_time_pressure"), ("practice", "0015_keep_finished_marks")]

    operations = [
        migrations.AddField(
            model_name="shift",
            name="lesson_sitting",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="practice.sitting"
            ),
        ),
        migrations.AddField(
            model_name="shift",
            name="repeat_of",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="box.shift"
            ),
        ),
    ]

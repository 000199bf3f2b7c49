from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0010_log_ended_periods"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitting",
            name="minutes_added",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_daily_goal"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="has_sat_supervised",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]

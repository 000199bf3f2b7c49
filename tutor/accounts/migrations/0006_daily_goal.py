from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_limit_rake_and_totals"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="daily_goal",
            field=models.PositiveSmallIntegerField(db_default=10, default=10),
        ),
    ]

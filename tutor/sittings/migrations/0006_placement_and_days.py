from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0005_the_box"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterField(
            model_name="sitting",
            name="kind",
            field=models.CharField(
                choices=[
                    ("drill", "Drill"),
                    ("real", "Real hands"),
                    ("adaptive", "Practice"),
                    ("mistakes", "My mistakes"),
                    ("speed", "Speed run"),
                    ("lesson", "Lesson"),
                    ("hand", "A whole hand"),
                    ("exam", "Mock audition"),
                    ("set", "Drill set"),
                    ("live", "Live class"),
                    ("shift", "A shift in the box"),
                    ("placement", "Placement check"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(fields=["user", "day"], name="by_day"),
        ),
    ]

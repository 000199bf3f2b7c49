from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0025_uncredited_acts"),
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
                    ("checkpoint", "Checkpoint"),
                ],
                max_length=10,
            ),
        ),
    ]

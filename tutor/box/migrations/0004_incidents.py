from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("box", "0003_link_lessons_and_repeats")]

    operations = [
        migrations.RenameField("dealthand", "twists", "incidents"),
        migrations.RenameField("dealthand", "has_strayed", "had_needless_gesture"),
        migrations.AlterField(
            "shift",
            "level",
            models.CharField(
                choices=[("watch", "Watch"), ("guided", "Guided"), ("solo", "Solo"), ("audition", "Full speed")],
                max_length=10,
            ),
        ),
    ]

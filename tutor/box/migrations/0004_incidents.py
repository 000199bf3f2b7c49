from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("box", "0003_link_lessons_and_repeats")]

    operations = [
        migrations.RenameField("dealthand", "twists", "incidents"),
        migrations.RenameField("dealthand", "has_strayed", "had_needless_gesture"),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("courses", "0012_kinds_of_work"), ("practice", "0020_drop_the_source")]

    operations = [
        migrations.AddField(
            "markchange",
            "assignment",
            models.ForeignKey("courses.Assignment", models.SET_NULL, null=True, related_name="mark_changes"),
        ),
    ]

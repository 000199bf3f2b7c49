from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("assessment", "0002_limit_of_the_hand"), ("courses", "0012_kinds_of_work")]

    operations = [
        migrations.AddField(
            "practicalresult",
            "assignment",
            models.ForeignKey("courses.Assignment", models.CASCADE, null=True, related_name="practical_results"),
        ),
    ]

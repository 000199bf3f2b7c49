from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("courses", "0015_candidates_and_retention")]

    operations = [
        migrations.AddField(
            "assignment", "title_key", models.CharField(blank=True, db_default="", default="", max_length=60)
        ),
    ]

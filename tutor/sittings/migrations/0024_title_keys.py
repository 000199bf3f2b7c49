from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0023_marking_tasks")]

    operations = [
        migrations.AddField(
            "markchange", "title_key", models.CharField(blank=True, db_default="", default="", max_length=60)
        ),
        migrations.AddField(
            "sitting", "title_key", models.CharField(blank=True, db_default="", default="", max_length=60)
        ),
    ]

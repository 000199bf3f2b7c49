from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0003_drop_votes")]

    operations = [
        migrations.AddField(
            "liveclass", "title_key", models.CharField(blank=True, db_default="", default="", max_length=60)
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("school", "0006_house_versions"),
    ]

    operations = [
        migrations.AddField(
            model_name="enrolment",
            name="listed_name",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="removal",
            name="listed_name",
            field=models.CharField(blank=True, max_length=100),
        ),
    ]

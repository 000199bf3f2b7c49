from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_fill_sort_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="receipt",
            name="proof",
            field=models.CharField(blank=True, max_length=64),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0024_title_keys")]

    operations = [
        migrations.AddField(
            model_name="progress", name="uncredited_from", field=models.PositiveBigIntegerField(null=True)
        ),
    ]

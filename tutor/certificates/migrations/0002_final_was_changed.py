from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("certificates", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="certificate", name="final_was_changed", field=models.BooleanField(default=False)
        ),
    ]

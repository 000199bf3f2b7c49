from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("box", "0004_incidents"),
    ]

    operations = [
        migrations.AddField(
            model_name="shift",
            name="is_card_by_card",
            field=models.BooleanField(default=False),
        ),
    ]

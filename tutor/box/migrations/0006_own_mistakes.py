from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("box", "0005_card_by_card"),
    ]

    operations = [
        migrations.AddField(
            model_name="dealthand",
            name="mistakes",
            field=models.JSONField(default=list),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0006_placement_and_days"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitting",
            name="box_right",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="sitting",
            name="box_total",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="sitting",
            name="difficulty",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="sitting",
            name="paper_length",
            field=models.PositiveIntegerField(null=True),
        ),
    ]

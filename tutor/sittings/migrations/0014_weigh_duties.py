from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0013_log_changed_terms"),
    ]

    operations = [
        migrations.AddField(
            model_name="sitting",
            name="stored_shortfalls",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="sitting",
            name="was_unhurried",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="sitting",
            name="weighs_duties",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="sitting",
            name="weighted_right",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="sitting",
            name="weighted_total",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("courses", "0005_is_supervised"),
    ]

    operations = [
        migrations.AddField(
            model_name="assignment",
            name="shift_level",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AddField(
            model_name="assignment",
            name="shift_minutes",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="assignment",
            name="shift_rotates",
            field=models.BooleanField(default=False),
        ),
    ]

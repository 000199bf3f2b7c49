from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("courses", "0004_questions_only"),
    ]

    operations = [
        migrations.AddField(
            model_name="assignment",
            name="is_supervised",
            field=models.BooleanField(default=False),
        ),
    ]

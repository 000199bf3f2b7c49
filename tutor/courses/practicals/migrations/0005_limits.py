import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("assessment", "0004_drop_practical_tests"),
    ]

    operations = [
        migrations.AlterField(
            model_name="weighting",
            name="practice_share",
            field=models.PositiveSmallIntegerField(
                default=60, validators=[django.core.validators.MaxValueValidator(100)]
            ),
        ),
    ]

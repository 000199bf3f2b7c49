from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("authoring", "0001_initial"), ("school", "0001_initial")]

    operations = [
        migrations.CreateModel(
            "VoidedItem",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("school_class", models.ForeignKey("school.SchoolClass", models.CASCADE, related_name="voided_items")),
                ("item", models.CharField(max_length=16)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("school_class", "item"), name="item_voided_once")]
            },
        ),
    ]

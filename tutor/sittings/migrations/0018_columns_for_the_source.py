import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("practice", "0017_explicit_antes")]

    operations = [
        migrations.AddField(model_name="sitting", name="stored_syllabus", field=models.JSONField(default=dict)),
        migrations.AddField(
            model_name="sitting", name="start_key", field=models.CharField(blank=True, db_default="", max_length=32)
        ),
        migrations.AddField(
            model_name="sitting", name="subject", field=models.CharField(blank=True, db_default="", max_length=80)
        ),
        migrations.CreateModel(
            name="PlacementLesson",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("lesson", models.CharField(max_length=40)),
                ("number", models.PositiveIntegerField(null=True)),
                (
                    "sitting",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="placement_lessons",
                        to="practice.sitting",
                    ),
                ),
            ],
        ),
    ]

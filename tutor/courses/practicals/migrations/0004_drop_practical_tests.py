from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("assessment", "0003_results_of_assignments"), ("certificates", "0005_drop_awards")]

    operations = [
        migrations.RemoveField("practicalresult", "test"),
        migrations.AlterField(
            "practicalresult",
            "assignment",
            models.ForeignKey("courses.Assignment", models.CASCADE, related_name="practical_results"),
        ),
        migrations.DeleteModel("PracticalTest"),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("courses", "0003_hides_totals")]

    operations = [
        # An exam that is already assigned had its time limit set for questions alone.
        migrations.AddField("assignment", "questions_only", models.BooleanField(default=True)),
        migrations.AlterField("assignment", "questions_only", models.BooleanField(default=False)),
    ]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("courses", "0013_gather_graded_work")]

    operations = [
        migrations.RemoveField("assignment", "is_recertification"),
    ]

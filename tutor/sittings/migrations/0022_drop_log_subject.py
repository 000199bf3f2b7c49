from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("courses", "0013_gather_graded_work"), ("practice", "0021_log_by_assignment")]

    operations = [migrations.RemoveField("markchange", "subject")]

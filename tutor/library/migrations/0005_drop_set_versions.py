from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("authoring", "0004_mark_the_sample_set")]

    operations = [migrations.RemoveField("drillset", "version")]

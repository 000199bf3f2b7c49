from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("certificates", "0004_fill_dates_and_recertifications"), ("courses", "0013_gather_graded_work")]

    operations = [migrations.DeleteModel("Award")]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("certificates", "0005_drop_awards"), ("courses", "0015_candidates_and_retention")]

    operations = [migrations.DeleteModel("Candidate"), migrations.DeleteModel("Retention")]

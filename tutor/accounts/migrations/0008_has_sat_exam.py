from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0007_supervision")]

    operations = [migrations.RenameField("user", "has_sat_supervised", "has_sat_exam")]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("accounts", "0008_has_sat_exam")]

    operations = [migrations.RenameModel("Receipt", "IdempotencyKey")]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("courses", "0017_fill_title_keys")]

    operations = [
        migrations.RenameModel("Door", "ExamCode"),
        migrations.RenameModel("Desk", "ExamDevice"),
        migrations.RenameField("examdevice", "device", "browser"),
    ]

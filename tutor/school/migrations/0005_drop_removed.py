from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("school", "0004_move_removed"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="schoolclass",
            name="removed",
        ),
    ]

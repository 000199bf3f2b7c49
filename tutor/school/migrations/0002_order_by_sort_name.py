from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_sort_names_and_receipts"),
        ("school", "0001_initial"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="enrolment",
            options={"ordering": ["user__sort_name", "pk"]},
        ),
    ]

from django.db import migrations, models

import tutor.accounts.alphabet


class Migration(migrations.Migration):
    dependencies = [
        ("school", "0008_list_names"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="enrolment",
            options={"ordering": ["sort_name", "pk"]},
        ),
        migrations.AlterModelOptions(
            name="removal",
            options={"ordering": ["sort_name", "pk"]},
        ),
        migrations.AddField(
            model_name="enrolment",
            name="sort_name",
            field=tutor.accounts.alphabet.ListedSortNameField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="removal",
            name="sort_name",
            field=tutor.accounts.alphabet.ListedSortNameField(default="", editable=False),
        ),
        migrations.AddField(
            model_name="schoolclass",
            name="time_zone",
            field=models.CharField(blank=True, max_length=60),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0011_supervision"),
    ]

    operations = [
        migrations.AlterField(
            model_name="markchange",
            name="reason",
            field=models.CharField(
                choices=[
                    ("void", "A question was voided."),
                    ("pass-mark", "The pass mark was changed."),
                    ("another-try", "Another try was given."),
                    ("tried-again", "The extra try was finished."),
                    ("reopened", "It was reopened with more time."),
                    ("edited", "The result was edited."),
                    ("weights", "The weights of the final mark were changed."),
                    ("replanned", "Work was added, moved, withdrawn or given to other trainees."),
                    ("required", "It must now be passed for the certificate."),
                    ("not-required", "It need no longer be passed for the certificate."),
                    ("final-minimum", "The lowest final mark for the certificate was changed."),
                    ("merged", "The work of a second account was merged in."),
                    ("erased", "The name and certificates were erased."),
                    ("period-ended", "The name and certificates were erased when their period ended."),
                ],
                max_length=20,
            ),
        ),
    ]

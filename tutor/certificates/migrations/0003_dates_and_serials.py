import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import tutor.certificates.models


class Migration(migrations.Migration):
    dependencies = [
        ("certificates", "0002_final_was_changed"),
    ]

    operations = [
        migrations.AddField(
            model_name="certificate",
            name="first_issued_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AddField(
            model_name="certificate",
            name="passed_on",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="certificate",
            name="replaces",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="replacement",
                to="certificates.certificate",
            ),
        ),
        migrations.AddField(
            model_name="certificate",
            name="serial_suffix",
            field=models.CharField(blank=True, default=tutor.certificates.models.new_serial_suffix, max_length=6),
        ),
        migrations.AddField(
            model_name="certificate",
            name="time_zone",
            field=models.CharField(blank=True, max_length=60),
        ),
    ]

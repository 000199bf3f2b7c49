import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0007_rounds_and_two_part_marks"),
        ("school", "0005_drop_removed"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="markchange",
            name="changed_by",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="markchange",
            name="changed_by_name",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="markchange",
            name="class_name",
            field=models.CharField(blank=True, max_length=100),
        ),
        migrations.AddField(
            model_name="markchange",
            name="note",
            field=models.CharField(blank=True, max_length=300),
        ),
        migrations.AddField(
            model_name="markchange",
            name="pass_mark_after",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="markchange",
            name="pass_mark_before",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="markchange",
            name="school_class",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="mark_changes",
                to="school.schoolclass",
            ),
        ),
        migrations.AddField(
            model_name="markchange",
            name="subject",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="markchange",
            name="title",
            field=models.CharField(blank=True, max_length=150),
        ),
        migrations.AddField(
            model_name="markchange",
            name="user",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="mark_changes",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="sitting",
            name="void_note",
            field=models.CharField(blank=True, db_default="", max_length=300),
        ),
        migrations.AddField(
            model_name="sitting",
            name="voided_by",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to=settings.AUTH_USER_MODEL
            ),
        ),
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
                    ("merged", "The work of a second account was merged in."),
                    ("erased", "The name and certificates were erased."),
                ],
                max_length=20,
            ),
        ),
        migrations.AlterField(
            model_name="markchange",
            name="sitting",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="mark_changes",
                to="practice.sitting",
            ),
        ),
    ]

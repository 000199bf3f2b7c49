from django.db import migrations, models

KINDS = [
    ("lesson", "Lesson"),
    ("set", "Set"),
    ("shift", "Shift"),
    ("exam", "Exam"),
    ("recertification", "Recertification"),
    ("practical", "Practical"),
]


class Migration(migrations.Migration):
    dependencies = [("courses", "0011_lock_unfinished_exams"), ("practice", "0017_explicit_antes")]

    operations = [
        migrations.AddField(
            "assignment", "kind", models.CharField(choices=KINDS, default="set", max_length=20), preserve_default=False
        ),
        migrations.AddField("assignment", "is_required", models.BooleanField(default=False)),
        migrations.AddField("assignment", "checklist", models.JSONField(default=list)),
        migrations.AddField("assignment", "players", models.PositiveSmallIntegerField(null=True)),
        migrations.AddField("assignment", "game", models.CharField(blank=True, max_length=8)),
        migrations.AddField("assignment", "limit", models.CharField(blank=True, max_length=100)),
        migrations.AddField("assignment", "hand_seed", models.PositiveIntegerField(null=True)),
        migrations.CreateModel(
            "Requirements",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("school", models.CharField(blank=True, max_length=100)),
                ("course", models.CharField(max_length=100)),
                ("valid_months", models.PositiveSmallIntegerField(default=12)),
                ("final_minimum", models.PositiveSmallIntegerField(null=True)),
                ("continues", models.ForeignKey("school.SchoolClass", models.SET_NULL, null=True, related_name="+")),
                (
                    "school_class",
                    models.OneToOneField("school.SchoolClass", models.CASCADE, related_name="requirements"),
                ),
            ],
            options={"verbose_name_plural": "requirements"},
        ),
    ]

from typing import Any

from django.db import migrations


def flag_candidates(apps: Any, schema_editor: Any) -> None:
    """Only a supervised exam set the flag, by which the lock finds an account's exams."""
    exams = apps.get_model("practice", "Sitting").objects.filter(kind="exam", assignment__isnull=False)
    apps.get_model("accounts", "User").objects.filter(pk__in=exams.values("user")).update(has_sat_exam=True)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_has_sat_exam"),
        ("courses", "0010_unhurried_and_recertification"),
        ("practice", "0012_log_plans_and_requirements"),
    ]

    operations = [migrations.RunPython(flag_candidates, migrations.RunPython.noop)]

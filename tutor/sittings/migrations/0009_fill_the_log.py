from typing import Any

from django.db import migrations


def fill(apps: Any, schema_editor: object) -> None:
    """Who made these changes was not recorded."""
    changes = apps.get_model("practice", "MarkChange").objects
    for change in changes.select_related("sitting__school_class", "sitting__assignment"):
        sitting = change.sitting
        changes.filter(pk=change.pk).update(
            user=sitting.user_id,
            school_class=sitting.school_class_id,
            class_name=sitting.school_class.name if sitting.school_class else "",
            title=sitting.assignment.title if sitting.assignment else sitting.title,
            subject=f"assignment:{sitting.assignment_id}" if sitting.assignment else f"sitting:{sitting.pk}",
        )


class Migration(migrations.Migration):
    dependencies = [("practice", "0008_log_of_changed_marks")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]

from typing import Any

from django.db import migrations


def move_removed(apps: Any, schema_editor: Any) -> None:
    """Only who was removed from which class is known of them."""
    removed = apps.get_model("school", "SchoolClass").removed.through.objects
    removal = apps.get_model("school", "Removal")
    removal.objects.bulk_create(
        removal(school_class_id=class_id, user_id=user_id)
        for class_id, user_id in removed.order_by("pk").values_list("schoolclass_id", "user_id")
    )


def move_back(apps: Any, schema_editor: Any) -> None:
    removals = apps.get_model("school", "Removal").objects
    for removal in removals.all():
        removal.school_class.removed.add(removal.user_id)
    removals.all().delete()


class Migration(migrations.Migration):
    dependencies = [("school", "0003_removal")]

    operations = [migrations.RunPython(move_removed, move_back)]

from typing import Any

from django.db import migrations

from tutor.accounts.alphabet import sort_key


def give_zones(apps: Any, schema_editor: Any) -> None:
    """A class's dates were typed in its instructors' zones, so it takes that of the earliest who has one."""
    classes = apps.get_model("school", "SchoolClass")
    teaching = classes.instructors.through.objects.exclude(user__time_zone="").order_by("-pk")
    for class_id, zone in dict(teaching.values_list("schoolclass", "user__time_zone")).items():
        classes.objects.filter(pk=class_id).update(time_zone=zone)


def sort_places(apps: Any, schema_editor: Any) -> None:
    for model in ("Enrolment", "Removal"):
        objects = apps.get_model("school", model).objects
        places = list(objects.select_related("user"))
        for place in places:
            place.listed_name = place.listed_name or place.user.name or place.user.username or ""
            place.sort_name = sort_key(place.listed_name)
        objects.bulk_update(places, ["listed_name", "sort_name"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("school", "0009_zone_and_sort_name")]

    operations = [
        migrations.RunPython(give_zones, migrations.RunPython.noop),
        migrations.RunPython(sort_places, migrations.RunPython.noop),
    ]

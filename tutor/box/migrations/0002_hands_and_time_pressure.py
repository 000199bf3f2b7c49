from django.apps.registry import Apps
from django.db import migrations

_HANDS_BY_MINUTES = {3: 2, 10: 4, 30: 12}


def fill(apps: Apps, schema_editor: object) -> None:
    """An assigned shift that can still be dealt on needs as many hands as a new one."""
    shifts = apps.get_model("box", "Shift").objects
    unended = shifts.filter(sitting__assignment__isnull=False, sitting__box_is_due=True)
    for minutes, hands in _HANDS_BY_MINUTES.items():
        unended.filter(least_minutes=minutes).update(least_hands=hands)
    unhurried = shifts.filter(is_unhurried=True).values("sitting")
    apps.get_model("practice", "Sitting").objects.filter(pk__in=unhurried).update(was_unhurried=True)


class Migration(migrations.Migration):
    dependencies = [("box", "0001_initial"), ("practice", "0014_weigh_duties")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]

from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def list_names(apps: Any, schema_editor: Any) -> None:
    """Their present names are the only ones known."""
    name = apps.get_model("accounts", "User").objects.filter(pk=OuterRef("user")).values("name")
    for model in ("Enrolment", "Removal"):
        apps.get_model("school", model).objects.update(listed_name=Subquery(name))


class Migration(migrations.Migration):
    dependencies = [("school", "0007_listed_name")]

    operations = [migrations.RunPython(list_names, migrations.RunPython.noop)]

from typing import Any

from django.db import migrations

from tutor.accounts.alphabet import sort_key_of


def fill_sort_names(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects
    everyone = list(users.only("name", "username"))
    for user in everyone:
        user.sort_name = sort_key_of(user)
    users.bulk_update(everyone, ["sort_name"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_sort_names_and_receipts")]

    operations = [migrations.RunPython(fill_sort_names, migrations.RunPython.noop)]

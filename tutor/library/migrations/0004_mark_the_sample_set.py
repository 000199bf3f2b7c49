from typing import Any

from django.db import migrations, models


def mark_the_sample_set(apps: Any, schema_editor: Any) -> None:
    """It is the sample instructor's first set, unless that has been edited."""
    sets = apps.get_model("authoring", "DrillSet").objects
    if first := sets.filter(owner__is_sample=True, owner__role="instructor").order_by("pk").first():
        sets.filter(pk=first.pk, title="Sample set: fourth street", version=1).update(is_sample=True)


class Migration(migrations.Migration):
    dependencies = [("authoring", "0003_real_hand_added_by"), ("accounts", "0001_initial")]

    operations = [
        migrations.AddField("drillset", "is_sample", models.BooleanField(default=False)),
        migrations.RunPython(mark_the_sample_set),
    ]

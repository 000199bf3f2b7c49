from collections import Counter
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from tutor.drills.syllabus import TOPIC_OF

_TOPIC_OF = {rule.value: topic for rule, topic in TOPIC_OF.items()}
_SLIPS, _SLIPS_MINIMUM, _FEWEST_FOR_A_MINIMUM = "trouble", 50, 3


def keep(apps: Apps, schema_editor: object) -> None:
    """Finished work keeps its score, its verdict and its way of marking. A fail gains its reasons."""
    finished = apps.get_model("practice", "Sitting").objects.exclude(finished_at=None)
    finished.update(weighs_duties=False)
    for sitting in finished.filter(passed=False).exclude(pass_mark=None):
        if shortfalls := _shortfalls(sitting):
            finished.filter(pk=sitting.pk).update(stored_shortfalls=shortfalls)


def _shortfalls(sitting: Any) -> list[dict[str, str]]:
    asked, counted, right = _tallies(sitting)
    found = []
    if 100 * right[_SLIPS] < min(_SLIPS_MINIMUM, sitting.pass_mark) * counted[_SLIPS]:
        found.append({"requirement": "slips", "name": ""})
    weak = [
        topic for topic in counted if topic != _SLIPS and 100 * right[topic] < sitting.topic_minimum * counted[topic]
    ]
    failing = [topic for topic in weak if asked[topic] >= _FEWEST_FOR_A_MINIMUM]
    if not (failing or sitting.paper_length) and 100 * sitting.right >= sitting.pass_mark * sitting.total:
        # It was marked when every topic had a minimum, however few its questions.
        failing = weak
    return found + [{"requirement": "topic", "name": topic} for topic in sorted(failing)]


def _tallies(sitting: Any) -> tuple[Counter[str], Counter[str], Counter[str]]:
    """By topic. Of what follows an exam's paper, only the slips had a minimum."""
    asked, counted, right = Counter[str](), Counter[str](), Counter[str]()
    attempts = sitting.attempts.values_list("number", "right", "excluded", "question__content")
    for number, is_right, excluded, content in attempts:
        topic = _SLIPS if _SLIPS in content["notes"] else _TOPIC_OF.get(content["rule"], "")
        if topic == _SLIPS or sitting.paper_length is None or number <= sitting.paper_length:
            asked[topic] += 1
            counted[topic] += excluded in ("", "prompted")
            right[topic] += bool(is_right) and not excluded
    return asked, counted, right


class Migration(migrations.Migration):
    dependencies = [("practice", "0014_weigh_duties")]

    operations = [migrations.RunPython(keep, migrations.RunPython.noop)]

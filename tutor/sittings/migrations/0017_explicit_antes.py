"""Makes every stored hand with uneven antes say how they are read, which only the order of its lines had shown.

The first release wrote the flag, always true, above the antes, which were in the order of the seats and layered.
The second wrote uneven antes above the flag, and meant what PHH means unless it added `_layered_antes = true`.

Hands, questions and the items of sets are known by digests of this text, so those change with it.
"""

import hashlib
import json
import re
from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from tutor.stud.errors import StudError
from tutor.stud.phh import read_hand

_FLAG_FIRST = re.compile(r"^ante_trimming_status = true\nantes = \[(?P<antes>.*)\]\n", re.MULTILINE)
_ANTES_FIRST = re.compile(r"^(?P<antes>antes = .*\n)(?P<flag>ante_trimming_status = .*\n)", re.MULTILINE)
_TRIMMED, _UNTRIMMED = "ante_trimming_status = true", "ante_trimming_status = false"
_REFERRING_TO_ITEMS = ("practice.Attempt", "classroom.Round", "classroom.PlannedQuestion")


def explicit(phh: str) -> str:
    """The very hand that was shown, so that every action and key still fits."""
    if antes := _antes_of_the_first_release(phh):
        # PHH lists two players' antes in reverse.
        listed = ", ".join(antes[::-1] if len(antes) == 2 else antes)
        return _FLAG_FIRST.sub(f"{_UNTRIMMED}\nantes = [{listed}]\n", phh) + "_layered_antes = true\n"
    reordered = _ANTES_FIRST.sub(r"\g<flag>\g<antes>", phh)
    if reordered != phh and _TRIMMED in phh and "_layered_antes" not in phh:
        return reordered + "_layered_antes = false\n"
    return reordered


def explicit_real_hand(phh: str) -> str:
    """The first release lost its file's flag. It gets PHH's default, unless its play fits only layered antes."""
    if not _antes_of_the_first_release(phh):
        return explicit(phh)
    as_imported = phh.replace(_TRIMMED, _UNTRIMMED)
    try:
        read_hand(as_imported)
    except StudError:
        return explicit(phh)
    return as_imported


def _antes_of_the_first_release(phh: str) -> list[str]:
    """Empty if they are equal, since every release reads those alike."""
    found = _FLAG_FIRST.search(phh)
    antes = found["antes"].split(", ") if found else []
    return antes if len(set(antes)) > 1 and "_layered_antes" not in phh else []


def _digest(text: str, length: int = 32) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def _change(row: Any, digest: str, **fields: Any) -> None:
    """If another row has that digest already, it takes over all that refers to this one."""
    twin = type(row).objects.filter(digest=digest).first()
    if twin is None:
        type(row).objects.filter(pk=row.pk).update(digest=digest, **fields)
        return
    for relation in row._meta.get_fields(include_hidden=True):
        if relation.one_to_many:
            name = relation.field.name
            relation.related_model._base_manager.filter(**{name: row.pk}).update(**{name: twin.pk})
    row.delete()


def rewrite_hands_of_questions(apps: Apps, schema_editor: object) -> None:
    hands, questions = (apps.get_model("practice", name).objects for name in ("StoredHand", "StoredQuestion"))
    uneven = [pk for pk, phh in hands.values_list("pk", "phh").iterator() if explicit(phh) != phh]
    for pk in uneven:
        hand, its_questions = hands.get(pk=pk), list(questions.filter(hand=pk))
        phh = explicit(hand.phh)
        _change(hand, _digest(phh), phh=phh)
        for question in its_questions:
            identity = [question.format, _digest(phh), question.moment, question.content]
            _change(question, _digest(json.dumps(identity, sort_keys=True)))


def rewrite_items(apps: Apps, schema_editor: object) -> None:
    renamed: dict[str, str] = {}
    for label in ("authoring.DrillSet", "courses.Assignment"):
        rows = apps.get_model(label).objects
        for pk in list(rows.values_list("pk", flat=True)):
            old = rows.values_list("stored_items", flat=True).get(pk=pk)
            new = [item | {"hand": explicit(item["hand"])} if "hand" in item else item for item in old]
            if new != old:
                rows.filter(pk=pk).update(stored_items=new)
                renamed |= {
                    _item_digest(was): _item_digest(now) for was, now in zip(old, new, strict=True) if was != now
                }
    voided = apps.get_model("authoring.VoidedItem").objects
    for was, now in renamed.items():
        for label in _REFERRING_TO_ITEMS:
            apps.get_model(label).objects.filter(item=was).update(item=now)
        voided.filter(item=was, school_class__in=voided.filter(item=now).values("school_class")).delete()
        voided.filter(item=was).update(item=now)


def _item_digest(scenario: dict[str, Any]) -> str:
    return _digest(json.dumps(scenario | {"variations": 0}, sort_keys=True), 16)


def rewrite_real_hands(apps: Apps, schema_editor: object) -> None:
    """Their fingerprints stay, so that their files are still known."""
    rows = apps.get_model("authoring.RealHand").objects
    uneven = [(pk, phh) for pk, phh in rows.values_list("pk", "phh").iterator() if explicit(phh) != phh]
    for pk, phh in uneven:
        rows.filter(pk=pk).update(phh=explicit_real_hand(phh))


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0016_one_shape_for_lessons_rounds_and_records"),
        ("authoring", "0003_real_hand_added_by"),
        ("box", "0002_hands_and_time_pressure"),
        ("classroom", "0003_drop_votes"),
        ("courses", "0011_lock_unfinished_exams"),
    ]

    operations = [
        migrations.RunPython(rewrite_hands_of_questions, migrations.RunPython.noop),
        migrations.RunPython(rewrite_items, migrations.RunPython.noop),
        migrations.RunPython(rewrite_real_hands, migrations.RunPython.noop),
    ]

"""A drill set as one versioned TOML file. docs/reference/drill-set-files.md describes it."""

import re
from contextlib import suppress
from dataclasses import MISSING, fields
from typing import Any, NamedTuple

import tomli_w
from django import forms
from django.utils.translation import gettext as _

from tutor.drills.words.table import error_text
from tutor.library.forms import FORMS, SetForm
from tutor.library.items import KINDS, MAX_QUESTIONS, Item, Recipe, Scenario, write_item
from tutor.stud.errors import StudError, quoted
from tutor.stud.phh import read_document, read_record, read_toml, write_hand
from tutor.stud.phh.notation import swap_heads_up

FORMAT, VERSION = "stud-tutor-drill-set", 1
_TYPES: dict[str, type] = {"detail": dict, "choices": list}
_HEAD: dict[str, type] = {"format": str, "version": int, "title": str, "description": str, "item": list}
_SUBJECTS = ("drill", "rule", "misconception")
# The reader mends no-break spaces and byte-order marks, so they are written as escapes.
_ALTERED = re.compile(r"[\xa0\ufeff]")


class SetFileError(Exception):
    pass


class AmbiguousAntesError(SetFileError):
    """The file can be read once its owner has said whether its uneven antes are layered."""


class SetFile(NamedTuple):
    title: str
    description: str
    items: list[Item]


def write_set(content: SetFile) -> str:
    head = {"format": FORMAT, "version": VERSION, "title": content.title, "description": content.description}
    parts = [tomli_w.dumps(head, multiline_strings=True)]
    for item in content.items:
        filled = {name: value for name, value in write_item(item).items() if value}
        detail = filled.pop("detail", None)
        parts.append("[[item]]\n" + tomli_w.dumps(filled, multiline_strings=True))
        if detail:
            parts.append("[item.detail]\n" + tomli_w.dumps(detail))
    return _ALTERED.sub(lambda found: f"\\u{ord(found[0]):04X}", "\n".join(parts))


def read_set(data: bytes | str, *, layered_antes: bool | None = None) -> SetFile:
    """`layered_antes` is the answer to an AmbiguousAntesError."""
    try:
        document = read_toml(data)
    except StudError as error:
        raise SetFileError(error_text(error)) from None
    if document.get("format") != FORMAT:
        raise SetFileError(_("This is not a drill set file. Export one from a set's page."))
    if "version" not in document:
        raise _missing("version")
    if type(document["version"]) is not int or document["version"] < 1:
        raise _wrong("version")
    if document["version"] > VERSION:
        raise SetFileError(
            _("This file is in version {version} of the format. Upgrade Stud Tutor to read it.").format(
                version=quoted(document["version"])
            )
        )
    for name, value in document.items():
        if type(value) is not _HEAD.get(name):
            raise _wrong(name)
    stored = document.get("item", [])
    too_many = SetFileError(_("A set holds at most {count} questions.").format(count=MAX_QUESTIONS))
    if len(stored) > MAX_QUESTIONS:
        raise too_many
    head = _checked(SetForm(document))
    items = []
    for number, one in enumerate(stored, 1):
        try:
            items.append(_read_item(one, layered_antes))
        except SetFileError as error:
            raise type(error)(_("Item {number}: {error}").format(number=number, error=error)) from None
    if sum(item.length for item in items) > MAX_QUESTIONS:
        raise too_many
    return SetFile(head["title"], head["description"], items)


def _read_item(stored: Any, layered_antes: bool | None) -> Item:
    if not isinstance(stored, dict) or not isinstance(stored.get("kind"), str) or stored["kind"] not in KINDS:
        raise SetFileError(_("Its kind must be one of: {kinds}.").format(kinds=", ".join(KINDS)))
    kind = KINDS[stored.pop("kind")]
    known = {field.name: field for field in fields(kind)}
    for name, value in stored.items():
        expected = _TYPES.get(name, known[name].type if name in known else None)
        parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
        if name not in known or type(value) is not expected or not all(_is_plain(name, part) for part in parts):
            raise _wrong(name)
    for name, field in known.items():
        if name not in stored and field.default is MISSING and field.default_factory is MISSING:
            raise _missing(name)
    if kind is Recipe and sum(bool(stored.get(name)) for name in _SUBJECTS) != 1:
        raise SetFileError(_("A recipe needs exactly one of these fields: {names}.").format(names=", ".join(_SUBJECTS)))
    if kind is Scenario:
        stored["hand"] = _with_antes_settled(stored["hand"], layered_antes)
    form = FORMS[kind.kind](FORMS[kind.kind].data_of(kind(**stored)))
    _checked(form)
    return form.item


def _with_antes_settled(hand: str, are_layered: bool | None) -> str:
    """The first release wrote layered antes as if they were trimmed, in the order of the seats, and left no mark."""
    fields: dict[str, Any] = {}
    with suppress(StudError):  # The item's form names the fault.
        fields = read_document(hand)
    antes = fields.get("antes")
    are_uneven = isinstance(antes, list) and any(ante != antes[0] for ante in antes)
    if not are_uneven or fields.get("ante_trimming_status") is not True or "_layered_antes" in fields:
        return hand
    if are_layered is None:
        raise AmbiguousAntesError(_("Its antes are uneven, and can be read in two ways that give different pots."))
    layered = {"antes": swap_heads_up(fields["antes"]), "_layered_antes": True}
    try:
        return write_hand(read_record(fields | layered if are_layered else fields))
    except StudError as error:
        raise SetFileError(error_text(error)) from None


def _is_plain(name: str, part: object) -> bool:
    if name == "choices":
        # A blank or broken choice would move the others, and the key with them.
        return isinstance(part, str) and bool(part.strip()) and not {"\n", "\r"} & set(part)
    return isinstance(part, str) or (isinstance(part, int) and abs(part) < 2**63)


def _wrong(name: str) -> SetFileError:
    return SetFileError(_("The field {name} is unknown, or holds the wrong kind of value.").format(name=quoted(name)))


def _missing(name: str) -> SetFileError:
    return SetFileError(_("The field {name} is missing.").format(name=name))


def _checked(form: forms.Form) -> dict[str, Any]:
    for name, errors in form.errors.items():
        # "about" is the form's own name for a recipe's subject, and its message quotes the file's field.
        raise SetFileError(str(errors[0])[:300] if name in ("__all__", "about") else f"{name}: {str(errors[0])[:300]}")
    return form.cleaned_data

"""A drill set as one versioned TOML file. docs/formats.md describes it."""

from dataclasses import MISSING, fields
from typing import Any, NamedTuple

import tomli_w
from django import forms
from django.utils.translation import gettext as _

from tutor.authoring.forms import FORMS, SetForm
from tutor.authoring.items import KINDS, MAX_QUESTIONS, Item, write_item
from tutor.drills.words.table import error_text
from tutor.stud.errors import StudError, quoted
from tutor.stud.phh import read_document

FORMAT, VERSION = "stud-tutor-drill-set", 1
_TYPES: dict[str, type] = {"detail": dict, "choices": list}


class SetFileError(Exception):
    pass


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
    return "\n".join(parts)


def read_set(data: bytes | str) -> SetFile:
    try:
        document = read_document(data)
    except StudError as error:
        raise SetFileError(error_text(error)) from None
    if document.get("format") != FORMAT:
        raise SetFileError(_("This is not a drill set file. Export one from a set's page."))
    if type(document.get("version")) is not int or document["version"] != VERSION:
        raise SetFileError(
            _("This file is in version {version} of the format. Upgrade Stud Tutor to read it.").format(
                version=quoted(document.get("version"))
            )
        )
    stored = document.get("item", [])
    too_many = SetFileError(_("A set holds at most {count} questions.").format(count=MAX_QUESTIONS))
    if not isinstance(stored, list) or len(stored) > MAX_QUESTIONS:
        raise too_many
    head = _checked(
        SetForm({name: value for name in ("title", "description") if isinstance(value := document.get(name), str)})
    )
    items = []
    for number, one in enumerate(stored, 1):
        try:
            items.append(_read_item(one))
        except SetFileError as error:
            raise SetFileError(_("Item {number}: {error}").format(number=number, error=error)) from None
    if sum(item.length for item in items) > MAX_QUESTIONS:
        raise too_many
    return SetFile(head["title"], head["description"], items)


def _read_item(stored: Any) -> Item:
    if not isinstance(stored, dict) or not isinstance(stored.get("kind"), str) or stored["kind"] not in KINDS:
        raise SetFileError(_("Its kind must be one of: {kinds}.").format(kinds=", ".join(KINDS)))
    kind = KINDS[stored.pop("kind")]
    known = {field.name: field for field in fields(kind)}
    for name, value in stored.items():
        expected = _TYPES.get(name, known[name].type if name in known else None)
        parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
        if name not in known or type(value) is not expected or not all(_is_plain(name, part) for part in parts):
            raise SetFileError(
                _("The field {name} is unknown, or holds the wrong kind of value.").format(name=quoted(name))
            )
    for name, field in known.items():
        if name not in stored and field.default is MISSING and field.default_factory is MISSING:
            raise SetFileError(_("The field {name} is missing.").format(name=name))
    form = FORMS[kind.kind](FORMS[kind.kind].data_of(kind(**stored)))
    _checked(form)
    return form.item


def _is_plain(name: str, part: object) -> bool:
    # A blank or broken choice would move the others, and the key with them.
    return (
        isinstance(part, str) and bool(part.strip()) and not {"\n", "\r"} & set(part)
        if name == "choices"
        else isinstance(part, str | int)
    )


def _checked(form: forms.Form) -> dict[str, Any]:
    for name, errors in form.errors.items():
        raise SetFileError(str(errors[0])[:300] if name == "__all__" else f"{name}: {str(errors[0])[:300]}")
    return form.cleaned_data

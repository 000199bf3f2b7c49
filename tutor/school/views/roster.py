"""A roster is pasted or uploaded, previewed, and only then saved."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.school import actions
from tutor.school.access import own_class
from tutor.school.forms.roster import RosterChoicesForm, RosterForm
from tutor.school.models import Enrolment, SchoolClass
from tutor.school.roster import Column, Roster, RosterError, read_roster
from tutor.school.roster.importer import MatchedRow, candidates_for, import_ticked
from tutor.ui.pages import page

_MOST_REMARKS = 20


class PreviewRow(NamedTuple):
    candidate: MatchedRow
    is_ticked: bool
    status: str


@instructors_only
@sent_once
def roster(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    if school_class.archived:
        messages.error(request, actions.ARCHIVED)
        return redirect("people", class_id)
    form = RosterForm(request.POST or None, request.FILES or None)
    try:
        if "content" in request.POST:
            return _after_preview(request, school_class)
        if form.is_valid():
            content = form.content()
            content = content.encode() if isinstance(content, str) else content
            read = read_roster(content)
            candidates = candidates_for(school_class, read)
            return _preview(request, school_class, content, read, candidates, _first_ticks(candidates))
    except (RosterError, forms.ValidationError) as error:
        form.is_valid()
        form.add_error(None, error if isinstance(error, forms.ValidationError) else str(error))
    return page(request, "school/roster.html", {"class": school_class, "form": form})


def _after_preview(request: Request, school_class: SchoolClass) -> HttpResponse:
    choices = RosterChoicesForm(request.POST)
    if not choices.is_valid():
        raise forms.ValidationError([str(error) for errors in choices.errors.values() for error in errors])
    columns = [Column(name) for name in request.POST.getlist("column") if name in RosterChoicesForm.COLUMNS]
    content, encoding, first_row = (choices.cleaned_data[name] for name in ("content", "encoding", "first_row"))
    ticks, first_ticks = _numbers(request.POST.getlist("tick")), _numbers(request.POST.get("first_ticks", "").split())
    ticked, unticked = ticks - first_ticks, first_ticks - ticks
    sheet = request.POST.get("sheet", "")
    if sheet != request.POST.get("sheet_shown", ""):
        # The other choices were made for another sheet.
        columns, first_row, ticked, unticked = [], 0, set(), set()
    read = read_roster(content, encoding, columns, first_row or 0, sheet)
    candidates = candidates_for(school_class, read)
    ticks = (_first_ticks(candidates) | ticked) - unticked
    # What is saved is what was shown: a changed choice, or a change in the class, gets another preview first.
    if read.faults or request.POST.get("save") != _fingerprint(candidates):
        return _preview(request, school_class, content, read, candidates, ticks)
    added = import_ticked(school_class, candidates, ticks)
    messages.success(
        request, ngettext("{count} trainee was added.", "{count} trainees were added.", added).format(count=added)
    )
    return redirect("people", school_class.pk)


def _numbers(texts: Iterable[str]) -> set[int]:
    return {int(text) for text in texts if text.isdecimal() and len(text) < 10}


def _first_ticks(candidates: list[MatchedRow]) -> set[int]:
    return {one.number for one in candidates if one.starts_ticked}


def _preview(
    request: Request,
    school_class: SchoolClass,
    content: bytes,
    read: Roster,
    candidates: list[MatchedRow],
    ticks: set[int],
) -> HttpResponse:
    rows = [PreviewRow(one, one.can_be_ticked and one.number in ticks, _status(one)) for one in candidates]
    people = [row for row in rows if _is_somebody(row.candidate)]
    context = {
        "class": school_class,
        "roster": read,
        "faults": _first_few(read.faults),
        "warnings": _first_few(read.warnings),
        "is_shown_again": "save" in request.POST,
        "doubtful": [row for row in people if row.candidate.reason],
        "people": [row for row in people if not row.candidate.reason],
        "others": [row for row in rows if not _is_somebody(row.candidate)],
        "ticked": sum(row.is_ticked for row in rows),
        "first_ticks": " ".join(map(str, _first_ticks(candidates))),
        "choices": RosterChoicesForm.showing(content, read),
        "sheets": read.sheets if len(read.sheets) > 1 else [],
        "columns": [
            (column, " · ".join(row.cell(index) for row in read.sample if row.cell(index)))
            for index, column in enumerate(read.columns)
        ],
        "fingerprint": _fingerprint(candidates),
    }
    return page(request, "school/roster_preview.html", context)


def _is_somebody(candidate: MatchedRow) -> bool:
    """As against a title, a total or a repeat."""
    return bool(candidate.place) or candidate.entry.is_staff or not candidate.entry.reason


def _status(candidate: MatchedRow) -> str:
    if candidate.place is None:
        return candidate.reason or _("New")
    return _("Already in the class") if isinstance(candidate.place, Enrolment) else _("Removed earlier, and stays out")


def _first_few(remarks: list[str]) -> list[str]:
    if len(remarks) <= _MOST_REMARKS:
        return remarks
    return [*remarks[:_MOST_REMARKS], _("More of these: {count}.").format(count=len(remarks) - _MOST_REMARKS)]


def _fingerprint(candidates: list[MatchedRow]) -> str:
    shown = [(one.number, one.entry.person, one.can_be_ticked, one.starts_ticked) for one in candidates]
    return hashlib.sha256(repr(shown).encode()).hexdigest()

"""A roster is pasted or uploaded, previewed, and only then saved."""

import hashlib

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
from tutor.school.forms.people import RosterChoicesForm, RosterForm
from tutor.school.models import Enrolment, SchoolClass
from tutor.school.roster import Column, Person, Roster, RosterError, read_roster
from tutor.ui.pages import page

_MOST_REMARKS = 20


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
            return _preview(request, school_class, content, read_roster(content))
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
    sheet = request.POST.get("sheet", "")
    if sheet != request.POST.get("sheet_shown", ""):
        # The other choices were made for another sheet.
        columns, first_row = [], 0
    read = read_roster(content, encoding, columns, first_row, sheet)
    # What is saved is what was shown: a changed choice gets another preview first.
    if read.faults or request.POST.get("save") != _fingerprint(read):
        return _preview(request, school_class, content, read)
    added = actions.import_roster(school_class, read.people)
    messages.success(
        request, ngettext("{count} trainee was added.", "{count} trainees were added.", added).format(count=added)
    )
    return redirect("people", school_class.pk)


def _preview(request: Request, school_class: SchoolClass, content: bytes, read: Roster) -> HttpResponse:
    places = school_class.places()
    new = set(map(id, actions.newcomers(places, read.people)))
    absent = set(map(id, actions.newcomers([one for one in places if isinstance(one, Enrolment)], read.people)))

    def status(person: Person) -> str:
        if id(person) in new:
            return _("New")
        return _("Removed earlier, and stays out") if id(person) in absent else _("Already in the class")

    context = {
        "class": school_class,
        "roster": read,
        "faults": _first_few(read.faults),
        "doubts": _first_few(read.doubts),
        "people": [(person, status(person)) for person in read.people],
        "new": len(new),
        "choices": RosterChoicesForm.showing(content, read),
        "sheets": read.sheets if len(read.sheets) > 1 else [],
        "columns": [
            (column, " · ".join(row.cell(index) for row in read.sample if row.cell(index)))
            for index, column in enumerate(read.columns)
        ],
        "fingerprint": _fingerprint(read),
    }
    return page(request, "school/roster_preview.html", context)


def _first_few(remarks: list[str]) -> list[str]:
    if len(remarks) <= _MOST_REMARKS:
        return remarks
    return [*remarks[:_MOST_REMARKS], _("More of these: {count}.").format(count=len(remarks) - _MOST_REMARKS)]


def _fingerprint(read: Roster) -> str:
    return hashlib.sha256(repr(read.people).encode()).hexdigest()

"""Drill sets: listing, arranging, copying, files and printing."""

import hashlib
import json
from dataclasses import replace
from random import Random

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.authoring.actions import NotSavedError, change_set, create_set
from tutor.authoring.deck import stack_deck
from tutor.authoring.forms import ImportForm, SetForm
from tutor.authoring.items import Item, Scenario, plan_items, silent_items
from tutor.authoring.models import DrillSet
from tutor.authoring.set_file import SetFile, SetFileError, read_set, write_set
from tutor.drills.words.table import STREETS
from tutor.school.models import teaching_syllabus
from tutor.ui.cards import draw_card
from tutor.ui.pages import as_download, page
from tutor.ui.stage import answered_stage, open_stage
from tutor.ui.table import street_moves


def own_set(request: Request, set_id: int) -> DrillSet:
    return get_object_or_404(DrillSet.objects.visible_to(request.user), pk=set_id)


@instructors_only
def sets(request: Request) -> HttpResponse:
    importing = "import" in request.POST
    form = SetForm(request.POST if request.POST and not importing else None)
    upload = ImportForm(*((request.POST, request.FILES) if importing else ()))
    if form.is_valid():
        return redirect("set", create_set(request.user, form.cleaned_data["title"]).pk)
    if upload.is_valid():
        try:
            read = read_set(upload.content())
            return redirect("set", create_set(request.user, read.title, read.items, read.description).pk)
        except (SetFileError, forms.ValidationError) as error:
            upload.add_error("file", error if isinstance(error, forms.ValidationError) else str(error))
    query, archived = request.GET.get("q", "")[:100], "archived" in request.GET
    found = [
        one
        for one in DrillSet.objects.visible_to(request.user).select_related("owner").order_by("-changed_at")
        if (one.status == DrillSet.Status.ARCHIVED) == archived
        # In Python, because SQLite folds the case of English letters only.
        and query.casefold() in " ".join([one.title, one.description, *(item.title for item in one.items)]).casefold()
    ]
    return page(
        request,
        "authoring/sets.html",
        {"sets": found, "query": query, "archived": archived, "form": form, "upload": upload},
    )


@instructors_only
def drill_set(request: Request, set_id: int) -> HttpResponse:
    found, step, seen = own_set(request, set_id), request.POST.get("do", ""), request.POST.get("version", "")
    form = SetForm(
        request.POST if step == "save" else None, initial={name: getattr(found, name) for name in SetForm.base_fields}
    )
    status = 200
    try:
        if form.is_valid():
            change_set(found, seen, **form.cleaned_data)
            return redirect(request.path)
        if step and step != "save":
            change_set(
                found,
                seen,
                _rearranged(found.items, step),
                **({"status": DrillSet.Status.READY} if step == "ready" else {}),
            )
            return redirect(request.path)
    except NotSavedError as error:
        messages.error(request, str(error))
        status = 409
    warnings = silent_items(found.items, teaching_syllabus(request.user))
    return page(request, "authoring/set.html", {"set": found, "form": form, "warnings": warnings}, status)


def _rearranged(items: list[Item], step: str) -> list[Item]:
    verb, _space, number = step.partition(" ")
    for index, item in enumerate(list(items)):
        if number != str(index + 1):
            continue
        if verb == "remove":
            del items[index]
        elif verb == "up":
            items.insert(max(0, index - 1), items.pop(index))
        elif verb == "vary" and isinstance(item, Scenario):
            items.insert(index + 1, replace(item, variations=3))
    return items


@instructors_only
@require_POST
def copy(request: Request, set_id: int) -> HttpResponse:
    found = own_set(request, set_id)
    return redirect(
        "set",
        create_set(request.user, _("Copy of {title}").format(title=found.title), found.items, found.description).pk,
    )


@instructors_only
def export(request: Request, set_id: int) -> HttpResponseBase:
    found = own_set(request, set_id)
    text = write_set(SetFile(found.title, found.description, found.items))
    return as_download(HttpResponse(text, content_type="application/toml; charset=utf-8"), f"{found.title}.toml")


@instructors_only
def worksheet(request: Request, set_id: int) -> HttpResponse:
    """Seeded by what is asked. The sheet and its key are printed apart, and agree if they carry the same code."""
    found, with_key = own_set(request, set_id), "key" in request.GET
    syllabus = teaching_syllabus(request.user)
    code = (
        hashlib.sha256(json.dumps([found.pk, found.stored_items, syllabus.stored()], sort_keys=True).encode())
        .hexdigest()[:5]
        .upper()
    )
    planned = plan_items(found.items, Random(code), syllabus)
    stages = [answered_stage(one.question) if with_key else open_stage(one.question) for one in planned]
    return page(
        request, "authoring/worksheet.html", {"set": found, "stages": stages, "with_key": with_key, "code": code}
    )


@instructors_only
def deck(request: Request, set_id: int, number: int) -> HttpResponse:
    found = own_set(request, set_id)
    if not 1 <= number <= len(found.items) or not isinstance(item := found.items[number - 1], Scenario):
        raise Http404
    situation = item.situation()
    stack = stack_deck(situation.hand, Random(item.hand))
    ends = {after.street: after for *_step, after in situation.hand.steps()}
    context = {
        "set": found,
        "item": item,
        "lists": [[(one, draw_card(one.card), STREETS[one.street]) for one in places] for places in stack],
        "stacks": [None if chips is None else situation.money(chips) for chips in situation.hand.setup.stacks],
        "play": [(STREETS[street], street_moves(replace(situation, hand=hand))) for street, hand in ends.items()],
    }
    return page(request, "authoring/deck.html", context)

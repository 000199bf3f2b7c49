"""Drill sets: listing, arranging, copying and files."""

from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.library.access import own_set
from tutor.library.actions import NotSavedError, StaleSetError, change_set, create_set
from tutor.library.bookmarks import fingerprint
from tutor.library.chosen_class import ChosenClass, chosen_class_in
from tutor.library.forms import AntesForm, ImportForm, SetDetailsForm, SetForm
from tutor.library.house_mismatches import Mismatch, mismatches, rekeyed
from tutor.library.items import Item, Recipe, Scenario, WrittenQuestion, silent_items
from tutor.library.models import DrillSet
from tutor.library.set_file import AmbiguousAntesError, SetFile, SetFileError, read_set, write_set
from tutor.rulebook.search import MAX_QUERY, search
from tutor.stud.house import HouseRules
from tutor.ui.pages import as_download, page

_VARIATIONS = 3


class ListedItem(NamedTuple):
    """An item on its set's page."""

    number: int
    title: str
    summary: str
    is_one_hand: bool  # so it has a deck order, and can be given variations
    mismatch: Mismatch | None


@instructors_only
@sent_once
def sets(request: Request) -> HttpResponse:
    if "content" in request.POST:
        return _after_asking_about_antes(request)
    importing = "import" in request.POST
    form = SetForm(request.POST if request.POST and not importing else None)
    upload = ImportForm(*((request.POST, request.FILES) if importing else ()))
    if form.is_valid():
        return redirect("set", create_set(request.user, form.cleaned_data["title"]).pk)
    if upload.is_valid():
        try:
            content = upload.content()
            return _import(request, read_set(content))
        except AmbiguousAntesError as error:
            return page(request, "library/antes.html", {"form": AntesForm.carrying(content), "reason": error})
        except (SetFileError, forms.ValidationError) as error:
            upload.add_error("file", error if isinstance(error, forms.ValidationError) else str(error))
    query, archived = request.GET.get("q", "")[:MAX_QUERY], "archived" in request.GET
    visible = DrillSet.objects.visible_to(request.user).select_related("owner").order_by("-changed_at")
    texts = {one: _searched_text(one) for one in visible if (one.status == DrillSet.Status.ARCHIVED) == archived}
    # A set may be written in another language than its reader has chosen.
    found = search(query, texts, dict(settings.LANGUAGES))
    context = {"sets": found, "query": query, "archived": archived, "form": form, "upload": upload}
    return page(request, "library/sets.html", context)


def _after_asking_about_antes(request: Request) -> HttpResponse:
    form = AntesForm(request.POST)
    if form.is_valid():
        try:
            are_layered = form.cleaned_data["antes"] == "layered"
            return _import(request, read_set(form.cleaned_data["content"], layered_antes=are_layered))
        except SetFileError as error:
            form.add_error(None, str(error))
    return page(request, "library/antes.html", {"form": form})


def _import(request: Request, read: SetFile) -> HttpResponse:
    return redirect("set", create_set(request.user, read.title, read.items, read.description).pk)


def _searched_text(drill_set: DrillSet) -> str:
    return " ".join([drill_set.title, drill_set.description, *(item.title for item in drill_set.items)])


@instructors_only
@sent_once
def drill_set(request: Request, set_id: int) -> HttpResponse:
    """The page is one form, so any of its buttons also saves the title and description."""
    found, teaching = own_set(request, set_id), chosen_class_in(request)
    step = request.POST.get("do", "")
    form = SetDetailsForm(found, request.POST if step else None)
    status = 200
    if form.is_valid():
        try:
            _take_step(request, found, step, form.changes, teaching.syllabus.house)
            return redirect(teaching.url("set", set_id))
        except NotSavedError as error:
            messages.error(request, str(error))
            status = 409
    return page(request, "library/set.html", _set_page(found, teaching) | {"form": form}, status)


def _take_step(request: Request, found: DrillSet, step: str, details: dict[str, Any], house: HouseRules) -> None:
    items = found.items
    verb, _space, number = step.partition(" ")
    if verb == "save":
        change_set(found, **details)
    elif request.POST.get("shown_items") != fingerprint(*items):
        raise StaleSetError
    elif verb == "ready":
        details["status"] = DrillSet.Status.READY
        change_set(found, **details)
    elif verb == "rekey":
        chosen = [one for one in mismatches(items, house) if number in ("", str(one.number))]
        change_set(found, rekeyed(items, chosen), **details)
        _report_rekeying(request, chosen)
    else:
        change_set(found, _rearranged(items, verb, number), **details)


def _report_rekeying(request: Request, chosen: list[Mismatch]) -> None:
    if count := sum(bool(one.rekeyed) for one in chosen):
        text = ngettext("{count} hand has been re-keyed.", "{count} hands have been re-keyed.", count)
        messages.success(request, text.format(count=count))
    if count < len(chosen):
        messages.warning(request, _("A hand that cannot be re-keyed is left as it was. The reason stands beside it."))


def _rearranged(items: list[Item], verb: str, number: str) -> list[Item]:
    for index, item in enumerate(list(items)):
        if number != str(index + 1):
            continue
        if verb == "remove":
            del items[index]
        elif verb == "up":
            items.insert(max(0, index - 1), items.pop(index))
        elif verb == "vary" and isinstance(item, Scenario):
            items[index] = replace(item, variations=_VARIATIONS)
    return items


def _set_page(found: DrillSet, teaching: ChosenClass) -> dict[str, object]:
    items, is_ready = found.items, found.status == DrillSet.Status.READY
    differing = {one.number: one for one in mismatches(items, teaching.syllabus.house)}
    return {
        "set": found,
        "shown_items": fingerprint(*items),
        "teaching": teaching,
        "rows": [
            ListedItem(
                number,
                item.title,
                _summary(item),
                isinstance(item, Scenario) and not item.variations,
                differing.get(number),
            )
            for number, item in enumerate(items, 1)
        ],
        "warnings": silent_items(items, teaching.syllabus),
        "differing": len(differing),
        "can_rekey_several": sum(bool(one.rekeyed) for one in differing.values()) > 1,
        "can_be_made_ready": bool(items) and not is_ready,
        "usable_in": [one for one in teaching.classes if items and is_ready and not one.archived],
    }


def _summary(item: Item) -> str:
    match item:
        case Recipe():
            label = _("Generated")
        case WrittenQuestion():
            return _("Keyed by its author")
        case Scenario():
            if not item.variations:
                return ""
            label = _("Variations")
    return f"{label} × {item.length}"


@instructors_only
@require_POST
@sent_once
def copy(request: Request, set_id: int) -> HttpResponse:
    found, teaching = own_set(request, set_id), chosen_class_in(request)
    made = create_set(request.user, _("Copy of {title}").format(title=found.title), found.items, found.description)
    return redirect(teaching.url("set", made.pk))


@instructors_only
def export(request: Request, set_id: int) -> HttpResponseBase:
    found = own_set(request, set_id)
    text = write_set(SetFile(found.title, found.description, found.items))
    return as_download(HttpResponse(text, content_type="application/toml; charset=utf-8"), f"{found.title}.toml")

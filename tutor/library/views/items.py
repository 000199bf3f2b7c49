"""Writing and changing the items of a set."""

from typing import Any

from django.db.models import Q
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.drills.catalogue import DRILLS
from tutor.drills.chance import new_rng
from tutor.drills.words.rules import UNSETTLED
from tutor.drills.words.table import error_text
from tutor.library.access import own_set, set_named
from tutor.library.actions import NotSavedError, change_set, create_set
from tutor.library.bookmarks import bookmark, find_bookmarked, fingerprint, number_of
from tutor.library.chosen_class import ChosenClass, chosen_class_in
from tutor.library.forms import FORMS, ItemForm, ScenarioForm
from tutor.library.house_mismatches import mismatches, rekeyed
from tutor.library.items import Item, Recipe, Scenario, WrittenQuestion, plan_items, silent_items
from tutor.library.models import DrillSet
from tutor.stud.errors import StudError
from tutor.stud.phh import write_hand
from tutor.ui.links import pack_hand, unpack_hand
from tutor.ui.pages import notice, page
from tutor.ui.stage import answered_stage, open_stage

_HEADINGS = {
    Scenario.kind: gettext_lazy("A question on your hand"),
    WrittenQuestion.kind: gettext_lazy("A written question"),
    Recipe.kind: gettext_lazy("Generated questions"),
}


@instructors_only
@sent_once
def scenario(request: Request) -> HttpResponse:
    """From a link that carries a hand and its question: a new item, or the correction of a saved one."""
    try:
        hand = unpack_hand(request.GET.get("hand", ""))
    except StudError as error:
        return notice(request, _("This link cannot be read"), error_text(error), 400)
    drill = request.GET.get("drill", "")
    start = {
        "hand": write_hand(hand),
        "drill": drill,
        "detail": request.GET.get("detail", ""),
        "title": DRILLS[drill].title if drill in DRILLS else "?",
    }
    teaching, drill_set = chosen_class_in(request), set_named(request, request.GET.get("set", ""))
    if drill_set and "correcting" in request.GET:
        return _correction(request, teaching, drill_set, start)
    return _new_scenario(request, teaching, drill_set, start)


def _new_scenario(
    request: Request, teaching: ChosenClass, came_from: DrillSet | None, start: dict[str, Any]
) -> HttpResponse:
    form = ScenarioForm(request.POST or None, initial=start)
    chosen = request.POST.get("set")
    target = came_from if chosen is None else set_named(request, chosen)
    if saved := _item_to_save(request, form, teaching):
        if chosen and target is None:
            form.add_error(None, _("That set is no longer yours to change. Choose another."))
        elif target is None:
            return redirect(teaching.url("set", create_set(request.user, saved.title, [saved]).pk))
        elif _add(form, target, saved):
            return redirect(teaching.url("set", target.pk))
    on_offer = ~Q(status=DrillSet.Status.ARCHIVED) | Q(pk=target.pk if target else None)
    sets = DrillSet.objects.visible_to(request.user).filter(on_offer).order_by("-changed_at")
    context = {"set": target, "chooses_set": True, "sets": sets}
    return _item_page(request, teaching, form, ScenarioForm(start), context)


def _correction(request: Request, teaching: ChosenClass, drill_set: DrillSet, start: dict[str, Any]) -> HttpResponse:
    """Replaces the item wherever it now stands, unless it has been edited since this page was opened."""
    word = request.GET["correcting"]
    number, old = find_bookmarked(drill_set.items, word) or (0, None)
    if old:
        start = start | {name: getattr(old, name) for name in ("title", "hint", "note", "variations")}
    form = ScenarioForm(request.POST or None, initial=start)
    shown = request.POST.get("shown", fingerprint(old) if old else "")
    present_number = number_of(drill_set.items, shown, number)
    if _replace(request, teaching, form, drill_set, present_number):
        return redirect(teaching.url("set", drill_set.pk))
    context = {"set": drill_set, "shown": shown, "clash": not present_number, "corrected": old, "correcting": word}
    return _item_page(request, teaching, form, ScenarioForm(start), context)


@instructors_only
@sent_once
def new_item(request: Request, set_id: int, kind: str) -> HttpResponse:
    drill_set, teaching = own_set(request, set_id), chosen_class_in(request)
    if kind not in FORMS or kind == Scenario.kind:
        raise Http404
    form = FORMS[kind](request.POST or None)
    if (saved := _item_to_save(request, form, teaching)) and _add(form, drill_set, saved):
        return redirect(teaching.url("set", set_id))
    return _item_page(request, teaching, form, form, {"set": drill_set})


@instructors_only
@sent_once
def item(request: Request, set_id: int, number: int) -> HttpResponse:
    drill_set, teaching = own_set(request, set_id), chosen_class_in(request)
    items = drill_set.items
    by_number = dict(enumerate(items, 1))
    shown = request.POST.get("shown", fingerprint(by_number[number]) if number in by_number else "")
    number = number_of(items, shown, number) or 0
    there = by_number.get(number)
    kind = FORMS.get(there.kind if there else request.POST.get("kind", ""))
    if kind is None:
        raise Http404
    start = kind.data_of(there) if there else {}
    form = kind(request.POST or None, initial=start)
    if _replace(request, teaching, form, drill_set, number):
        return redirect(teaching.url("set", set_id))
    context = {"set": drill_set, "shown": shown, "clash": there is None}
    if isinstance(there, Scenario):
        context["correcting"] = bookmark(number, there)
    return _item_page(request, teaching, form, kind(start), context)


def _item_to_save(request: Request, form: ItemForm, teaching: ChosenClass) -> Item | None:
    """None for a preview, and for a form with a fault."""
    if not (request.POST.keys() & {"save", "add", "rekey"} and form.is_valid()):
        return None
    found = mismatches([form.item], teaching.syllabus.house) if "rekey" in request.POST else []
    if found and not found[0].rekeyed:
        form.add_error(None, found[0].outcome)
        return None
    return rekeyed([form.item], found)[0]


def _add(form: ItemForm, drill_set: DrillSet, new: Item) -> bool:
    return _save(form, drill_set, [*drill_set.items, new])


def _replace(request: Request, teaching: ChosenClass, form: ItemForm, drill_set: DrillSet, number: int | None) -> bool:
    """Whether anything was saved. An item that has no number any more can only be added as a new one."""
    new, items = _item_to_save(request, form, teaching), drill_set.items
    if new and "add" in request.POST:
        return _add(form, drill_set, new)
    if new and number:
        return _save(form, drill_set, [*items[: number - 1], new, *items[number:]])
    return False


def _save(form: ItemForm, drill_set: DrillSet, items: list[Item]) -> bool:
    try:
        change_set(drill_set, items)
    except NotSavedError as error:
        form.add_error(None, str(error))
        return False
    return True


def _item_page(
    request: Request, teaching: ChosenClass, form: ItemForm, start: ItemForm, context: dict[str, Any]
) -> HttpResponse:
    """Previews what was typed, or failing that what the page began with."""
    form.is_valid()
    if not hasattr(form, "item") and not start.is_valid() and not form.is_bound and isinstance(form, ScenarioForm):
        reasons = " ".join(str(errors[0])[:300] for errors in start.errors.values())
        return notice(request, _("That question cannot be asked"), reasons, 400)
    shown: Item | None = getattr(form, "item", getattr(start, "item", None))
    kind = next(name for name, kind in FORMS.items() if isinstance(form, kind))
    context = context | {
        "form": form,
        "kind": kind,
        "heading": _HEADINGS[kind],
        "teaching": teaching,
    }
    if shown:
        context |= _preview(shown, teaching)
    if isinstance(shown, Scenario):
        context |= _about_the_hand(shown, teaching, context["set"], context.get("correcting", ""))
    return page(request, "library/item.html", context, 409 if context.get("clash") and form.is_bound else 200)


def _preview(shown: Item, teaching: ChosenClass) -> dict[str, Any]:
    for planned in plan_items([shown], new_rng(), teaching.syllabus):
        return {"asked": open_stage(planned.question), "answered": answered_stage(planned.question)}
    return {"warnings": silent_items([shown], teaching.syllabus)}


def _about_the_hand(
    shown: Scenario, teaching: ChosenClass, drill_set: DrillSet | None, correcting: str
) -> dict[str, Any]:
    situation = shown.situation()
    query = {"set": drill_set.pk if drill_set else "", "correcting": correcting, "hand": pack_hand(situation.hand)}
    return {
        "editor_url": teaching.url("editor", **{name: value for name, value in query.items() if value}),
        "mismatch": next(iter(mismatches([shown], teaching.syllabus.house)), None),
        "is_unsettled": not DRILLS[shown.drill].is_settled(situation),
        "unsettled": [UNSETTLED[point] for point in sorted(situation.hand.ruling.unsettled)],
    }

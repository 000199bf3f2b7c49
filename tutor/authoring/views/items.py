"""Writing and changing the items of a set."""

import json
from random import Random
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.authoring.actions import NotSavedError, change_set, create_set
from tutor.authoring.forms import FORMS, ItemForm, ScenarioForm, subject_choices
from tutor.authoring.items import Item, Recipe, Scenario, plan_items, silent_items
from tutor.authoring.models import DrillSet
from tutor.authoring.views.sets import own_set
from tutor.drills.catalogue import DRILLS
from tutor.drills.chance import new_rng
from tutor.drills.generate import situations_at
from tutor.drills.recast import with_holes_filled
from tutor.drills.words.rules import UNSETTLED
from tutor.drills.words.table import error_text
from tutor.school.models import teaching_syllabus
from tutor.stud.errors import StudError
from tutor.stud.phh import write_hand
from tutor.ui.editor import open_editor
from tutor.ui.links import pack_hand, situation_query, unpack_hand
from tutor.ui.pages import notice, page
from tutor.ui.stage import answered_stage, open_stage

# The set that the author came from, remembered while they work in the editor.
_WORKING_SET = "working_set"


@instructors_only
def editor(request: Request) -> HttpResponse:
    syllabus = teaching_syllabus(request.user)
    if "set" in request.GET:
        request.session[_WORKING_SET] = request.GET["set"][:20]
    about = request.GET.get("about", "")
    if any(about == value for _group, choices in subject_choices() for value, _title in choices):
        recipe = Recipe.about(about)
        for planned in plan_items([recipe], new_rng(), syllabus):
            return redirect(f"{reverse('scenario')}?{situation_query(planned.question.situation)}")
        return notice(request, _("There is no such question"), silent_items([recipe], syllabus)[0], 404)
    state = open_editor(request, syllabus)
    if state.moved:
        return redirect(request.path + state.query)
    questions = []
    if state.hand:
        filled = with_holes_filled(state.hand, Random(state.word))
        for found in situations_at(filled, currency=state.currency):
            drill = DRILLS[found.drill]
            questions.append((drill.prompt(found), situation_query(found), not drill.is_settled(found)))
    return page(
        request, "authoring/editor.html", {"editor": state, "questions": questions, "subjects": subject_choices()}
    )


@instructors_only
def scenario(request: Request) -> HttpResponse:
    """A new scenario, from a link that carries its hand and question."""
    try:
        hand = unpack_hand(request.GET.get("hand", ""))
        detail = json.loads(request.GET.get("detail", "{}")[:500])
    except (StudError, ValueError) as error:
        return notice(
            request, _("This link cannot be read"), error_text(error) if isinstance(error, StudError) else "", 400
        )
    drill = request.GET.get("drill", "")
    start = {
        "hand": write_hand(hand),
        "drill": drill,
        "detail": detail,
        "title": DRILLS[drill].title if drill in DRILLS else "?",
    }
    sets = DrillSet.objects.visible_to(request.user).exclude(status=DrillSet.Status.ARCHIVED).order_by("-changed_at")
    form = ScenarioForm(request.POST or None, initial=start)
    wanted = request.POST.get("set", request.session.get(_WORKING_SET, ""))
    target = next((one for one in sets if str(one.pk) == wanted), None)
    if "save" in request.POST and form.is_valid():
        if target is None:
            return redirect("set", create_set(request.user, form.item.title, [form.item]).pk)
        if _save(form, target, str(target.version), [*target.items, form.item]):
            return redirect("set", target.pk)
    return _item_page(request, form, {"sets": sets, "set": target}, ScenarioForm(start))


@instructors_only
def new_item(request: Request, set_id: int, kind: str) -> HttpResponse:
    found = own_set(request, set_id)
    if kind not in FORMS or kind == Scenario.kind:
        raise Http404
    form = FORMS[kind](request.POST or None)
    # Adding overwrites nothing, so it need not have seen the latest version.
    if "save" in request.POST and form.is_valid() and _save(form, found, str(found.version), [*found.items, form.item]):
        return redirect("set", set_id)
    return _item_page(request, form, {"set": found}, form)


@instructors_only
def item(request: Request, set_id: int, number: int) -> HttpResponse:
    found = own_set(request, set_id)
    items, seen = found.items, request.POST.get("version", str(found.version))
    there = items[number - 1] if 1 <= number <= len(items) else None
    kind = FORMS.get(request.POST.get("kind", there.kind if there else ""))
    if kind is None:
        raise Http404
    start = kind.data_of(there) if there and FORMS[there.kind] is kind else {}
    form, context = kind(request.POST or None, initial=start), {"set": found, "version": seen}
    if "add" in request.POST and form.is_valid() and _save(form, found, str(found.version), [*items, form.item]):
        return redirect("set", set_id)
    if "save" in request.POST and form.is_valid():
        if _save(form, found, seen, [*items[: number - 1], form.item, *items[number:]]):
            return redirect("set", set_id)
        context["clash"] = seen != str(found.version)
    return _item_page(request, form, context, kind(start))


def _save(form: ItemForm, drill_set: DrillSet, seen: str, items: list[Item]) -> bool:
    try:
        change_set(drill_set, seen, items)
    except NotSavedError as error:
        form.add_error(None, str(error))
        return False
    return True


def _item_page(request: Request, form: ItemForm, context: dict[str, Any], start: ItemForm) -> HttpResponse:
    """Previews what was typed, or failing that what the page began with."""
    form.is_valid()
    if not hasattr(form, "item") and not start.is_valid() and not form.is_bound and isinstance(form, ScenarioForm):
        return notice(
            request, _("That question cannot be asked"), " ".join(str(one[0]) for one in start.errors.values()), 400
        )
    shown: Item | None = getattr(form, "item", getattr(start, "item", None))
    syllabus = teaching_syllabus(request.user)
    context |= {"form": form, "kind": next(name for name, kind in FORMS.items() if isinstance(form, kind))}
    if shown:
        context["warnings"] = silent_items([shown], syllabus)
        for planned in plan_items([shown], new_rng(), syllabus):
            context |= {"asked": open_stage(planned.question), "answered": answered_stage(planned.question)}
            break
    if isinstance(shown, Scenario):
        situation = shown.situation()
        context["editor_query"] = urlencode({"hand": pack_hand(situation.hand)})
        if not DRILLS[shown.drill].is_settled(situation):
            context["unsettled"] = [UNSETTLED[point] for point in sorted(situation.hand.ruling.unsettled)] or [""]
    return page(request, "authoring/item.html", context, 409 if context.get("clash") else 200)

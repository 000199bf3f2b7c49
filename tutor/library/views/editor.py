"""The table editor, as an author uses it: to recreate a hand, or to correct one that is saved."""

from dataclasses import replace
from random import Random
from typing import NamedTuple
from urllib.parse import urlencode

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.drills.card_swaps import with_holes_filled
from tutor.drills.catalogue import DRILLS
from tutor.drills.chance import new_rng
from tutor.drills.generate import situations_at
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.question import Situation
from tutor.library.access import set_named
from tutor.library.bookmarks import find_bookmarked
from tutor.library.chosen_class import ChosenClass, chosen_class_in
from tutor.library.forms import can_be_asked, subject_choices
from tutor.library.incidents import WatchForm, mishap_offers
from tutor.library.items import Recipe, Scenario, plan_items, silent_items
from tutor.stud.rulings import ToAct
from tutor.ui.editor import HomeTable, open_editor
from tutor.ui.links import pack_hand, situation_query
from tutor.ui.pages import notice, page


class Offer(NamedTuple):
    """A question that can be asked of the hand as it stands."""

    prompt: str
    url: str
    is_unsettled: bool
    is_the_saved_one: bool


@instructors_only
def editor(request: Request) -> HttpResponse:
    teaching, drill_set = chosen_class_in(request), set_named(request, request.GET.get("set", ""))
    # In the address and not in the session, so that two tabs can work on two sets.
    kept = {"class": teaching.choice}
    if drill_set:
        kept["set"] = str(drill_set.pk)
    if drill_set and request.GET.get("correcting"):
        kept["correcting"] = request.GET["correcting"][:40]
    about = request.GET.get("about", "")
    if any(about == value for _group, choices in subject_choices() for value, _title in choices):
        return _generated(request, Recipe.about(about), teaching, kept)
    state = open_editor(request, HomeTable(teaching.name, teaching.syllabus), kept)
    if state.moved:
        return redirect(state.url)
    found = find_bookmarked(drill_set.items, kept.get("correcting", "")) if drill_set else None
    corrected = found[1] if found else None
    table = replace(state.situation, hand=with_holes_filled(state.hand, Random(state.word))) if state.hand else None
    watch_form = _watch_form(request, table) if table else None
    if watch_form and watch_form.is_valid():
        return redirect(_scenario_url(watch_form.situation, kept))
    context: dict[str, object] = {
        "editor": state,
        "teaching": teaching,
        "set": drill_set,
        "corrected": corrected,
        "watch_form": watch_form,
        "subjects": subject_choices(),
    }
    if table:
        context |= {
            "questions": _offers(table, corrected, kept),
            "mishaps": mishap_offers(table),
            "mishap_fields": {**kept, "hand": pack_hand(table.hand), "drill": Irregularity.slug},
        }
    return page(request, "library/editor.html", context)


def _generated(request: Request, recipe: Recipe, teaching: ChosenClass, kept: dict[str, str]) -> HttpResponse:
    # A saved question can go to any class, so one that names chips must name the usual ones.
    for planned in plan_items([recipe], new_rng(), replace(teaching.syllabus, chips=None)):
        return redirect(_scenario_url(planned.question.situation, kept))
    return notice(request, _("There is no such question"), silent_items([recipe], teaching.syllabus)[0], 404)


def _watch_form(request: Request, table: Situation) -> WatchForm | None:
    ruling = table.hand.ruling
    return (
        WatchForm(table, ruling, request.GET if "move" in request.GET else None) if isinstance(ruling, ToAct) else None
    )


def _offers(table: Situation, corrected: Scenario | None, kept: dict[str, str]) -> list[Offer]:
    """The saved question comes first. It may be one that is never found in a hand, such as an irregularity."""
    saved = replace(table, drill=corrected.drill, detail=corrected.detail) if corrected else None
    found = (replace(one, chips=table.chips) for one in situations_at(table.hand, currency=table.currency))
    situations = [one for one in found if one != saved]
    if saved and can_be_asked(saved):
        situations.insert(0, saved)
    return [
        Offer(
            DRILLS[one.drill].prompt(one),
            _scenario_url(one, kept),
            not DRILLS[one.drill].is_settled(one),
            one is saved,
        )
        for one in situations
    ]


def _scenario_url(situation: Situation, kept: dict[str, str]) -> str:
    return f"{reverse('scenario')}?{situation_query(situation)}&{urlencode(kept)}"

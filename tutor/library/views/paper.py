"""What is printed from a set: the worksheet, its key, and a hand's deck order."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.drills.words.table import STREETS
from tutor.library.access import own_set
from tutor.library.chosen_class import chosen_class_in
from tutor.library.deck import setting_up
from tutor.library.house_mismatches import mismatches
from tutor.library.items import Scenario, silent_items
from tutor.library.worksheet import make_worksheet, rules_that_differ
from tutor.ui.pages import page
from tutor.ui.scene import street_moves
from tutor.ui.stage import Stage, answered_stage, open_stage


class PrintedQuestion(NamedTuple):
    """A question on the sheet or in its key."""

    number: int
    stage: Stage
    other_rules: list[str]


@instructors_only
def worksheet(request: Request, set_id: int) -> HttpResponse:
    found, teaching, with_key = own_set(request, set_id), chosen_class_in(request), "key" in request.GET
    this_side = {"key": ""} if with_key else {}
    if not request.GET.get("class"):
        # The default moves on with every new class, so an address that is kept must name its own.
        return redirect(teaching.url("worksheet", set_id, **this_side))
    sheet = make_worksheet(found, teaching)
    other_side = {} if with_key else {"key": ""}
    stage = answered_stage if with_key else open_stage
    context = {
        "set": found,
        "teaching": teaching,
        "heading": " · ".join([found.title, _("Answer key")]) if with_key else found.title,
        "sheet": sheet,
        "entries": [
            PrintedQuestion(number, stage(question), rules_that_differ(question, teaching.syllabus.house))
            for number, question in sheet.questions.items()
        ],
        "warnings": silent_items(found.items, teaching.syllabus),
        "differing": len(mismatches(found.items, teaching.syllabus.house)),
        "other_side_url": teaching.url("worksheet", set_id, code=sheet.code, **other_side),
        "is_outdated": request.GET.get("code", sheet.code) != sheet.code,
    }
    return page(request, "library/key.html" if with_key else "library/worksheet.html", context)


@instructors_only
def deck(request: Request, set_id: int, number: int) -> HttpResponse:
    found, teaching = own_set(request, set_id), chosen_class_in(request)
    if not 1 <= number <= len(found.items) or not isinstance(item := found.items[number - 1], Scenario):
        raise Http404
    situation = item.situation(teaching.syllabus.currency)
    ends = {after.street: after for *_step, after in situation.hand.steps()}
    play = [(STREETS[street], street_moves(replace(situation, hand=hand))) for street, hand in ends.items()]
    context = {
        "set": found,
        "teaching": teaching,
        "item": item,
        **setting_up(situation, Random(item.hand)),
        "play": [(street, moves) for street, moves in play if moves],
    }
    return page(request, "library/deck.html", context)

"""A class's house rules, its own manual, and their versions."""

from itertools import pairwise
from typing import NamedTuple

from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.drills.syllabus import TOPIC_OF, TOPICS
from tutor.drills.words.house import SWITCH_NAMES, house_name, rule_differences, setting_text
from tutor.drills.words.manual import MISHAP_NAMES, own_rulings
from tutor.drills.words.rules import rule_title
from tutor.school.access import own_class
from tutor.school.actions import lock_class
from tutor.school.examples import example_for
from tutor.school.forms.house import HouseForm
from tutor.school.forms.manual import ManualForm, remedy_field, settler_field
from tutor.school.models import HouseVersion
from tutor.school.notes import Notes
from tutor.school.versions import current_version, save_house
from tutor.school.views.syllabus import say_saved
from tutor.stud.house import PRESETS, SWITCHES, HouseRules
from tutor.stud.irregularities import mishaps_of
from tutor.stud.rules import Rule
from tutor.ui.citations import cite
from tutor.ui.pages import page
from tutor.ui.stage import still_stage
from tutor.ui.text import key_line

_VERSIONS_A_PAGE = 20


class ManualEntry(NamedTuple):
    """What a manual has on one rule."""

    id: str
    title: str
    written: dict[str, str]
    rulings: dict[str, str]


@instructors_only
def house_rules(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    if request.method != "POST":
        form = HouseForm(school_class.syllabus, loaded=PRESETS.get(request.GET.get("preset", "")))
    elif "load" in request.POST:
        form = HouseForm(school_class.syllabus, request.POST)
    else:
        with transaction.atomic():
            school_class = lock_class(class_id)
            form = HouseForm(school_class.syllabus, request.POST)
            if form.is_valid():
                save_house(school_class, form.house, school_class.stored_notes, request.user)
                say_saved(request, form)
                return redirect(request.path)
    context = {
        "class": school_class,
        "form": form,
        "switches": [_switch(form, switch) for switch in SWITCHES],
        "unsaved": form.house != school_class.syllabus.house,
        "has_own_remedies": bool(own_rulings(form.house)),
    }
    return page(request, "school/house.html", context)


@instructors_only
def manual(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    entries = _entries(school_class.syllabus.house, school_class.stored_notes)
    topics = [
        (topic.title, [entry for entry in entries if TOPIC_OF[Rule(entry.id)] == slug])
        for slug, topic in TOPICS.items()
    ]
    return page(request, "school/manual.html", {"class": school_class, "own": _own(entries), "topics": topics})


@instructors_only
def manual_entry(request: Request, class_id: int, rule_id: str) -> HttpResponse:
    school_class = own_class(request, class_id)
    if rule_id not in Rule.__members__.values():
        raise Http404
    rule = Rule(rule_id)
    form = ManualForm(school_class, rule)
    if request.method == "POST":
        with transaction.atomic():
            form = ManualForm(lock_class(class_id), rule, request.POST)
            if form.is_valid():
                save_house(school_class, form.house, form.notes, request.user)
                say_saved(request, form)
                return redirect("manual", class_id)
    context = {
        "class": school_class,
        "form": form,
        "rule": cite(rule, school_class.syllabus.house),
        "mishaps": [(MISHAP_NAMES[one], form[remedy_field(one)], form[settler_field(one)]) for one in form.mishaps],
    }
    return page(request, "school/manual_entry.html", context)


@instructors_only
def versions(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    current = current_version(school_class)
    every = school_class.house_versions.select_related("saved_by").reverse()
    shown = Paginator(every, _VERSIONS_A_PAGE).get_page(request.GET.get("page"))
    newest_first = list(shown)
    before = every.filter(number=newest_first[-1].number - 1).first()
    rows = [(one, _changes(older, one)) for one, older in pairwise([*newest_first, before]) if one]
    context = {"class": school_class, "current": current, "rows": rows, "page": shown}
    return page(request, "school/versions.html", context)


@instructors_only
def version(request: Request, class_id: int, number: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    found = get_object_or_404(school_class.house_versions, number=number)
    context = {
        "class": school_class,
        "version": found,
        "name": house_name(found.house),
        "switches": {name: setting_text(found.house, switch) for switch, name in SWITCH_NAMES.items()},
        "own": _own(_entries(found.house, found.stored_notes)),
    }
    return page(request, "school/version.html", context)


def _switch(form: HouseForm, switch: str) -> dict[str, object]:
    example = example_for(switch)
    return {
        "field": form[switch],
        "stage": still_stage(example.question),
        "outcomes": [(setting_text(one.hand.setup.house, switch), key_line(one)) for one in example.outcomes],
    }


def _entries(house: HouseRules, notes: Notes) -> list[ManualEntry]:
    return [
        ManualEntry(rule.value, rule_title(rule), notes.get(rule, {}), own_rulings(house, mishaps_of(rule)))
        for rule in Rule
    ]


def _own(entries: list[ManualEntry]) -> list[ManualEntry]:
    return [entry for entry in entries if entry.written or entry.rulings]


def _changes(older: HouseVersion | None, newer: HouseVersion) -> list[str]:
    if older is None:
        return [house_name(newer.house)]
    noted = [rule for rule in Rule if older.stored_notes.get(rule) != newer.stored_notes.get(rule)]
    return [
        *(difference.second for difference in rule_differences(older.house, newer.house)),
        *(_("The paragraph or note on “{rule}” changed.").format(rule=rule_title(rule)) for rule in noted),
    ]

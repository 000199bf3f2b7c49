from dataclasses import replace
from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.authoring.items import Item, Recipe, plan_items
from tutor.authoring.models import sets_on_offer
from tutor.courses.actions import without_voided
from tutor.drills.catalogue import DRILLS
from tutor.drills.chance import new_rng
from tutor.drills.planned import Planned
from tutor.drills.players import play_hand
from tutor.drills.whole_hand import decisions
from tutor.school.models import SchoolClass
from tutor.sittings.models import class_records
from tutor.ui.forms import Form

_WEAKEST = 5


class _Settings(Form):
    seconds = forms.IntegerField(
        label=_("Seconds for each question"),
        help_text=_("Leave it empty for no timer."),
        min_value=5,
        max_value=600,
        required=False,
    )
    allows_guests = forms.BooleanField(label=_("Let guests join, under a generated name"), required=False)
    shows_scores = forms.BooleanField(label=_("Show the top five"), required=False)


class RoomForm(_Settings):
    locked = forms.BooleanField(label=_("Lock the room: nobody new can join"), required=False)


class StartForm(_Settings):
    what = forms.ChoiceField(label=_("What to ask"))
    count = forms.IntegerField(
        label=_("Questions"), help_text=_("For a drill, or the weakest rules."), min_value=1, max_value=50, initial=10
    )
    field_order = ["what", "count"]

    def __init__(self, school_class: SchoolClass, instructor: User, data: Any = None, what: str = "") -> None:
        super().__init__(data, initial={"what": what})
        self.school_class = school_class
        self.sets = sets_on_offer(instructor)
        drills = [(slug, drill.title) for slug, drill in DRILLS.items()]
        others = [("weakest", _("The class's weakest rules")), ("hand", _("A whole hand"))]
        self.titles = dict([*self.sets.items(), *drills, *others])
        self.offer("what", [(_("Drills"), drills), (_("Drill sets"), list(self.sets.items())), *others])

    def clean(self) -> None:
        if self.errors:
            return
        what = self.cleaned_data.pop("what")
        self.cleaned_data["title"] = str(self.titles[what])
        self.cleaned_data["plan"] = self._plan(what, self.cleaned_data.pop("count"), new_rng())
        if not self.cleaned_data["plan"]:
            raise forms.ValidationError(
                {"what": _("That gives no questions for this class yet. Choose something else.")}
            )

    def _plan(self, what: str, count: int, rng: Random) -> list[Planned]:
        syllabus = self.school_class.syllabus
        if what == "hand":
            hand = play_hand(rng, replace(syllabus.any_room(rng), fewest_players=4, most_players=4), all_in=True)
            return [Planned(question) for question in decisions(hand, rng, currency=syllabus.currency)]
        items: list[Item]
        if what == "weakest":
            rules = weakest_rules(self.school_class)
            items = [Recipe(1, rule=rules[index % len(rules)]) for index in range(count if rules else 0)]
        else:
            items = self.sets[what].items if what in self.sets else [Recipe(count, drill=what)]
        return without_voided(list(plan_items(items, rng, syllabus)), self.school_class)


def weakest_rules(school_class: SchoolClass) -> list[str]:
    records = [record for _enrolment, record in class_records(school_class)]
    totals = {
        rule.value: (
            sum(record.skill(rule).right for record in records),
            sum(record.skill(rule).attempts for record in records),
        )
        for rule in school_class.syllabus.rules
    }
    # The added answers keep one lone mistake from looking like the class's worst rule.
    accuracy = {rule: (right + 2) / (attempts + 2) for rule, (right, attempts) in totals.items() if right < attempts}
    return sorted(accuracy, key=accuracy.__getitem__)[:_WEAKEST]

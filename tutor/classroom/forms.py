from dataclasses import replace
from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.classroom.models import LiveClass
from tutor.classroom.taught import quiz_on, rules_taught
from tutor.courses.exams.leaks import without_exam_questions
from tutor.courses.forms import ARCHIVED
from tutor.drills.catalogue import DRILLS
from tutor.drills.chance import new_rng
from tutor.drills.planned import Planned
from tutor.drills.players import play_hand
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.games import game_choices
from tutor.library.items import Item, Recipe, plan_items
from tutor.library.models import sets_on_offer
from tutor.library.voided import without_voided
from tutor.practice.plans import hand_plan
from tutor.school.forms.shared import SharedForm
from tutor.school.models import SchoolClass
from tutor.sittings.models import class_records
from tutor.sittings.titles import TITLES, usual_title
from tutor.stud.games import GAMES
from tutor.ui.forms import Form

_WEAKEST = 5
_TAUGHT = "taught"
_TITLE_KEYS = {
    _TAUGHT: "taught-so-far",
    "weakest": "weakest-rules",
    "hand": "kind:hand",
    **{slug: f"drill:{slug}" for slug in DRILLS},
}


def _choices(*values: str) -> list[tuple[str, str]]:
    return [(value, str(TITLES[_TITLE_KEYS[value]])) for value in values]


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


class RoomForm(SharedForm, _Settings):
    locked = forms.BooleanField(label=_("Lock the room: nobody new can join"), required=False)

    def __init__(self, live: LiveClass, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(live, name) for name in self.base_fields if name != "shown"})
        self.share_initial()

    def changes(self) -> dict[str, Any]:
        """The settings are independent, so a bad timer does not stop the room from being locked."""
        self.is_valid()
        return {name: self.cleaned_data[name] for name in self.changed_data if name in self.cleaned_data}


class QuestionsForm(Form):
    what = forms.ChoiceField(label=_("What to ask"))
    game = forms.ChoiceField(label=_("Game"), choices=[("", _("As the class plays")), *game_choices()], required=False)
    count = forms.IntegerField(
        label=_("Questions"),
        help_text=_("A set or a whole hand has its own number."),
        min_value=1,
        max_value=50,
        initial=10,
    )

    def __init__(self, school_class: SchoolClass, instructor: User, data: Any = None, what: str = "") -> None:
        self.taught = rules_taught(school_class)
        super().__init__(data, initial={"what": what or (_TAUGHT if self.taught else "")})
        self.school_class = school_class
        self.sets = sets_on_offer(instructor)
        self.items: list[Item] = []
        self.withheld = 0  # of a set's questions, for an exam's sake
        drills, others = _choices(*DRILLS), _choices("weakest", "hand")
        taught = _choices(_TAUGHT) if self.taught else []
        self.offer("what", [*taught, (_("Drills"), drills), (_("Drill sets"), list(self.sets.items())), *others])

    def clean(self) -> None:
        if self.school_class.archived:
            raise forms.ValidationError(ARCHIVED)
        if self.errors:
            return
        data, syllabus = self.cleaned_data, self.school_class.syllabus
        what, game, count = data.pop("what"), data.pop("game"), data.pop("count")
        data |= {"title": self.sets[what].title} if what in self.sets else usual_title(_TITLE_KEYS[what])
        data["plan"] = self._plan(what, count, replace(syllabus, games=(GAMES[game],)) if game else syllabus, new_rng())
        if self.withheld and not data["plan"]:
            text = _("An exam that can still be sat asks all of these questions. Choose something else.")
            raise forms.ValidationError({"what": text})
        if not data["plan"]:
            raise forms.ValidationError(
                {"what": _("That gives no questions for this class yet. Choose something else.")}
            )

    def _plan(self, what: str, count: int, syllabus: Syllabus, rng: Random) -> list[Planned]:
        if what == "hand":
            hand = play_hand(rng, replace(syllabus.any_room(rng), fewest_players=4, most_players=4), all_in=True)
            return hand_plan(hand, syllabus, rng)
        if what == _TAUGHT:
            return quiz_on(self.taught, count, syllabus, rng)
        if what == "weakest":
            rules = weakest_rules(self.school_class, syllabus)
            self.items = [Recipe(1, rule=rules[index % len(rules)]) for index in range(count if rules else 0)]
        elif what in self.sets:
            items = without_voided(self.sets[what].items, self.school_class)
            self.items = without_exam_questions(items)
            self.withheld = len(items) - len(self.items)
        else:
            self.items = [Recipe(count, drill=what)]
        return list(plan_items(self.items, rng, syllabus))


class StartForm(_Settings, QuestionsForm):
    field_order = ["what", "game", "count"]


def weakest_rules(school_class: SchoolClass, syllabus: Syllabus) -> list[str]:
    records = [record for _enrolment, record in class_records(school_class)]
    totals = {
        rule.value: (
            sum(record.skill(rule).right for record in records),
            sum(record.skill(rule).attempts for record in records),
        )
        for rule in syllabus.rules
    }
    # The added answers keep one lone mistake from looking like the class's worst rule.
    accuracy = {rule: (right + 2) / (attempts + 2) for rule, (right, attempts) in totals.items() if right < attempts}
    return sorted(accuracy, key=accuracy.__getitem__)[:_WEAKEST]

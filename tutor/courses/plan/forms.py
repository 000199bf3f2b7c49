from collections.abc import Callable
from functools import partial
from operator import methodcaller
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.box.forms import lengths
from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.courses.plan.models import Goal
from tutor.courses.plan.new_items import OnDay
from tutor.courses.plan.outlines import TEMPLATES
from tutor.drills.catalogue import DRILLS
from tutor.library.items import silent_items
from tutor.library.models import sets_on_offer
from tutor.rulebook.lessons import LESSONS
from tutor.school.forms import ClassNameForm
from tutor.school.models import SchoolClass
from tutor.ui.forms import ZONE_HELP, Form, this_century

_GOALS = (5, 10, 15, 20, 30, 45, 60)
# Its words, and how to put it on a day.
Offer = tuple[object, Callable[[OnDay], object]]


class DayForm(Form):
    day = forms.DateField(
        label=_("Day"),
        help_text=ZONE_HELP,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[this_century],
    )


class TemplateForm(DayForm):
    template = forms.ChoiceField(label=_("Course"), choices=[(slug, one.title) for slug, one in TEMPLATES.items()])
    field_order = ["template", "day"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, auto_id="template_%s", **kwargs)
        self.fields["day"].label = _("First day")


class CopyForm(ClassNameForm):
    first_day = forms.DateField(
        label=_("First day"),
        help_text=format_lazy("{} {}", _("The plan's first day moves to this one, and the others follow."), ZONE_HELP),
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[this_century],
    )


class AddForm(DayForm):
    what = forms.ChoiceField(label=_("What to add"))
    field_order = ["what", "day"]

    def __init__(self, school_class: SchoolClass, instructor: User, data: Any = None, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.school_class, self.sets = school_class, sets_on_offer(instructor)
        groups = self._offers()
        self.offers = {value: offer for group in groups.values() for value, offer in group.items()}
        choices = [(title, [(value, offer[0]) for value, offer in group.items()]) for title, group in groups.items()]
        self.offer("what", [("", _("Add to this day…")), *(group for group in choices if group[1])])

    def clean_what(self) -> str:
        what = str(self.cleaned_data["what"])
        if what in self.sets and (silent := silent_items(self.sets[what].items, self.school_class.syllabus)):
            raise forms.ValidationError(silent)
        return what

    def save(self) -> None:
        _words, add = self.offers[self.cleaned_data["what"]]
        add(OnDay(self.school_class, self.cleaned_data["day"]))

    def _offers(self) -> dict[object, dict[str, Offer]]:
        graded = [level for level in Level if not LEVEL_SETTINGS[level].app_deals]
        return {
            _("Lessons"): {
                f"lesson:{slug}": (one.title, methodcaller("lesson", slug)) for slug, one in LESSONS.items()
            },
            _("Drills"): {f"drill:{slug}": (one.title, methodcaller("drill", slug)) for slug, one in DRILLS.items()},
            _("Drill sets"): {value: (one.title, methodcaller("drill_set", one)) for value, one in self.sets.items()},
            _("The box"): {
                f"shift:{level}:{minutes}": (f"{level.label}, {length.lower()}", methodcaller("shift", level, minutes))
                for level in graded
                for minutes, length in lengths()
            },
            _("Goal"): {f"goal:{count}": (Goal(minutes=count), methodcaller("goal", count)) for count in _GOALS},
            _("Tests"): {
                "quiz": (_("Live quiz"), OnDay.quiz),
                "practical": (_("Practical test"), OnDay.practical),
                "exam": (_("Exam"), partial(OnDay.exam, is_supervised=False)),
                "exam:supervised": (_("Supervised exam"), partial(OnDay.exam, is_supervised=True)),
            },
        }

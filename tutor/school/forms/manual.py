"""One rule's entry in a class's own manual."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.words.manual import SILENT
from tutor.drills.words.mishaps import REMEDIES
from tutor.school.forms.shared import SharedForm, Values
from tutor.school.models import SchoolClass
from tutor.school.notes import Notes
from tutor.stud.house import HouseRules
from tutor.stud.irregularities import mishaps_of, remedy_for, rulebooks_remedy, settler_of, usual_referral
from tutor.stud.mishaps import CHOICES, Mishap, Remedy, Settler
from tutor.stud.rules import Rule

MAX_PARAGRAPH, MAX_NOTE = 30, 500
_SETTLERS = {Settler.DEALER: gettext_lazy("The dealer"), Settler.FLOOR: gettext_lazy("The floor")}


class ManualForm(SharedForm):
    paragraph = forms.CharField(
        label=gettext_lazy("Paragraph in your manual"),
        help_text=gettext_lazy("For example, § 7.4."),
        max_length=MAX_PARAGRAPH,
        required=False,
    )
    note = forms.CharField(
        label=gettext_lazy("Your note"),
        help_text=gettext_lazy("Trainees see both with the answer, and on the rule's page. A note changes no key."),
        max_length=MAX_NOTE,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )

    def __init__(self, school_class: SchoolClass, rule: Rule, data: Any = None) -> None:
        super().__init__(data)
        self.rule, self.mishaps = rule, mishaps_of(rule)
        self._house, self._notes = school_class.syllabus.house, school_class.stored_notes
        saved: Values = {"paragraph": "", "note": "", **self._notes.get(rule, {})}
        for mishap in self.mishaps:
            saved |= self._add_choices(mishap)
        # A browser sends a line break as two characters, but counts it as one.
        self.data["note"] = self.data.get("note", "").replace("\r\n", "\n")
        self.share(saved)

    def _add_choices(self, mishap: Mishap) -> Values:
        """Gives what is saved. The rulebook's remedy is the empty choice, so that it follows a change of rulebook."""
        book, remedy = rulebooks_remedy(mishap, self._house), remedy_for(mishap, self._house)
        first = _("{remedy} (the rulebook's)").format(remedy=REMEDIES[book]) if book else SILENT
        others = [(one.value, REMEDIES[one]) for one in CHOICES[mishap] if one is not book]
        self.fields[remedy_field(mishap)] = forms.ChoiceField(
            label=_("The remedy"), choices=[("", first), *others], required=False, widget=forms.RadioSelect
        )
        usual = _("As is usual: the floor") if usual_referral(mishap, remedy) else _("As is usual: the dealer")
        self.fields[settler_field(mishap)] = forms.ChoiceField(
            label=_("Who settles it"), choices=[("", usual), *_SETTLERS.items()], required=False
        )
        return {
            remedy_field(mishap): "" if remedy is book else str(remedy),
            settler_field(mishap): str(dict(self._house.settled_by).get(mishap, "")),
        }

    def clean(self) -> None:
        house = self.house
        for mishap, settler in house.settled_by:
            if mishap in self.mishaps and settler_of(mishap, house) is not settler:
                self.add_error(
                    settler_field(mishap),
                    _("That remedy leaves the ruling to the floor. Choose another, if the dealer is to settle it."),
                )

    @property
    def house(self) -> HouseRules:
        house = self._house
        for mishap in self.mishaps:
            remedy, settler = self.cleaned_data.get(remedy_field(mishap)), self.cleaned_data.get(settler_field(mishap))
            house = house.with_own(mishap, Remedy(remedy) if remedy else None, Settler(settler) if settler else None)
        return house

    @property
    def notes(self) -> Notes:
        written = {name: self.cleaned_data[name] for name in ("paragraph", "note")}
        others = {rule: note for rule, note in self._notes.items() if rule != self.rule}
        return {**others, self.rule.value: written} if any(written.values()) else others


def remedy_field(mishap: Mishap) -> str:
    return f"remedy-{mishap}"


def settler_field(mishap: Mishap) -> str:
    return f"settler-{mishap}"

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from tutor.courses.forms import ARCHIVED, why_field
from tutor.courses.models import Assignment
from tutor.courses.practicals.actions import new_hand_seed
from tutor.courses.practicals.checklist import (
    MAX_POINTS,
    MAX_WORDING,
    ChecklistError,
    Point,
    read_checklist,
    stored,
    write_checklist,
)
from tutor.courses.practicals.models import PracticalResult, Weighting
from tutor.courses.practicals.script import ScriptedHand
from tutor.courses.practicals.sheet import (
    CLOCK,
    RUNNING,
    STEP,
    STOPPED,
    Tap,
    Verdict,
    act_name,
    note_name,
    verdict_name,
)
from tutor.courses.practicals.tries import PLAIN_TOTAL
from tutor.drills.words.games import game_name
from tutor.library.forms import Paragraph
from tutor.school.forms.shared import SharedForm
from tutor.sittings.models.sittings import MAX_NOTE
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS
from tutor.ui.forms import Form, ModelForm, moment_field, whole_number, with_model_limits
from tutor.ui.limits import in_order, limit_id, short_name

_CHECKLIST_LENGTH = 2 * MAX_POINTS * (MAX_WORDING + 10)
_TIME_DIGITS = 13


def _reason() -> forms.CharField:
    return forms.CharField(
        label=_("Why it is being changed"),
        help_text=_("It is logged with your name, and the trainee sees it."),
        max_length=MAX_NOTE,
    )


class PracticalTestForm(SharedForm, ModelForm):
    due_at = moment_field(_("Due"))
    players = forms.TypedChoiceField(
        label=_("Players in a scripted hand"),
        help_text=_("Classmates play a stacked deck, and your phone shows what the dealer must say and pay."),
        choices=[("", _("No scripted hand")), *((count, count) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1))],
        coerce=int,
        empty_value=None,
        required=False,
    )
    game = forms.ChoiceField(label=_("Game"), required=False)
    limit = forms.ChoiceField(label=_("Limit"), required=False)
    same_hand = forms.BooleanField(
        label=_("Give everyone the same hand"),
        help_text=_("Those who have played it will know it when their turn to deal comes."),
        required=False,
    )
    checklist = forms.CharField(
        label=_("Checklist"),
        help_text=_(
            "A point a line. End a heading with a colon, and put * after a point whose fault fails the test. Leave it empty to enter plain marks only."
        ),
        widget=forms.Textarea({"rows": 16}),
        max_length=_CHECKLIST_LENGTH,
        required=False,
    )

    class Meta:
        model = Assignment
        formfield_callback = with_model_limits
        fields = ["title", "due_at", "pass_mark", "players", "game", "limit"]
        labels = {"title": _("Title"), "pass_mark": _("Pass mark, per cent")}

    def __init__(self, test: Assignment, data: Any = None) -> None:
        initial = {"checklist": write_checklist(test.points), "same_hand": test.hand_seed is not None}
        super().__init__(data, instance=test, initial=initial)
        self.test, syllabus = test, test.school_class.syllabus
        self.offer("game", [(game.code, game_name(game)) for game in syllabus.games])
        self.offer("limit", [(limit_id(one), short_name(one, syllabus.currency)) for one in in_order(syllabus.stakes)])
        if test.pk:
            self.share_initial()
        if test.pk and test.is_begun:
            self.fields["why"] = why_field()

    def with_checklist(self, checklist: list[dict[str, Any]]) -> "PracticalTestForm":
        """To be shown again, unchecked and unsaved, with the rest of what was typed."""
        form = PracticalTestForm(self.test)
        form.initial = {name: self[name].value() for name in self.fields}
        form.initial["checklist"] = write_checklist(Point(**point) for point in checklist)
        return form

    def clean_checklist(self) -> list[dict[str, Any]]:
        try:
            return stored(read_checklist(self.cleaned_data["checklist"]))
        except ChecklistError as error:
            raise forms.ValidationError(str(error)) from None

    def clean(self) -> None:
        data = self.cleaned_data
        if self.test.school_class.archived and not self.test.pk:
            raise forms.ValidationError(ARCHIVED)
        if self.errors:
            return
        if data["players"] and not data["checklist"]:
            raise forms.ValidationError({"checklist": _("A scripted hand needs a checklist to be marked by.")})
        data["hand_seed"] = (self.test.hand_seed or new_hand_seed()) if data.pop("same_hand") else None


class WeightingForm(ModelForm):
    why = why_field()

    class Meta:
        model = Weighting
        formfield_callback = with_model_limits
        fields = ["practice_share"]
        labels = {"practice_share": _("Share of the practical tests, per cent")}
        help_texts = {"practice_share": _("Theory has the rest.")}


class MarkForm(Form):
    mark = forms.IntegerField(label=_("Mark, per cent"), min_value=0, max_value=PLAIN_TOTAL)
    note = Paragraph(_("Notes"), help_text=_("The trainee sees them."))


class MarkCorrectionForm(MarkForm):
    why = _reason()


class AnnulmentForm(Form):
    why = _reason()


class PointRow(NamedTuple):
    point: Point
    verdict: forms.BoundField
    note: forms.BoundField


class SheetForm(Form):
    """Every field of a try. A phone sends only those that were touched, each with the time of its tap."""

    note = Paragraph(_("Notes"), help_text=_("The trainee sees them."))

    def __init__(self, result: PracticalResult, data: QueryDict | None = None) -> None:
        self.result, self.sheet = result, result.sheet
        super().__init__(data, initial=self.sheet.values)
        for number, point in enumerate(self.sheet.points, 1):
            self.fields[verdict_name(number)] = forms.ChoiceField(
                label=point.wording, choices=Verdict, required=False, widget=forms.RadioSelect
            )
            noting = forms.TextInput({"placeholder": _("What happened"), "aria-label": _("What happened")})
            self.fields[note_name(number)] = forms.CharField(
                label=point.wording, max_length=MAX_NOTE, required=False, widget=noting
            )
        for act in ScriptedHand.read(result.script).acts if result.script else ():
            self.fields[act_name(act)] = forms.ChoiceField(choices=[(Verdict.FAULT.value, "")], required=False)
        self.fields[STEP] = forms.RegexField(r"^[0-9]{1,3}\Z", required=False)
        self.fields[CLOCK] = forms.RegexField(
            rf"^({RUNNING}|{STOPPED}) [0-9]{{1,{_TIME_DIGITS}}}\Z", required=CLOCK in self.data
        )

    @property
    def rows(self) -> Iterator[PointRow]:
        for number, point in enumerate(self.sheet.points, 1):
            yield PointRow(point, self[verdict_name(number)], self[note_name(number)])

    @property
    def sent(self) -> dict[str, str]:
        return {name: value for name, value in self.cleaned_data.items() if name in self.data}

    @property
    def taps(self) -> dict[str, Tap]:
        return {name: Tap(value, self.tapped_at(name)) for name, value in self.sent.items()}

    def tapped_at(self, name: str) -> int:
        """Never in the future, where no later tap could replace it."""
        now, claimed = self.result.age(), whole_number(self.data.get(f"{name}@", ""), _TIME_DIGITS)
        return now if claimed is None else min(now, claimed)

    @property
    def first_error(self) -> str:
        name, errors = next(iter(self.errors.items()))
        return f"{self[name].label}: {errors[0]}"


class SheetCorrectionForm(SheetForm):
    why = _reason()

    def __init__(self, result: PracticalResult, data: QueryDict | None = None) -> None:
        super().__init__(result, data)
        del self.fields[STEP], self.fields[CLOCK]

    @property
    def sent(self) -> dict[str, str]:
        return {name: value for name, value in super().sent.items() if name != "why"}

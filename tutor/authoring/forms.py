"""One form a kind of item. Pages and imported files are checked by the same ones."""

from dataclasses import asdict, replace
from random import Random
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.authoring.items import Item, Recipe, Scenario, WrittenQuestion
from tutor.authoring.models import DrillSet
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import ask
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Situation
from tutor.drills.words.rules import rule_title
from tutor.drills.words.table import GAMES, error_text
from tutor.stud.errors import StudError
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.rules import Rule
from tutor.ui.forms import Form, TextOrFileForm
from tutor.ui.links import MAX_HAND_TEXT
from tutor.ui.stage import answered_stage


class Paragraph(forms.CharField):
    def __init__(self, label: Any, *, required: bool = False, rows: int = 3, help_text: Any = "") -> None:
        super().__init__(
            label=label, max_length=2000, required=required, widget=forms.Textarea({"rows": rows}), help_text=help_text
        )

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")


class SetForm(Form):
    title = forms.CharField(label=_("Title"), max_length=150)
    description = Paragraph(_("Description"))
    status = forms.ChoiceField(
        label=_("Status"), choices=DrillSet.Status.choices, required=False, initial=DrillSet.Status.DRAFT
    )

    def clean_status(self) -> str:
        return str(self.cleaned_data["status"] or DrillSet.Status.DRAFT)


class ImportForm(TextOrFileForm):
    file = forms.FileField(label=_("A drill set file"))


class ItemForm(Form):
    item: Item

    @classmethod
    def data_of(cls, item: Item) -> dict[str, Any]:
        return asdict(item)


class AuthoredForm(ItemForm):
    title = forms.CharField(label=_("Title"), max_length=150)
    hint = Paragraph(_("Hint"), help_text=_("A trainee may open it before answering, except in an exam."))
    note = Paragraph(_("Note"), help_text=_("Shown with the answer."))


class ScenarioForm(AuthoredForm):
    variations = forms.IntegerField(
        label=_("Variations"),
        help_text=_(
            "Leave 0 to ask this very hand. Otherwise each trainee gets this many hands of their own on the same rule."
        ),
        min_value=0,
        max_value=20,
        initial=0,
        required=False,
    )
    drill = forms.ChoiceField(choices={slug: slug for slug in DRILLS}, widget=forms.HiddenInput)
    hand = forms.CharField(max_length=MAX_HAND_TEXT, widget=forms.HiddenInput)
    detail = forms.JSONField(required=False, widget=forms.HiddenInput)

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors:
            return
        try:
            situation = Situation(data["drill"], read_hand(data["hand"]), data["detail"] or {})
        except StudError as error:
            raise forms.ValidationError(error_text(error)) from None
        if not can_be_asked(situation):
            raise forms.ValidationError(_("That question cannot be asked at this point of the hand."))
        data.update(hand=write_hand(situation.hand), detail=situation.detail, variations=data["variations"] or 0)
        self.item = Scenario(**data)


class WrittenForm(AuthoredForm):
    text = Paragraph(_("Question"), required=True)
    choices = Paragraph(_("Answers, one on each line"), required=True, rows=5)
    key = forms.IntegerField(label=_("The line with the right answer"), min_value=1, initial=1)
    field_order = ["title", "text", "choices", "key"]

    @classmethod
    def data_of(cls, item: Item) -> dict[str, Any]:
        data = asdict(item)
        return data | {"choices": "\n".join(data["choices"])}

    def clean(self) -> None:
        if self.errors:
            return
        choices = [line.strip() for line in self.cleaned_data["choices"].split("\n") if line.strip()]
        if not 2 <= len(set(choices)) == len(choices) <= 8:
            raise forms.ValidationError({"choices": _("Give two to eight different answers.")})
        if self.cleaned_data["key"] > len(choices):
            raise forms.ValidationError({"key": _("There is no answer on that line.")})
        self.cleaned_data["choices"] = choices
        self.item = WrittenQuestion(**self.cleaned_data)


class RecipeForm(ItemForm):
    count = forms.IntegerField(label=_("Questions"), min_value=1, max_value=50, initial=10)
    about = forms.ChoiceField(label=_("About"), choices=lambda: subject_choices())
    game = forms.ChoiceField(label=_("Game"), choices=[("", _("As the class plays")), *GAMES.items()], required=False)
    fewest_players = forms.IntegerField(
        label=_("Fewest players"), min_value=MIN_PLAYERS, max_value=MAX_PLAYERS, initial=MIN_PLAYERS
    )
    most_players = forms.IntegerField(
        label=_("Most players"),
        help_text=_("A rule that needs a fuller table gets one."),
        min_value=MIN_PLAYERS,
        max_value=MAX_PLAYERS,
        initial=MAX_PLAYERS,
    )

    @classmethod
    def data_of(cls, item: Item) -> dict[str, Any]:
        data = asdict(item)
        return data | {
            "about": " ".join(f"{name}:{data[name]}" for name in ("drill", "rule", "misconception") if data[name])
        }

    def clean(self) -> None:
        if self.errors:
            return
        data = dict(self.cleaned_data)
        if data["fewest_players"] > data["most_players"]:
            raise forms.ValidationError({"most_players": _("This cannot be below the fewest.")})
        self.item = replace(Recipe.about(data.pop("about")), **data)


FORMS: dict[str, type[ItemForm]] = {
    Scenario.kind: ScenarioForm,
    WrittenQuestion.kind: WrittenForm,
    Recipe.kind: RecipeForm,
}


def subject_choices() -> list[tuple[Any, Any]]:
    return [
        (_("Drills"), [(f"drill:{slug}", drill.title) for slug, drill in DRILLS.items()]),
        (_("Rules"), [(f"rule:{rule}", rule_title(rule)) for rule in Rule]),
        (_("Misconceptions"), [(f"misconception:{slug}", wrong.name) for slug, wrong in MISCONCEPTIONS.items()]),
    ]


def can_be_asked(situation: Situation) -> bool:
    """A detail from a link or a file can hold anything, so the question is tried out in full."""
    detail = situation.detail
    if not isinstance(detail, dict) or len(detail) > 10:
        return False
    for name, value in detail.items():
        if not (
            name.isidentifier()
            and isinstance(value, int | str)
            and str(value).isprintable()
            and len(name + str(value)) < 80
        ):
            return False
    try:
        return DRILLS[situation.drill].applies(situation) and bool(answered_stage(ask(situation, Random(0))))
    except (LookupError, TypeError, ValueError, ArithmeticError, StudError):
        return False

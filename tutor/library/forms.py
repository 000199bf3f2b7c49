"""One form a kind of item. Pages and imported files are checked by the same ones."""

import base64
import json
from dataclasses import asdict, replace
from random import Random
from typing import Any

from django import forms
from django.utils.encoding import force_bytes
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import ask
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Situation
from tutor.drills.words.games import game_choices
from tutor.drills.words.rules import rule_title
from tutor.drills.words.table import error_text
from tutor.library.items import Item, Recipe, Scenario, WrittenQuestion
from tutor.library.models import MAX_TITLE, DrillSet
from tutor.school.forms.shared import SharedForm
from tutor.stud.chips import read_pile
from tutor.stud.errors import StudError
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.rules import Rule
from tutor.ui.forms import Form, ModelForm, TextOrFileForm
from tutor.ui.links import MAX_HAND_TEXT
from tutor.ui.stage import answered_stage

MAX_DETAIL_TEXT = 2000
# Pasted text brings these, and a line of nothing else looks blank.
_INVISIBLE = str.maketrans("", "", "\u200b\u200c\u200d\u2060\ufeff")


class Paragraph(forms.CharField):
    def __init__(self, label: Any, *, required: bool = False, rows: int = 3, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows})
        super().__init__(label=label, max_length=2000, required=required, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n").replace("\r", "\n")


class SetForm(ModelForm):
    description = Paragraph(_("Description"))
    status = forms.ChoiceField(label=_("Status"), choices=DrillSet.Status.choices, required=False)

    class Meta:
        model = DrillSet
        fields = ["title", "description", "status"]
        labels = {"title": _("Title")}

    def clean_status(self) -> str:
        return str(self.cleaned_data["status"] or DrillSet.Status.DRAFT)


class SetDetailsForm(SharedForm, SetForm):
    def __init__(self, drill_set: DrillSet, data: Any = None) -> None:
        super().__init__(data, instance=drill_set)
        self.share({name: getattr(drill_set, name) for name in self.Meta.fields})

    @property
    def changes(self) -> dict[str, Any]:
        return {name: self.cleaned_data[name] for name in self.Meta.fields if name in self.changed_data}


class ImportForm(TextOrFileForm):
    file = forms.FileField(label=_("A drill set file"))


class AntesForm(Form):
    """Asks how a set file's uneven antes are meant. It carries the file, so that it need not be chosen again."""

    content = forms.CharField(widget=forms.HiddenInput)
    antes = forms.ChoiceField(
        label=_("What becomes of an ante that nobody matched?"),
        widget=forms.RadioSelect,
        choices={
            "trimmed": _("It goes back to its player, as PHH says. This is right for most files."),
            "layered": _("It stays in the pot. Only the very first release of Stud Tutor saved hands in this way."),
        },
    )

    @classmethod
    def carrying(cls, content: bytes | str) -> "AntesForm":
        return cls(initial={"content": base64.b64encode(force_bytes(content)).decode()})

    def clean_content(self) -> bytes:
        try:
            return base64.b64decode(self.cleaned_data["content"], validate=True)
        except ValueError:
            raise forms.ValidationError(_("The preview was damaged. Choose the file again.")) from None


class ItemForm(Form):
    item: Item

    @classmethod
    def data_of(cls, item: Item) -> dict[str, Any]:
        return asdict(item)


class AuthoredForm(ItemForm):
    title = forms.CharField(label=_("Title"), max_length=MAX_TITLE)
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
    # JSON, but kept as text: a JSONField parses whatever it is sent, and again to show it.
    detail = forms.CharField(required=False, widget=forms.HiddenInput)

    @classmethod
    def data_of(cls, item: Item) -> dict[str, Any]:
        data = asdict(item)
        return data | {"detail": json.dumps(data["detail"])}

    def clean(self) -> None:
        data = self.cleaned_data
        if self.errors:
            return
        try:
            situation = Situation(data["drill"], read_hand(data["hand"]), _read_detail(data["detail"]))
        except StudError as error:
            raise forms.ValidationError(error_text(error)) from None
        if not can_be_asked(situation):
            raise forms.ValidationError(_why_not_asked(situation))
        data.update(hand=write_hand(situation.hand), detail=situation.detail, variations=data["variations"] or 0)
        self.item = Scenario(**data)


class WrittenForm(AuthoredForm):
    text = Paragraph(_("Question"), required=True)
    choices = Paragraph(_("Answers, one on each line"), required=True, rows=5, strip=False)
    key = forms.IntegerField(label=_("The line with the right answer"), min_value=1, initial=1)
    field_order = ["title", "text", "choices", "key"]

    @classmethod
    def data_of(cls, item: Item) -> dict[str, Any]:
        data = asdict(item)
        return data | {"choices": "\n".join(data["choices"])}

    def clean(self) -> None:
        if self.errors:
            return
        lines = enumerate(self.cleaned_data["choices"].split("\n"), 1)
        by_line = {number: line.strip() for number, line in lines if line.translate(_INVISIBLE).strip()}
        choices = list(by_line.values())
        if not 2 <= len(set(choices)) == len(choices) <= 8:
            raise forms.ValidationError({"choices": _("Give two to eight different answers.")})
        if self.cleaned_data["key"] not in by_line:
            raise forms.ValidationError({"key": _("There is no answer on that line. Blank lines are counted too.")})
        self.cleaned_data.update(choices=choices, key=list(by_line).index(self.cleaned_data["key"]) + 1)
        self.item = WrittenQuestion(**self.cleaned_data)


class RecipeForm(ItemForm):
    count = forms.IntegerField(label=_("Questions"), min_value=1, max_value=50, initial=10)
    about = forms.ChoiceField(label=_("About"), choices=lambda: subject_choices())
    game = forms.ChoiceField(label=_("Game"), choices=[("", _("As the class plays")), *game_choices()], required=False)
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


def _read_detail(text: str) -> dict[str, int | str]:
    try:
        detail = json.loads(text or "{}") if len(text) <= MAX_DETAIL_TEXT else None
    except (ValueError, RecursionError):
        detail = None
    if not isinstance(detail, dict) or len(detail) > 10 or not all(_is_plain(*pair) for pair in detail.items()):
        raise forms.ValidationError(
            _("The question's “detail” cannot be read. It should be a few names, each with a short word or a number.")
        )
    return detail


def _is_plain(name: str, value: object) -> bool:
    if isinstance(value, int):
        return name.isidentifier() and len(name) < 80 and abs(value) < 2**63
    return isinstance(value, str) and name.isidentifier() and value.isprintable() and len(name + value) < 80


def _why_not_asked(situation: Situation) -> str:
    if situation.drill == "rake" and situation.hand.setup.stakes.rake is None:
        return gettext("A question on the rake needs a hand with the field _rake.")
    field = {"change": "put", "count-chips": "pile"}.get(situation.drill)
    if field and situation.chip_set and not read_pile(situation.detail.get(field), situation.chip_set):
        text = gettext(
            "detail.{field}: give each chip's value and how many, like “{example}”. This table has {values}."
        )
        values = [f"{chip.value:f}" for chip in situation.chip_set.chips]
        return text.format(field=field, example=f"{values[0]}x3", values=", ".join(values))
    return gettext("That question cannot be asked at this point of the hand.")


def can_be_asked(situation: Situation) -> bool:
    """A detail from a link or a file can hold anything, so the question is tried out in full."""
    try:
        return DRILLS[situation.drill].applies(situation) and bool(answered_stage(ask(situation, Random(0))))
    except (LookupError, TypeError, ValueError, ArithmeticError, AttributeError, StudError):
        return False

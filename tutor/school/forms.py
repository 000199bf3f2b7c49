import base64
from dataclasses import replace
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import MAX_NAME, Role, User, plain_username
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.typed import UnclearError, read_typed_amount
from tutor.drills.words.house import PRESET_NAMES, SWITCH_NAMES, setting_text
from tutor.drills.words.money import write_limit, write_money
from tutor.drills.words.table import GAMES
from tutor.school.roster import ENCODINGS, Column, Roster
from tutor.stud.errors import MalformedError
from tutor.stud.games import Game
from tutor.stud.house import PRESETS, SWITCHES, HouseRules
from tutor.stud.stakes import STAKES, Stakes
from tutor.ui.forms import Form, TextOrFileForm

MAX_STAKES = 30


class ClassNameForm(Form):
    name = forms.CharField(label=_("Name of the class"), max_length=100)


class ClassForm(ClassNameForm):
    open_to_join = forms.BooleanField(label=_("Trainees can join with the class code"), required=False)
    new_code = forms.BooleanField(label=_("Replace the class code"), required=False)
    archived = forms.BooleanField(label=_("The course is over: archive the class"), required=False)
    colleague = forms.CharField(
        label=_("Add an instructor"), help_text=_("Their username."), required=False, max_length=60
    )

    def clean_colleague(self) -> User | None:
        if not (username := plain_username(self.cleaned_data["colleague"])):
            return None
        if colleague := User.objects.filter(username=username, role=Role.INSTRUCTOR).first():
            return colleague
        raise forms.ValidationError(_("No instructor has that username. Invite them first, from the list of classes."))


class JoinForm(Form):
    name = forms.CharField(label=_("Your name"), help_text=_("As your instructor knows you."), max_length=MAX_NAME)


class TraineeForm(Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    student_id = forms.CharField(label=_("Id"), max_length=60, required=False)
    extra_time = forms.IntegerField(
        label=_("Extra time, per cent"),
        help_text=_("It applies to all timed work, live classes included."),
        min_value=0,
        max_value=300,
    )


class RosterForm(TextOrFileForm):
    text = forms.CharField(
        label=_("Paste names, or cells from a spreadsheet"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 8}),
    )
    field_order = ["text", "file"]


class RosterChoicesForm(Form):
    """Carries the file from the preview to the import, so that nothing is stored until then."""

    content = forms.CharField(widget=forms.HiddenInput)
    encoding = forms.ChoiceField(label=_("Encoding"), choices=ENCODINGS, required=False)
    first_row = forms.IntegerField(label=_("The first trainee is in row"), min_value=1)
    COLUMNS = {
        Column.SKIP: _("Not used"),
        Column.NAME: _("Name"),
        Column.SURNAME: _("Surname"),
        Column.EMAIL: _("E-mail"),
        Column.ID: _("Id"),
    }

    @classmethod
    def showing(cls, content: bytes, roster: Roster) -> "RosterChoicesForm":
        form = cls(
            initial={
                "content": base64.b64encode(content).decode(),
                "encoding": roster.encoding,
                "first_row": roster.first_row,
            }
        )
        if not roster.encoding:
            del form.fields["encoding"]
        return form

    def clean_content(self) -> bytes:
        try:
            return base64.b64decode(self.cleaned_data["content"], validate=True)
        except ValueError:
            raise forms.ValidationError(_("The preview was damaged. Choose the file again.")) from None


class SyllabusForm(Form):
    games = forms.MultipleChoiceField(label=_("Games"), choices=GAMES, widget=forms.CheckboxSelectMultiple)
    topics = forms.MultipleChoiceField(
        label=_("Topics"),
        choices={slug: topic.title for slug, topic in TOPICS.items()},
        widget=forms.CheckboxSelectMultiple,
    )

    def __init__(self, syllabus: Syllabus, data: Any = None, **initial: Any) -> None:
        super().__init__(data, initial={"games": list(syllabus.games), "topics": list(syllabus.topics), **initial})
        self.before = syllabus

    @property
    def syllabus(self) -> Syllabus:
        games, topics = self.cleaned_data["games"], self.cleaned_data["topics"]
        return replace(
            self.before,
            games=tuple(game for game in Game if game in games),
            topics=tuple(slug for slug in TOPICS if slug in topics),
        )


class PresetForm(Form):
    preset = forms.ChoiceField(label=_("Start from"), choices=PRESET_NAMES)


class HouseForm(Form):
    based_on = forms.ChoiceField(choices=PRESET_NAMES, widget=forms.HiddenInput)

    def __init__(self, house: HouseRules, data: Any = None) -> None:
        super().__init__(data, initial={name: str(getattr(house, name)) for name in ("based_on", *SWITCHES)})
        for switch, settings in SWITCHES.items():
            choices = [(str(setting), setting_text(house.switched(switch, setting), switch)) for setting in settings]
            widget = forms.Select if len(settings) > 4 else forms.RadioSelect
            self.fields[switch] = forms.ChoiceField(label=SWITCH_NAMES[switch], choices=choices, widget=widget)

    @property
    def house(self) -> HouseRules:
        house = PRESETS[self.cleaned_data["based_on"]]
        for switch, settings in SWITCHES.items():
            house = house.switched(switch, next(one for one in settings if str(one) == self.cleaned_data[switch]))
        return house


class AmountField(forms.CharField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, widget=forms.TextInput({"inputmode": "decimal"}))

    def clean(self, value: Any) -> Decimal | None:
        try:
            return read_typed_amount(text) if (text := super().clean(value)) else None
        except UnclearError as error:
            raise forms.ValidationError(str(error)) from None


class StakesForm(Form):
    currency = forms.CharField(label=_("Currency sign"), required=False, max_length=4)
    kept = forms.TypedMultipleChoiceField(
        label=_("Limits that are dealt"), coerce=int, required=False, widget=forms.CheckboxSelectMultiple
    )
    small_bet = AmountField(_("Small bet"))
    big_bet = AmountField(_("Big bet"))
    ante = AmountField(_("Ante"))
    bring_in = AmountField(_("Bring-in"))
    chip = AmountField(_("Smallest chip"))
    AMOUNTS = ("small_bet", "big_bet", "ante", "bring_in", "chip")

    def __init__(self, syllabus: Syllabus, data: Any = None) -> None:
        self.known = sorted({*STAKES.values(), *syllabus.stakes}, key=_size)
        kept = [index for index, stakes in enumerate(self.known) if stakes in syllabus.stakes]
        super().__init__(data, initial={"currency": syllabus.currency, "kept": kept})
        self.before = syllabus
        self.offer("kept", [(index, _described(stakes)) for index, stakes in enumerate(self.known)])

    def amounts(self) -> list[forms.BoundField]:
        return [self[name] for name in self.AMOUNTS]

    def clean_currency(self) -> str:
        if any(char.isdigit() or char in ".," for char in self.cleaned_data["currency"]):
            raise forms.ValidationError(_("Use a sign or letters, such as € or EUR."))
        return str(self.cleaned_data["currency"])

    def clean(self) -> None:
        if self.errors:
            return
        stakes = {self.known[index] for index in self.cleaned_data["kept"]}
        amounts = {name: self.cleaned_data[name] for name in self.AMOUNTS}
        if any(amount is not None for amount in amounts.values()):
            stakes.add(_new_stakes(amounts))
        if not 1 <= len(stakes) <= MAX_STAKES:
            raise forms.ValidationError(_("Keep from 1 to {count} limits.").format(count=MAX_STAKES))
        self.syllabus = replace(
            self.before, stakes=tuple(sorted(stakes, key=_size)), currency=self.cleaned_data["currency"]
        )


def _size(stakes: Stakes) -> tuple[Decimal, ...]:
    return tuple(map(stakes.money, (stakes.small_bet, stakes.big_bet, stakes.ante, stakes.bring_in, 1)))


def _described(stakes: Stakes) -> str:
    ante, bring_in, chip = (write_money(chips, stakes) for chips in (stakes.ante, stakes.bring_in, 1))
    return _("{limit}: ante {ante}, bring-in {bring_in}, smallest chip {chip}").format(
        limit=write_limit(stakes), ante=ante, bring_in=bring_in, chip=chip
    )


def _new_stakes(amounts: dict[str, Decimal | None]) -> Stakes:
    refusal = forms.ValidationError(
        _(
            "A new limit needs a bring-in below the small bet and a small bet below the big bet, all in whole chips. The ante may be empty, and is below the small bet too."
        )
    )
    if not amounts["chip"]:
        raise refusal
    try:
        stakes = Stakes.of(**{name: str(amount or 0) for name, amount in amounts.items()})
    except MalformedError:
        raise refusal from None
    if stakes.ante >= stakes.small_bet:
        raise refusal
    if (
        stakes.big_bet > 100_000
        or stakes.chip.quantize(Decimal("0.01")) != stakes.chip
        or stakes.money(stakes.big_bet) > 10**9
    ):
        raise forms.ValidationError(_("That limit is too large, or its chip too small, to be drilled."))
    return stakes

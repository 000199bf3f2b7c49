"""The two ways to begin: an empty table, or a hand in PHH."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import Syllabus
from tutor.drills.typed import UnclearError, read_typed_chips
from tutor.drills.words.games import game_choices
from tutor.drills.words.house import PRESET_NAMES, house_name
from tutor.drills.words.table import error_text
from tutor.stud.errors import StudError
from tutor.stud.games import GAMES, MAX_PLAYERS, MIN_PLAYERS
from tutor.stud.hand import Hand, new_hand
from tutor.stud.house import PRESETS, HouseRules
from tutor.stud.phh import read_document, read_record, split_records, write_hand
from tutor.stud.stakes import Stakes
from tutor.ui.forms import Form, TextOrFileForm
from tutor.ui.limits import SHIPPED, limit_id, short_name
from tutor.ui.links import MAX_HAND_TEXT
from tutor.ui.rake_fields import RakeFields

_DEEP_BETS = 50
_OWN_RULES = "mine"


@dataclass(frozen=True)
class HomeTable:
    """The table that the editor starts from: a reader's own, or a class's."""

    name: str
    syllabus: Syllabus

    def rule_choices(self) -> list[tuple[str, Any]]:
        """A preset is offered even if it is this table's, so that an address that names it always works."""
        return [(_OWN_RULES, f"{self.name}: {house_name(self.syllabus.house)}"), *PRESET_NAMES.items()]

    def house(self, choice: str) -> HouseRules:
        return PRESETS.get(choice, self.syllabus.house)


class SetupForm(Form):
    game = forms.ChoiceField(label=_("Game"), choices=game_choices)
    rules = forms.ChoiceField(label=_("House rules"))
    stakes = forms.ChoiceField(
        label=_("Limit"), error_messages={"invalid_choice": _("That limit is no longer dealt. Choose another.")}
    )
    rake = forms.ChoiceField(
        label=_("Rake"), required=False, choices={"": _("As listed"), "off": _("No rake"), "on": _("Take a rake")}
    )
    players = forms.TypedChoiceField(
        label=_("Players"),
        coerce=int,
        initial=3,
        choices=[(n, n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)],
        widget=forms.RadioSelect,
    )
    stacks = forms.CharField(
        label=_("Short stacks"),
        required=False,
        max_length=200,
        help_text=_("Only for an all-in. Give the seat and its chips before the ante, like this: 2=35; 4=12"),
    )

    def __init__(self, home: HomeTable, data: dict[str, str] | None = None, preset: str = "") -> None:
        self.home, syllabus = home, home.syllabus
        own = {_limit_choice(stakes): stakes for stakes in syllabus.stakes}
        shipped = {_limit_choice(stakes): stakes for stakes in SHIPPED}
        others = {choice: stakes for choice, stakes in shipped.items() if choice not in own}
        self.limits = own | others
        middle = _limit_choice(syllabus.stakes[len(syllabus.stakes) // 2])
        super().__init__(data, initial={"game": syllabus.games[0].code, "rules": preset, "stakes": middle})
        self.offer("rules", home.rule_choices())
        groups = [(home.name, own), (_("Other limits"), others)]
        self.offer("stakes", [(name, self._labelled(limits)) for name, limits in groups if limits])
        self.own_rake = RakeFields(self, "rake")

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.base_fields]

    def _labelled(self, limits: dict[str, Stakes]) -> list[tuple[str, str]]:
        return [(choice, short_name(stakes, self.home.syllabus.currency)) for choice, stakes in limits.items()]

    def _stakes(self) -> Stakes:
        stakes, rake = self.limits[self.cleaned_data["stakes"]], self.cleaned_data["rake"]
        if rake == "off" and self.own_rake.amounts:
            raise forms.ValidationError({"rake": _("You have typed a rake. Take it, or empty its amounts.")})
        if rake == "off":
            return stakes.with_rake(None)
        return stakes.with_rake(self.own_rake.read(stakes)) if rake or self.own_rake.amounts else stakes

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        stakes = self._stakes()
        stacks = {str(seat): _DEEP_BETS * stakes.big_bet for seat in range(1, data["players"] + 1)}
        for part in filter(str.strip, data["stacks"].replace(", ", ";").split(";")):
            seat, _sign, amount = (piece.strip() for piece in part.replace(":", "=").partition("="))
            try:
                if seat not in stacks or not (chips := read_typed_chips(amount, stakes, self.home.syllabus.currency)):
                    raise UnclearError(
                        _("“{text}” should be a seat at this table, then =, then its chips.").format(text=part.strip())
                    )
            except UnclearError as error:
                raise forms.ValidationError({"stacks": str(error)}) from None
            stacks[seat] = chips
        self.hand = new_hand(GAMES[data["game"]], stakes, list(stacks.values()), self.home.house(data["rules"]))


class PasteForm(TextOrFileForm):
    text = forms.CharField(
        label=_("A hand in PHH"), required=False, widget=forms.Textarea({"rows": 6, "spellcheck": "false"})
    )
    number = forms.IntegerField(label=_("Which hand, if there are several"), required=False, min_value=1)
    rules = forms.ChoiceField(label=_("Rule it under"), required=False, help_text=_("Unless the hand names its own."))
    field_order = ["text", "file", "number", "rules"]

    def __init__(self, home: HomeTable, data: Any = None, files: Any = None, preset: str = "") -> None:
        super().__init__(data, files, auto_id="paste_%s", initial={"rules": preset})
        self.home = home
        self.offer("rules", home.rule_choices())

    def clean(self) -> None:
        if self.errors:
            return
        try:
            records = split_records(read_document(self.content()))
            number = self.cleaned_data["number"] or (1 if len(records) == 1 else 0)
            if not 1 <= number <= len(records):
                raise forms.ValidationError(
                    {"number": _("Choose a hand from 1 to {count}.").format(count=len(records))}
                )
            self.hand: Hand = read_record(records[number - 1].fields, self.home.house(self.cleaned_data["rules"]))
        except StudError as error:
            raise forms.ValidationError(error_text(error)) from None
        if len(write_hand(self.hand)) > MAX_HAND_TEXT:
            raise forms.ValidationError(_("This hand has too many actions to be shown here."))


def _limit_choice(stakes: Stakes) -> str:
    """By its amounts, since a list of limits can change while the form is open."""
    return limit_id(stakes, "_")

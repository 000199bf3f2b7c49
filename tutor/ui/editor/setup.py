"""The two ways to begin: an empty table, or a hand in PHH."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import Syllabus
from tutor.drills.typed import UnclearError, read_typed_chips
from tutor.drills.words.house import PRESET_NAMES, house_name
from tutor.drills.words.money import write_limit
from tutor.drills.words.table import GAMES, error_text
from tutor.stud.errors import StudError
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS, Game
from tutor.stud.hand import Hand, new_hand
from tutor.stud.house import PRESETS
from tutor.stud.phh import read_document, read_record, split_records, write_hand
from tutor.ui.forms import Form, TextOrFileForm
from tutor.ui.links import MAX_HAND_TEXT

_DEEP_BETS = 50


class SetupForm(Form):
    game = forms.ChoiceField(label=_("Game"), choices=GAMES)
    rules = forms.ChoiceField(label=_("House rules"))
    stakes = forms.TypedChoiceField(label=_("Limit"), coerce=int)
    players = forms.TypedChoiceField(
        label=_("Players"), coerce=int, initial=3, choices=[(n, n) for n in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
    )
    stacks = forms.CharField(
        label=_("Short stacks"),
        required=False,
        max_length=200,
        help_text=_("Only for an all-in. Give the seat and its chips before the ante, like this: 2=35; 4=12"),
    )

    def __init__(self, syllabus: Syllabus, data: Any = None) -> None:
        super().__init__(data, initial={"game": syllabus.games[0], "stakes": len(syllabus.stakes) // 2})
        self.syllabus = syllabus
        others = [(name, title) for name, title in PRESET_NAMES.items() if PRESETS[name] != syllabus.house]
        self.offer("rules", [("mine", house_name(syllabus.house)), *others])
        self.offer("stakes", [(at, write_limit(one, syllabus.currency)) for at, one in enumerate(syllabus.stakes)])

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        stakes = self.syllabus.stakes[data["stakes"]]
        stacks = {str(seat): _DEEP_BETS * stakes.big_bet for seat in range(1, data["players"] + 1)}
        for part in filter(str.strip, data["stacks"].replace(", ", ";").split(";")):
            seat, _sign, amount = (piece.strip() for piece in part.replace(":", "=").partition("="))
            try:
                if seat not in stacks or not (chips := read_typed_chips(amount, stakes, self.syllabus.currency)):
                    raise UnclearError(
                        _("“{text}” should be a seat at this table, then =, then its chips.").format(text=part.strip())
                    )
            except UnclearError as error:
                raise forms.ValidationError({"stacks": str(error)}) from None
            stacks[seat] = chips
        house = PRESETS.get(data["rules"], self.syllabus.house)
        self.hand = new_hand(Game(data["game"]), stakes, list(stacks.values()), house)


class PasteForm(TextOrFileForm):
    text = forms.CharField(
        label=_("A hand in PHH"), required=False, widget=forms.Textarea({"rows": 6, "spellcheck": "false"})
    )
    number = forms.IntegerField(label=_("Which hand, if there are several"), required=False, min_value=1)
    field_order = ["text", "file", "number"]

    def __init__(self, syllabus: Syllabus, data: Any = None, files: Any = None) -> None:
        super().__init__(data, files)
        self.syllabus = syllabus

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
            self.hand: Hand = read_record(records[number - 1].fields, self.syllabus.house)
        except StudError as error:
            raise forms.ValidationError(error_text(error)) from None
        if len(write_hand(self.hand)) > MAX_HAND_TEXT:
            raise forms.ValidationError(_("This hand has too many actions to be shown here."))

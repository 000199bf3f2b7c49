"""A class's chips: a value for each colour that it uses."""

from collections.abc import Iterable
from decimal import Decimal

from django import forms
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from tutor.drills.words.chips import COLOURS
from tutor.drills.words.money import write_money, write_number
from tutor.drills.words.table import error_text
from tutor.stud.chips import USUAL, Chip, ChipSet, Colour, Pile, Stack, chip_set_for
from tutor.stud.errors import MalformedError
from tutor.stud.stakes import Stakes
from tutor.ui.limits import limit_name
from tutor.ui.rake_fields import AmountField

_NAMES = {colour: f"chip_{colour}" for colour in Colour}
_FINEST = Decimal("0.01")


class ChipFields:
    """Adds itself to the form."""

    def __init__(self, form: forms.Form, saved: ChipSet | None) -> None:
        self.form = form
        self.saved = {chip.colour: chip for chip in (saved or USUAL).chips}
        form.fields |= {name: AmountField(capfirst(COLOURS[colour])) for colour, name in _NAMES.items()}

    @property
    def bound(self) -> list[tuple[Pile, forms.BoundField]]:
        """Each colour's picture, which needs no value, and its field."""
        return [((Stack(Chip(Decimal(1), colour), 5),), self.form[name]) for colour, name in _NAMES.items()]

    def showing(self) -> dict[str, str]:
        values = {colour: write_number(chip.value) for colour, chip in self.saved.items()}
        return {name: values.get(colour, "") for colour, name in _NAMES.items()}

    def read(self, limits: Iterable[Stakes]) -> ChipSet | None:
        """None for the usual chips, which is also what no values at all mean."""
        chips: list[Chip] = []
        for colour, name in _NAMES.items():
            if (value := self.form.cleaned_data[name]) is None:
                continue
            if value % _FINEST:
                raise forms.ValidationError({name: _("Use at most two decimals.")})
            try:
                chips = list(ChipSet.read([*chips, (value, colour)]).chips)
            except MalformedError as error:
                raise forms.ValidationError({name: error_text(error)}) from None
        if not chips or (own := ChipSet(tuple(chips))) == USUAL:
            return None
        if faults := [fault for stakes in limits if (fault := _why_unsuited(own, stakes))]:
            raise forms.ValidationError(faults)
        return own


def _why_unsuited(own: ChipSet, stakes: Stakes) -> str:
    at_table = own.at_table(stakes.chip)
    if at_table is None:
        text = _("Chips: {limit} needs a chip of {value}. Give a colour that value, or untick the limit.")
    elif chip_set_for(stakes, own) != at_table:
        text = _("Chips: at {limit}, a stack of the largest chip would not cover a bet. Add a larger value.")
    else:
        return ""
    return text.format(limit=limit_name(stakes), value=write_money(1, stakes))

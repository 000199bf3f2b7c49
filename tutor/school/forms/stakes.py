from dataclasses import replace
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import Syllabus, write_stakes
from tutor.drills.typed import UnclearError, read_typed_amount
from tutor.drills.words.money import write_limit, write_money
from tutor.school.forms.shared import SharedForm
from tutor.stud.errors import MalformedError
from tutor.stud.stakes import STAKES, Stakes

MAX_STAKES = 30


class AmountField(forms.CharField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, widget=forms.TextInput({"inputmode": "decimal"}))

    def clean(self, value: Any) -> Decimal | None:
        try:
            return read_typed_amount(text) if (text := super().clean(value)) else None
        except UnclearError as error:
            raise forms.ValidationError(str(error)) from None


class StakesForm(SharedForm):
    currency = forms.CharField(label=_("Currency sign"), required=False, max_length=4)
    kept = forms.MultipleChoiceField(
        label=_("Limits that are dealt"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("The list of limits has changed. Check the ticks, and save again.")},
    )
    small_bet = AmountField(_("Small bet"))
    big_bet = AmountField(_("Big bet"))
    ante = AmountField(_("Ante"))
    bring_in = AmountField(_("Bring-in"))
    chip = AmountField(_("Smallest chip"))
    AMOUNTS = ("small_bet", "big_bet", "ante", "bring_in", "chip")

    def __init__(self, syllabus: Syllabus, data: Any = None) -> None:
        super().__init__(data)
        self.before = syllabus
        self.known = {_written(stakes): stakes for stakes in sorted({*STAKES.values(), *syllabus.stakes}, key=_size)}
        self.offer("kept", [(written, _described(stakes)) for written, stakes in self.known.items()])
        self.share({"currency": syllabus.currency, "kept": [_written(stakes) for stakes in syllabus.stakes]})

    def amounts(self) -> list[forms.BoundField]:
        return [self[name] for name in self.AMOUNTS]

    def clean_currency(self) -> str:
        if any(char.isdigit() or char in ".," for char in self.cleaned_data["currency"]):
            raise forms.ValidationError(_("Use a sign or letters, such as € or EUR."))
        return str(self.cleaned_data["currency"])

    def clean(self) -> None:
        if self.errors:
            return
        stakes = {self.known[written] for written in self.cleaned_data["kept"]}
        amounts = {name: self.cleaned_data[name] for name in self.AMOUNTS}
        if any(amount is not None for amount in amounts.values()):
            stakes.add(_new_stakes(amounts))
        if not 1 <= len(stakes) <= MAX_STAKES:
            raise forms.ValidationError(_("Keep from 1 to {count} limits.").format(count=MAX_STAKES))
        self.syllabus = replace(
            self.before, stakes=tuple(sorted(stakes, key=_size)), currency=self.cleaned_data["currency"]
        )


def _written(stakes: Stakes) -> str:
    return "/".join(write_stakes(stakes).values())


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

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.drills.syllabus import Syllabus
from tutor.drills.words.chips import colour_name
from tutor.drills.words.money import write_number, write_rake
from tutor.school.forms.chips import ChipFields
from tutor.school.forms.shared import SharedForm, Values
from tutor.stud.chips import ChipSet, Pile, Stack, chip_set_for
from tutor.stud.errors import MalformedError
from tutor.stud.stakes import Stakes, read_positive, to_chips
from tutor.ui.limits import SHIPPED, described, in_order, limit_id, limit_name
from tutor.ui.rake_fields import AmountField, RakeFields, field_at_fault

MAX_STAKES = 30


@dataclass
class LimitRow:
    """One limit as it is saved, with the fields of its rake."""

    stakes: Stakes
    rake: RakeFields
    switch: str  # the name of the tick that turns the rake on
    chips: ChipSet | None

    @property
    def taken(self) -> forms.BoundField:
        return self.rake.form[self.switch]

    @property
    def pictures(self) -> list[tuple[Pile, str, str]]:
        """Each chip at this table, with its colour and its value."""
        chips = self.chips.chips if self.chips else ()
        return [((Stack(chip, 2),), colour_name(chip), write_number(chip.value)) for chip in chips]

    @property
    def rake_text(self) -> str:
        return write_rake(self.stakes)

    @property
    def has_faults(self) -> bool:
        return any(one.errors for one in (self.taken, *self.rake.bound))

    def showing(self) -> Values:
        return {self.switch: self.stakes.rake is not None, **self.rake.showing(self.stakes)}

    def read(self, *, is_dealt: bool) -> Stakes:
        """A rake that was typed but would not be taken is refused, so that it is not lost unnoticed."""
        form = self.rake.form
        is_taken = form.cleaned_data[self.switch]
        is_edited = bool(self.rake.amounts) and any(one.data != one.initial for one in self.rake.bound)
        if not is_dealt and is_taken and (is_edited or not self.stakes.rake):
            raise forms.ValidationError({self.switch: _("This limit is not dealt. Tick it too, or take no rake.")})
        if not is_taken and is_edited and not self.stakes.rake:
            raise forms.ValidationError({self.switch: _("Tick this to take the rake that you have typed.")})
        return self.stakes.with_rake(self.rake.read(self.stakes) if is_taken else None)


class StakesForm(SharedForm):
    currency = forms.CharField(label=_("Currency sign"), required=False, max_length=4)
    kept = forms.MultipleChoiceField(
        label=_("Limits that are dealt"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"invalid_choice": _("The list of limits has changed. Check the ticks, and save again.")},
    )
    spread = forms.BooleanField(
        label=_("Spread limit"),
        help_text=_("The small bet is then the least, and the big bet the most. The bring-in is the least bet."),
        required=False,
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
        known = in_order({limit_id(stakes): stakes for stakes in (*SHIPPED, *syllabus.stakes)}.values())
        self.rows = {limit_id(stakes): self._add_row(stakes) for stakes in known}
        self.new_rake = RakeFields(self, "new_rake")
        self.chips = ChipFields(self, syllabus.chips)
        self.offer("kept", [(limit_id(stakes), described(stakes)) for stakes in known])
        saved: Values = {"currency": syllabus.currency, "kept": [limit_id(stakes) for stakes in syllabus.stakes]}
        for row in self.rows.values():
            saved |= row.showing()
        self.share({**saved, **self.chips.showing()})

    def _add_row(self, stakes: Stakes) -> LimitRow:
        switch = "rake_" + limit_id(stakes).replace("/", "_")
        self.fields[switch] = forms.BooleanField(label=_("Take a rake"), required=False)
        return LimitRow(stakes, RakeFields(self, switch), switch, chip_set_for(stakes, self.before.chips))

    def limits(self) -> list[tuple[Any, LimitRow]]:
        """Each limit's tick, and the rest of its row."""
        return list(zip(self["kept"], self.rows.values(), strict=True))

    def amounts(self) -> list[forms.BoundField]:
        return [self[name] for name in self.AMOUNTS]

    def faults(self) -> list[str]:
        """For the top of the page, where a field's own label would not say which limit or chip is meant."""
        places = {one.name: str(_("Add a limit")) for one in (*self.amounts(), *self.new_rake.bound)}
        places |= {one.name: str(_("Chips")) for _picture, one in self.chips.bound}
        for row in self.rows.values():
            place = _("The rake at {limit}").format(limit=limit_name(row.stakes))
            places |= {one.name: place for one in (row.taken, *row.rake.bound)}
        labels = {one.name: f"{places[one.name]} · {one.label}" if one.name in places else one.label for one in self}
        named = [f"{labels[one.name]}: {error}" for one in self for error in one.errors]
        return [*map(str, self.non_field_errors()), *named]

    def clean_currency(self) -> str:
        if any(char.isdigit() or char in ".," for char in self.cleaned_data["currency"]):
            raise forms.ValidationError(_("Use a sign or letters, such as € or EUR."))
        return str(self.cleaned_data["currency"])

    def clean(self) -> None:
        if self.errors:
            return
        kept = self.cleaned_data["kept"]
        read = {name: row.read(is_dealt=name in kept) for name, row in self.rows.items()}
        limits = {name: read[name] for name in kept}
        amounts = {name: self.cleaned_data[name] for name in self.AMOUNTS}
        if self.new_rake.amounts or any(amount is not None for amount in amounts.values()):
            new = _new_spread(amounts) if self.cleaned_data["spread"] else _new_fixed(amounts)
            _check_size(new)
            if self.new_rake.amounts:
                limits[limit_id(new)] = new.with_rake(self.new_rake.read(new))
            limits.setdefault(limit_id(new), new)
        if not 1 <= len(limits) <= MAX_STAKES:
            raise forms.ValidationError(_("Keep from 1 to {count} limits.").format(count=MAX_STAKES))
        stakes = in_order(limits.values())
        self.syllabus = replace(
            self.before, stakes=stakes, currency=self.cleaned_data["currency"], chips=self.chips.read(stakes)
        )


def _new_fixed(amounts: dict[str, Decimal | None]) -> Stakes:
    refusal = forms.ValidationError(
        _(
            "A new limit needs a bring-in below the small bet and a small bet below the big bet, all in whole chips. The ante may be empty, and is below the small bet too."
        )
    )
    if not amounts["chip"]:
        raise refusal
    try:
        written: dict[str, Any] = {name: str(amount or 0) for name, amount in amounts.items()}
        stakes = Stakes.of(**written)
    except MalformedError:
        raise refusal from None
    if stakes.ante >= stakes.small_bet:
        raise refusal
    return stakes


def _new_spread(amounts: dict[str, Decimal | None]) -> Stakes:
    """The ante and the bring-in may be left empty."""
    chip, chips = Decimal(1), {}
    for name in ("chip", "small_bet", "big_bet", "ante", "bring_in"):
        amount = amounts[name] or Decimal(0)
        try:
            if name == "chip":
                chip = read_positive(amount)
            chips[name] = to_chips(amount if name in ("ante", "bring_in") else read_positive(amount), chip)
        except MalformedError as error:
            raise forms.ValidationError({name: field_at_fault(error)[1]}) from None
    least, most = chips["small_bet"], chips["big_bet"]
    if most <= least:
        raise forms.ValidationError({"big_bet": _("The most must be above the least.")})
    if amounts["bring_in"] is not None and chips["bring_in"] != least:
        raise forms.ValidationError({"bring_in": _("At spread limit the bring-in is the least bet. Leave it empty.")})
    if chips["ante"] > least:
        raise forms.ValidationError({"ante": _("The ante cannot be above the least bet.")})
    try:
        return Stakes(chips["ante"], least, least, most, chip, spread=True)
    except MalformedError as error:
        name, reason = field_at_fault(error)
        raise forms.ValidationError({name or "big_bet": reason}) from None


def _check_size(stakes: Stakes) -> None:
    if (
        stakes.big_bet > 100_000
        or stakes.chip.quantize(Decimal("0.01")) != stakes.chip
        or stakes.money(stakes.big_bet) > 10**9
    ):
        raise forms.ValidationError(_("That limit is too large, or its chip too small, to be drilled."))

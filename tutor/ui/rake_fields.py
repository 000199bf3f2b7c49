"""The fields in which a limit's rake is typed, on any form. templates/editor/rake_fields.html lays them out."""

from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.drills.typed import UnclearError, read_typed_amount
from tutor.drills.words.money import write_number
from tutor.drills.words.table import STREETS, error_text
from tutor.stud.errors import MalformedError, StudError
from tutor.stud.games import Street
from tutor.stud.stakes import RAKE_AMOUNTS, Rake, Stakes, default_rake, read_rake

_LABELS = {"take": _("Take"), "each": _("For each"), "cap": _("Up to")}


class AmountField(forms.CharField):
    def __init__(self, label: Any) -> None:
        super().__init__(label=label, required=False, widget=forms.TextInput({"inputmode": "decimal"}))

    def clean(self, value: Any) -> Decimal | None:
        try:
            return read_typed_amount(text) if (text := super().clean(value)) else None
        except UnclearError as error:
            raise forms.ValidationError(str(error)) from None


def field_at_fault(error: MalformedError) -> tuple[str, str]:
    """The engine's name for the field, or "" if it names none, and the reason."""
    reason = error.values.get("error")
    return (str(error.values["name"]), error_text(reason)) if isinstance(reason, StudError) else ("", error_text(error))


class RakeFields:
    """Adds itself to the form, under names that begin with `prefix`."""

    def __init__(self, form: forms.Form, prefix: str) -> None:
        self.form = form
        self.names = {part: f"{prefix}_{part}" for part in (*_LABELS, "from_street")}
        form.fields |= {self.names[part]: AmountField(label) for part, label in _LABELS.items()}
        streets = [(street.value, STREETS[street]) for street in (Street.FOURTH, Street.THIRD)]
        form.fields[self.names["from_street"]] = forms.ChoiceField(
            label=_("Starts on"), choices=streets, required=False
        )

    @property
    def bound(self) -> list[forms.BoundField]:
        return [self.form[name] for name in self.names.values()]

    @property
    def amounts(self) -> dict[str, Decimal]:
        """Those that were typed."""
        typed = {part: self.form.cleaned_data[self.names[part]] for part in RAKE_AMOUNTS}
        return {part: amount for part, amount in typed.items() if amount is not None}

    def showing(self, stakes: Stakes) -> dict[str, str]:
        """The values that show this limit's rake, or else its default one."""
        rake = stakes.raked().rake
        amounts = {part: write_number(stakes.money(getattr(rake, part))) if rake else "" for part in RAKE_AMOUNTS}
        values = amounts | {"from_street": str(rake.from_street if rake else Street.FOURTH.value)}
        return {self.names[part]: value for part, value in values.items()}

    def read(self, stakes: Stakes) -> Rake:
        """With no amounts typed, the limit's own or its default. A ValidationError names the field at fault."""
        street = self.form.cleaned_data[self.names["from_street"]]
        values: dict[str, object] = dict(self.amounts)
        if not values:
            usual = stakes.rake or default_rake(stakes)
            if usual is None:
                raise forms.ValidationError({self.names["take"]: _("This limit has no usual rake. Give its amounts.")})
            values = {part: stakes.money(getattr(usual, part)) for part in RAKE_AMOUNTS}
        try:
            return read_rake(values | ({"from_street": int(street)} if street else {}), stakes.chip)
        except MalformedError as error:
            part, reason = field_at_fault(error)
            raise forms.ValidationError({self.names[part or "take"]: reason}) from None

"""What every form shares."""

from collections.abc import Iterable
from copy import copy
from datetime import date, datetime
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db.models import Field, Model
from django.utils import timezone
from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _

MAX_UPLOAD_BYTES = 5 * 2**20


def _name_the_zone() -> str:
    return _("Time zone: {zone}.").format(zone=timezone.get_current_timezone_name())


# The help of a date field. On a class's pages the zone is the class's.
ZONE_HELP = lazy(_name_the_zone, str)()


def whole_number(text: str, digits: int) -> int | None:
    """A number from an address or a hidden field. None if it is not one, or has more digits than that."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= digits else None


def whole_numbers(texts: Iterable[str]) -> set[int]:
    """Ids from a form. Whatever is not one is left out."""
    return {number for text in texts if (number := whole_number(text, 18))}


def this_century(value: date | datetime) -> None:
    if not 2000 <= value.year <= 2099:
        raise forms.ValidationError(_("Check the year."))


def moment_field(label: Any) -> forms.DateTimeField:
    widget = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    return forms.DateTimeField(
        label=label, help_text=ZONE_HELP, required=False, widget=widget, validators=[this_century]
    )


def with_model_limits(model_field: "Field[Any, Any]", **options: Any) -> forms.Field | None:
    """A `formfield_callback`. Django leaves a number's range out of its form field, and so out of the browser's check."""
    for validator in model_field.validators:
        if isinstance(validator, MinValueValidator | MaxValueValidator):
            options[validator.code] = validator.limit_value
    return model_field.formfield(**options)


class Form(forms.Form):
    template_name = "components/form.html"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def offer(self, name: str, choices: Iterable[tuple[Any, Any]]) -> None:
        field = self.fields[name]
        if not isinstance(field, forms.ChoiceField):
            raise TypeError(f"{name} has no choices")
        field.choices = list(choices)


class ModelForm(Form, forms.ModelForm):  # type: ignore[type-arg]
    """It takes its limits from the model. An action does the saving, so it works on a copy of its instance."""

    def __init__(self, *args: Any, instance: Model | None = None, **kwargs: Any) -> None:
        super().__init__(*args, instance=copy(instance), **kwargs)


class TextOrFileForm(Form):
    """For something that may be pasted into a field named `text`, or uploaded."""

    file = forms.FileField(label=_("Or a file"), required=False)

    def content(self) -> bytes | str:
        if upload := self.cleaned_data.get("file"):
            if upload.size > MAX_UPLOAD_BYTES:
                raise forms.ValidationError(
                    _("The file is larger than {size} MB.").format(size=MAX_UPLOAD_BYTES // 2**20)
                )
            return bytes(upload.read())
        if not self.cleaned_data.get("text", "").strip():
            raise forms.ValidationError(_("Paste the text or choose a file."))
        return str(self.cleaned_data["text"])

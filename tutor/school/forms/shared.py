"""Settings that several instructors, or several tabs, may have open at once."""

import json
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.datastructures import MultiValueDict
from django.utils.translation import gettext_lazy as _

from tutor.ui.forms import Form

Value = str | bool | list[str]
Values = dict[str, Value]

_CLASH = _("Someone else changed this while your page was open. Save again to put your choice in place of theirs.")


class SharedForm(Form):
    """It remembers what was saved when it was shown, so that it changes only what its sender changed."""

    shown = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.data: MultiValueDict[str, Any] = _editable(data or {})
        self.clashes: list[str] = []
        self.kept_other_changes = False

    def share(self, saved: Values) -> None:
        """Brings what was sent up to date with `saved`, the settings as they are now. Call it once the fields exist."""
        self.initial = {**saved, **self.initial, "shown": json.dumps(saved)}
        shown = remembered(self.data.get("shown"), like=saved)
        # A field that the page did not have yet belongs to something that a colleague has added since.
        for name in [name for name in saved if shown and name not in shown and name not in self.data]:
            self._put(name, saved[name])
        for name, before in shown.items():
            sent, now = self._sent(name), saved[name]
            merged = _merge(before, sent, now)
            if merged != sent:
                self.kept_other_changes = True
                self._put(name, merged)
            elif isinstance(now, str) and now not in (before, sent):
                self.clashes.append(name)
        self.data["shown"] = self.initial["shown"]

    def share_initial(self) -> None:
        """For a form whose initial values are the saved ones."""
        self.share({name: self._as_shown(name) for name in self.fields if name != "shown"})

    def _as_shown(self, name: str) -> Value:
        """What a browser sends for the field if it is left alone."""
        field = self.fields[name]
        initial = self.get_initial_for_field(field, name)
        if isinstance(field, forms.BooleanField):
            return bool(initial)
        if isinstance(field, forms.MultipleChoiceField):
            return [str(one) for one in initial or ()]
        if isinstance(field, forms.ChoiceField):
            return "" if initial is None else str(initial)
        return str(field.widget.format_value(field.prepare_value(initial)) or "")

    def _put(self, name: str, value: Value) -> None:
        self.data.setlist(name, value if isinstance(value, list) else [str(value)])

    def _sent(self, name: str) -> Value:
        value = self[name].data
        return value if isinstance(value, (bool, list)) else str(value or "").replace("\r\n", "\n").strip()

    def full_clean(self) -> None:
        super().full_clean()
        if self.is_bound:
            self.cleaned_data.pop("shown", None)
        for name in self.clashes:
            self.add_error(name, _CLASH)


def remembered(text: str | None, like: Values) -> Values:
    """The values in a hidden field, without any that are of another kind than those in `like`."""
    try:
        values = dict(json.loads(text or ""))
    except (ValueError, TypeError, RecursionError):
        return {}
    return {name: values[name] for name in like if type(values.get(name)) is type(like[name])}


def _merge(before: Value, sent: Value, now: Value) -> Value:
    if isinstance(before, list) and isinstance(sent, list) and isinstance(now, list):
        still_ticked = [one for one in sent if one in now or one not in before]
        return still_ticked + [one for one in now if one not in before and one not in sent]
    return now if sent == before else sent


def _editable(data: Mapping[str, Any]) -> MultiValueDict[str, Any]:
    pairs = data.lists() if isinstance(data, MultiValueDict) else data.items()
    return MultiValueDict({name: list(value) if isinstance(value, list) else [value] for name, value in pairs})

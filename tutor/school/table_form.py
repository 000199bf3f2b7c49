"""The form in which a trainee picks "my table"."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.games import game_choices
from tutor.drills.words.house import PRESET_NAMES
from tutor.school.models import class_of, syllabus_of
from tutor.school.table import choose_table, my_table, table_for_once, table_name
from tutor.stud.games import GAMES
from tutor.ui.forms import Form
from tutor.ui.limits import SHIPPED, limit_id, limit_name


class TableForm(Form):
    """Picks "my table". A class fixes the house rules and the rake, and the games and limits to pick from."""

    game = forms.ChoiceField(label=_("Game"), required=False)
    rules = forms.ChoiceField(label=_("House rules"), choices=PRESET_NAMES, required=False)
    limit = forms.ChoiceField(label=_("Limit"), required=False)
    rake = forms.ChoiceField(label=_("Rake"), choices={"off": _("No rake"), "on": _("The usual rake")}, required=False)

    def __init__(self, user: User | None, data: Any = None) -> None:
        syllabus, table, in_class = syllabus_of(user), my_table(user), class_of(user) is not None
        game = table.games[0].code if len(table.games) == 1 else ""
        picked = {"limit": user.limit, "rake": "on" if user.raked else "off"} if user else {}
        super().__init__(data, initial={"game": game, "rules": table.house.based_on, **picked})
        games = [(code, name) for code, name in game_choices() if GAMES[code] in syllabus.games or not in_class]
        self.offer("game", [("", _("All my games")), *games] if len(syllabus.games) > 1 else games)
        limits = syllabus.stakes if in_class else SHIPPED
        every = _("All my limits") if in_class else _("Any fixed limit")
        self.offer("limit", [("", every), *((limit_id(one), limit_name(one, table.currency)) for one in limits)])
        if in_class:
            del self.fields["rules"], self.fields["rake"]
        if len(limits) == 1:
            del self.fields["limit"]

    def save(self, user: User) -> None:
        if any(name in self.data for name in self.fields):
            choose_table(user, **self._choices(user))

    def for_once(self, user: User) -> Syllabus:
        """The table that was picked, without making it theirs."""
        return table_for_once(user, **self._choices(user))

    def values_for(self, table: Syllabus) -> dict[str, str]:
        """What to send in order to pick that table again, as far as it is still on offer."""
        limit, *more_limits = table.stakes
        values = {
            "game": table.games[0].code if len(table.games) == 1 else "",
            "rules": table.house.based_on,
            "limit": "" if more_limits else limit_id(limit),
            "rake": "on" if any(one.rake for one in table.stakes) else "off",
        }
        offered = {name: field for name, field in self.fields.items() if isinstance(field, forms.ChoiceField)}
        return {name: values[name] for name, field in offered.items() if field.valid_value(values[name])}

    def _choices(self, user: User) -> dict[str, Any]:
        """What was not sent stays as it is, and so does a choice that is no longer on offer."""
        self.is_valid()
        sent = {name: value for name, value in self.cleaned_data.items() if name in self.data}
        return {
            "game": sent.get("game", user.game),
            "preset": sent.get("rules", ""),
            "limit": sent.get("limit", user.limit),
            "raked": sent["rake"] == "on" if "rake" in sent else user.raked,
        }


def table_picker(user: User | None) -> dict[str, Any]:
    """For templates/school/table_picker.html."""
    return {"table_form": TableForm(user), **table_named(user, my_table(user))}


def table_named(user: User | None, table: Syllabus) -> dict[str, Any]:
    """For templates/school/table_name.html."""
    lacks_rake = user and user.raked and not any(one.rake for one in table.stakes) and class_of(user) is None
    return {"table_name": table_name(table), "lacks_rake": lacks_rake}

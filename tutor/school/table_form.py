"""The forms in which a trainee picks a table: as their own, or for one shift."""

from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from tutor.accounts.models import User
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.words.games import game_choices
from tutor.drills.words.house import PRESET_NAMES
from tutor.school.models import class_of, syllabus_of
from tutor.school.table import my_table, narrowed, with_its_topics
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS
from tutor.stud.stakes import Stakes
from tutor.ui.forms import Form
from tutor.ui.limits import SHIPPED, limit_id, limit_name


def choices_for(table: Syllabus) -> dict[str, str]:
    """What a `TableForm` is sent in order to pick that table."""
    limit, *more_limits = table.stakes
    return {
        "game": table.games[0].code if len(table.games) == 1 else "",
        "rules": table.house.based_on,
        "limit": "" if more_limits else limit_id(limit),
        "rake": "on" if any(one.rake for one in table.stakes) else "off",
    }


class TableForm(Form):
    """A class fixes the house rules and the rake, and the games and limits to pick from."""

    game = forms.ChoiceField(label=_("Game"), required=False)
    rules = forms.ChoiceField(label=_("House rules"), choices=PRESET_NAMES, required=False)
    limit = forms.ChoiceField(label=_("Limit"), required=False)
    rake = forms.ChoiceField(label=_("Rake"), choices={"off": _("No rake"), "on": _("The usual rake")}, required=False)

    def __init__(self, user: User | None, data: Any = None) -> None:
        super().__init__(data, initial=choices_for(my_table(user)))
        self.syllabus, self.is_in_class = syllabus_of(user), class_of(user) is not None
        own_games = self.syllabus.games
        games = [(code, name) for code, name in game_choices() if GAMES[code] in own_games or not self.is_in_class]
        self.offer("game", [("", _("All my games")), *games] if len(own_games) > 1 else games)
        limits = self.syllabus.stakes if self.is_in_class else SHIPPED
        every = _("All my limits") if self.is_in_class else _("Any fixed limit")
        names = [(limit_id(one), limit_name(one, self.syllabus.currency)) for one in limits]
        self.offer("limit", [("", every), *names])
        if self.is_in_class:
            del self.fields["rules"], self.fields["rake"]
        if len(limits) == 1:
            del self.fields["limit"]

    def clean(self) -> None:
        if not self.is_in_class and self._choice("rake") == "on" and not any(one.rake for one in self._own_stakes()):
            self.add_error("rake", _("There is no rake above 20/40. Choose a lower limit, or no rake."))

    @property
    def table(self) -> Syllabus:
        if self.is_in_class:
            return narrowed(self.syllabus, self._choice("game"), self._choice("limit"))
        return with_its_topics(self._own_table())

    def still_on_offer(self, table: Syllabus) -> dict[str, str]:
        """What to send in order to pick that table again, as far as it can be."""
        choices = choices_for(table)
        offered = {name: field for name, field in self.fields.items() if isinstance(field, forms.ChoiceField)}
        return {name: choices[name] for name, field in offered.items() if field.valid_value(choices[name])}

    def _choice(self, name: str) -> str:
        """What was not sent stays as it is."""
        return str(self.cleaned_data[name] if name in self.data and name in self.cleaned_data else self.initial[name])

    def _own_table(self) -> Syllabus:
        game, preset, house = self._choice("game"), self._choice("rules"), self.syllabus.house
        return replace(
            self.syllabus,
            games=(GAMES[game],) if game else self.syllabus.games,
            house=house if preset in ("", house.based_on) else PRESETS[preset],
            stakes=self._own_stakes(),
        )

    def _own_stakes(self) -> tuple[Stakes, ...]:
        stakes = tuple(one for one in SHIPPED if limit_id(one) == self._choice("limit")) or Syllabus.stakes
        return tuple(map(Stakes.raked, stakes)) if self._choice("rake") == "on" else stakes


class MyTableForm(TableForm):
    """Outside a class it takes several games, and the topics too."""

    games = forms.MultipleChoiceField(
        label=_("Games"),
        choices=game_choices,
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one game.")},
    )
    topics = forms.MultipleChoiceField(
        label=_("Topics"),
        help_text=_("The rake and spread limit count whenever your table has them."),
        choices={slug: topic.title for slug, topic in TOPICS.items()},
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Tick at least one topic.")},
    )
    field_order = ["games"]

    def __init__(self, user: User | None, data: Any = None) -> None:
        super().__init__(user, data)
        self.initial = {
            **self.initial,
            "games": [game.code for game in self.syllabus.games],
            "topics": list(self.syllabus.topics),
        }
        if self.is_in_class:
            del self.fields["games"], self.fields["topics"]
        if not self.is_in_class or len(self.syllabus.games) == 1:
            del self.fields["game"]

    def save(self, user: User) -> None:
        if self.is_in_class:
            user.game, user.limit = self.cleaned_data.get("game", ""), self.cleaned_data.get("limit", "")
        else:
            games = tuple(game for code, game in GAMES.items() if code in self.cleaned_data["games"])
            topics = tuple(slug for slug in TOPICS if slug in self.cleaned_data["topics"])
            user.syllabus = replace(self._own_table(), games=games, topics=topics).stored()
        user.save(update_fields=["syllabus", "game", "limit"])

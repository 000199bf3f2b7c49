"""The table for which the rulebook is worded."""

from dataclasses import dataclass, replace
from functools import cached_property

from django.http import HttpRequest
from django.utils.translation import gettext as _

from tutor.accounts.access import known_user
from tutor.drills.question import Question
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.words.games import game_name
from tutor.drills.words.table import listed
from tutor.school.table import my_table, table_name
from tutor.stud.house import PRESETS
from tutor.stud.rules import Rule


@dataclass(frozen=True)
class Reader:
    syllabus: Syllabus
    is_own_table: bool  # or the address asked for another preset

    @property
    def table(self) -> str:
        return table_name(self.syllabus)

    @property
    def label(self) -> str:
        text = _("My table: {table}") if self.is_own_table else _("Not my table, but {table}")
        return text.format(table=self.table)

    def meets(self, rule: Rule) -> bool:
        """Whether it arises at this table, be it on the syllabus or not."""
        return rule in self._rules_at_the_table

    @cached_property
    def _rules_at_the_table(self) -> set[Rule]:
        return set(replace(self.syllabus, topics=tuple(TOPICS)).rules)

    def caveat(self, example: Question) -> str:
        """Empty for an example that could be dealt at this table."""
        setup = example.hand.setup
        if setup.house != self.syllabus.house:
            return _(
                "This does not arise under your house rules, or they are silent on it. The example is from another room."
            )
        if setup.game not in self.syllabus.games:
            return _("This example is from another game: {game}. Your table plays {games}.").format(
                game=game_name(setup.game), games=listed(game_name(game) for game in self.syllabus.games)
            )
        if not setup.stakes.spread and all(stakes.spread for stakes in self.syllabus.stakes):
            return _("This example is at fixed limit. Your table plays spread limit.")
        return ""


def reader_of(request: HttpRequest) -> Reader:
    own = my_table(known_user(request))
    house = PRESETS.get(request.GET.get("rules", ""), own.house)
    return Reader(replace(own, house=house), house == own.house)

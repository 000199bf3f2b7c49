"""The rows of the tables that lessons show. Each is drawn by the template of its name in rulebook/charts/."""

from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _

from tutor.drills.syllabus import Syllabus
from tutor.drills.words.cards import CATEGORIES
from tutor.drills.words.money import write_limit, write_money
from tutor.drills.words.table import STREETS
from tutor.stud.cards import read_cards, seen
from tutor.stud.games import Street
from tutor.stud.ranking import high_value

Rows = list[Sequence[object]]

_LADDER = (
    "9h8h7h6h5h",
    "QsQhQdQc4s",
    "8s8h8dKcKs",
    "AdJd9d6d2d",
    "Ts9h8d7c6s",
    "7s7h7dAc2s",
    "JsJh4d4cAs",
    "TsThKd6c3s",
    "AsQh9d5c3s",
)


def _ranking(syllabus: Syllabus) -> Rows:
    return [(CATEGORIES[high_value(seen(five)).category], five) for five in map(read_cards, _LADDER)]


def _stakes(syllabus: Syllabus) -> Rows:
    return [
        (
            write_limit(one, syllabus.currency),
            *(write_money(chips, one, syllabus.currency) for chips in (one.ante, one.bring_in, 1)),
        )
        for one in syllabus.stakes
    ]


def _streets(syllabus: Syllabus) -> Rows:
    cards = {Street.THIRD: _("Two down, one up"), Street.SEVENTH: _("One down")}
    return [
        (name, cards.get(street, _("One up")), _("Small bet") if street < Street.FIFTH else _("Big bet"))
        for street, name in STREETS.items()
    ]


CHARTS: dict[str, Callable[[Syllabus], Rows]] = {"ranking": _ranking, "stakes": _stakes, "streets": _streets}

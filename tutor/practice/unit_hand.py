"""A unit ends in the box, with a guided shift of what it taught."""

from dataclasses import replace
from random import Random

from django.db.models import F

from tutor.accounts.models import User
from tutor.box.levels import Level
from tutor.box.models import Shift
from tutor.box.shifts import PreparedShift, ShiftOptions
from tutor.box.unit_hands import UnitDealer
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import Lesson, units_in
from tutor.stud.games import GAMES, Game


def prepare_unit_hand(dealer: UnitDealer, rng: Random) -> PreparedShift:
    first = dealer.deal(rng)
    options = ShiftOptions(Level.GUIDED, hands=dealer.hands, is_card_by_card=dealer.is_card_by_card)
    table = replace(dealer.table, games=dealer.games, stakes=(dealer.stakes,))
    return PreparedShift(
        options, table, first.hand, first.incidents, unit=dealer.unit.slug, left_to_the_table=first.left_to_the_table
    )


def units_dealt(user: User | None, table: Syllabus) -> set[str]:
    """Those whose hands were dealt to the end, in this table's game or in one whose lessons say the same."""
    if user is None:
        return set()
    shifts = Shift.objects.filter(sitting__user=user, is_repeat=False).exclude(unit="")
    complete = shifts.filter(hands__number=F("least_hands"), hands__is_over=True)
    stored = complete.values_list("unit", "stored_table__games")
    dealt = [(slug, GAMES[code]) for slug, codes in stored for code in codes]
    return {
        unit.slug
        for unit in units_in(table)
        if (games := {game for slug, game in dealt if slug == unit.slug})
        if all(_is_covered(lesson, games, table) for lesson in unit.lessons)
    }


def _is_covered(lesson: Lesson, games_dealt: set[Game], table: Syllabus) -> bool:
    """A lesson about one game is covered only by a hand of that game."""
    tables = [replace(table, games=(game,)) for game in games_dealt if lesson.game in (None, game)]
    return not lesson.steps_new_at(table, tables)

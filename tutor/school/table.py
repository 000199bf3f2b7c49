"""My table: the one game and set of house rules that every page of a trainee follows."""

from dataclasses import replace

from tutor.accounts.models import User
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.house import house_name
from tutor.drills.words.table import GAMES, listed
from tutor.school.models import class_of, syllabus_of
from tutor.stud.games import Game
from tutor.stud.house import PRESETS


def my_table(user: User | None) -> Syllabus:
    """Their syllabus, narrowed to the game that they picked. A class's trainees pick only among its games."""
    syllabus = syllabus_of(user)
    if user and user.game and (user.game in syllabus.games or class_of(user) is None):
        return replace(syllabus, games=(Game(user.game),))
    return syllabus


def table_name(syllabus: Syllabus) -> str:
    return f"{listed(GAMES[game] for game in syllabus.games)} · {house_name(syllabus.house)}"


def choose_table(user: User, game: str, preset: str) -> None:
    """No game means every game of the syllabus, and no preset leaves the house rules as they are."""
    user.game = game
    if class_of(user) is None:
        syllabus = syllabus_of(user)
        if preset and preset != syllabus.house.based_on:
            syllabus = replace(syllabus, house=PRESETS[preset])
        if game and game not in syllabus.games:
            # Mastery is counted over the syllabus, so it must hold the game that is being played.
            others = syllabus.games if len(syllabus.games) > 1 else ()
            syllabus = replace(syllabus, games=(*others, Game(game)))
        user.syllabus = syllabus.stored()
    user.save(update_fields=["syllabus", "game"])

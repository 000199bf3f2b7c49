"""My table: the one game, limit and set of house rules that every page of a trainee follows."""

from copy import copy
from dataclasses import replace

from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.games import game_name
from tutor.drills.words.house import house_name
from tutor.drills.words.table import listed
from tutor.school.models import class_of, syllabus_of
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS
from tutor.stud.stakes import Stakes
from tutor.ui.limits import SHIPPED, limit_id, short_name


def my_table(user: User | None) -> Syllabus:
    """Their syllabus, narrowed to the game and limit that they picked. A class's trainees pick only among its own."""
    if user is None:
        return syllabus_of(user)
    school_class = class_of(user)
    table = school_class.syllabus if school_class else Syllabus.from_stored(user.syllabus)
    if user.game and (GAMES[user.game] in table.games or not school_class):
        table = replace(table, games=(GAMES[user.game],))
    on_offer = table.stakes if school_class else SHIPPED
    stakes = tuple(one for one in on_offer if limit_id(one) == user.limit) or table.stakes
    if school_class:
        return replace(table, stakes=stakes)
    return _with_its_topics(replace(table, stakes=tuple(map(Stakes.raked, stakes)) if user.raked else stakes))


def _with_its_topics(table: Syllabus) -> Syllabus:
    """Someone who has no instructor is taught the rake and spread limit while their table has them."""
    needs = {"rake": any(one.rake for one in table.stakes), "spread": any(one.spread for one in table.stakes)}
    return replace(table, topics=(*table.topics, *(slug for slug in needs if needs[slug] and slug not in table.topics)))


def table_name(syllabus: Syllabus) -> str:
    games = listed(game_name(game) for game in syllabus.games)
    return " · ".join([games, *_about_the_stakes(syllabus), house_name(syllabus.house)])


def _about_the_stakes(syllabus: Syllabus) -> list[str]:
    """Nothing for several fixed limits with no rake, which is how a table starts out."""
    limits = syllabus.stakes
    if len(limits) == 1:
        return [short_name(limits[0], syllabus.currency)]
    parts = []
    if any(one.spread for one in limits):
        parts.append(_("spread limit") if all(one.spread for one in limits) else _("fixed and spread limit"))
    if any(one.rake for one in limits):
        parts.append(_("with a rake") if all(one.rake for one in limits) else _("a rake at some limits"))
    return parts


def choose_table(user: User, game: str, preset: str, limit: str, *, raked: bool) -> None:
    _choose(user, game, preset, limit, raked=raked)
    user.save(update_fields=["syllabus", "game", "limit", "raked"])


def table_for_once(user: User, game: str, preset: str, limit: str, *, raked: bool) -> Syllabus:
    """What their table would be with these choices. Their own stays as it is."""
    trying = copy(user)
    _choose(trying, game, preset, limit, raked=raked)
    return my_table(trying)


def _choose(user: User, game: str, preset: str, limit: str, *, raked: bool) -> None:
    """No game or limit means every one of the syllabus, and no preset leaves the house rules as they are."""
    user.game, user.limit, user.raked = game, limit, raked
    if class_of(user) is None:
        syllabus = syllabus_of(user)
        if preset and preset != syllabus.house.based_on:
            syllabus = replace(syllabus, house=PRESETS[preset])
        if game and GAMES[game] not in syllabus.games:
            # Mastery is counted over the syllabus, so it must hold the game that is being played.
            others = syllabus.games if len(syllabus.games) > 1 else ()
            syllabus = replace(syllabus, games=(*others, GAMES[game]))
        user.syllabus = syllabus.stored()

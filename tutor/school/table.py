"""My table: the games, limits and house rules that a trainee's lessons, practice and readiness all follow."""

from dataclasses import replace

from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.games import game_name
from tutor.drills.words.house import house_name
from tutor.drills.words.table import listed
from tutor.school.models import class_of
from tutor.ui.limits import limit_id, short_name


def my_table(user: User | None) -> Syllabus:
    """A class sets its trainees' table, and each may keep to one of its games and limits. Anyone else sets their own."""
    if user and (school_class := class_of(user)):
        return narrowed(school_class.syllabus, user.game, user.limit)
    return with_its_topics(Syllabus.from_stored(user.syllabus if user else {}))


def narrowed(table: Syllabus, game: str, limit: str) -> Syllabus:
    """A game or limit that the table does not have narrows nothing."""
    games = tuple(one for one in table.games if one.code == game)
    stakes = tuple(one for one in table.stakes if limit_id(one) == limit)
    return replace(table, games=games or table.games, stakes=stakes or table.stakes)


def with_its_topics(table: Syllabus) -> Syllabus:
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

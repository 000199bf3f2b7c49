"""The games that are dealt. Each is a value in a file of its own, and other code asks it how it is played."""

from collections.abc import Iterable

from tutor.stud.games import razz, stud, stud_8
from tutor.stud.games.game import MAX_PLAYERS, MIN_PLAYERS, Game, Half, Leader, Opener, Side
from tutor.stud.games.streets import Street, street_of
from tutor.stud.rules import Rule

__all__ = [
    "BRING_IN_RULES",
    "DEFAULT_GAME",
    "GAMES",
    "LEAD_RULES",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "RANKING_RULES",
    "Game",
    "Half",
    "Leader",
    "Opener",
    "Side",
    "Street",
    "street_of",
]

# By code, in the order in which they are offered.
GAMES = {game.code: game for game in (stud.STUD, stud_8.STUD_8, razz.RAZZ)}
DEFAULT_GAME = stud.STUD


def _in_rulebook_order(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    return tuple(sorted(set(rules), key=list(Rule).index))


# The rules of which each game has its own.
BRING_IN_RULES = _in_rulebook_order(game.opener.rule for game in GAMES.values())
LEAD_RULES = _in_rulebook_order(game.leader.rule for game in GAMES.values())
RANKING_RULES = _in_rulebook_order(half.rule for game in GAMES.values() for half in game.halves)

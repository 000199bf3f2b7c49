"""What the dealer calls aloud when a street has been dealt."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tutor.stud.cards import JACK, KING, Card, seen
from tutor.stud.games import Game
from tutor.stud.house import HouseRules, Rulebook
from tutor.stud.lead import find_lead
from tutor.stud.table import Table


class Sight(StrEnum):
    LEAD = "lead"
    PAIR = "pair"
    DRAW = "draw"  # never announced


class Announcement(NamedTuple):
    sight: Sight
    seat: int


def announcements(table: Table) -> list[Announcement]:
    calls = [Announcement(Sight.LEAD, find_lead(table).seat)]
    if table.setup.game.ends_face_up(table.street):
        calls += [Announcement(Sight.PAIR, p.seat) for p in table.live if _calls_pair(table, seen(p.board))]
    return calls


def is_draw(board: Sequence[Card]) -> bool:
    """Three or four upcards of one suit, or in a row."""
    ranks = {card.rank for card in board}
    if len(board) not in (3, 4) or len(ranks) < len(board):
        return False
    return len({card.suit for card in board}) == 1 or max(ranks) - min(ranks) == len(board) - 1


def passes_over_face_pairs(game: Game, house: HouseRules) -> bool:
    return not game.calls_face_pairs and house.irregularities is Rulebook.ROBERTS


def _calls_pair(table: Table, board: Sequence[Card]) -> bool:
    """Whether the latest card has paired the board."""
    if len(board) < 2 or board[-1].rank not in [card.rank for card in board[:-1]]:
        return False
    return not (passes_over_face_pairs(table.setup.game, table.setup.house) and JACK <= board[-1].rank <= KING)

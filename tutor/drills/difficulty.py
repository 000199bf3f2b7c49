"""How a drill gets harder: more players, closer cards, less help."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import deal_question
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.stud.games import MIN_PLAYERS, Side
from tutor.stud.hand_values import Value
from tutor.stud.lead import judged_boards
from tutor.stud.payout import hand_value

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

ROUND = 10
# The share of a round that must be right to move up, and that at which it moves down, in per cent.
MOVES_UP_AT, _MOVES_DOWN_AT = 90, 50


class Difficulty(NamedTuple):
    summary: "StrOrPromise"
    fewest_players: int = MIN_PLAYERS
    deals: int = 1  # of which the hardest is asked
    hints: bool = True
    totals: bool = True

    def seated(self, room: Room) -> Room:
        return replace(room, fewest_players=self.fewest_players)


# The first is the drill as a worksheet prints it.
DIFFICULTIES = (
    Difficulty(_("Tables of any size, with every help.")),
    Difficulty(_("Fuller tables, closer decisions and no hints."), fewest_players=5, deals=3, hints=False),
    Difficulty(
        _("Full tables, the closest decisions, no hints and no printed totals."),
        fewest_players=7,
        deals=5,
        hints=False,
        totals=False,
    ),
)


def difficulty_after(difficulty: int, right: int, total: int) -> int:
    """That of the next round. Each is an index of DIFFICULTIES, and a round that was cut short changes nothing."""
    if total < ROUND:
        return difficulty
    step = (100 * right >= MOVES_UP_AT * total) - (100 * right <= _MOVES_DOWN_AT * total)
    return max(0, min(difficulty + step, len(DIFFICULTIES) - 1))


def deal_at(difficulty: Difficulty, rng: Random, room: Room, first: Question) -> Question:
    """The hardest of `first` and its like. They share a rule, or the same rare answer would win every time."""
    others = [deal_question(rng, room, first.situation.drill, first.rule) for _ in range(difficulty.deals - 1)]
    return max([first, *others], key=hardness) if others else first


def hardness(question: Question) -> tuple[int, int]:
    """How close the cards are, and then how much there is to look at. It compares questions of one drill."""
    situation = question.situation
    view = DRILLS[situation.drill].view(situation)
    if not view.table:
        return 0, sum(stack.height for stack in view.pile)
    return closeness(question), len(question.hand.live)


def closeness(question: Question) -> int:
    """How far the two best boards or hands run alike: 1 for the same kind of hand, and one more for each rank."""
    hand, drill = question.hand, question.situation.drill
    game = hand.setup.game
    if drill == "first-to-act":
        return _alike(game.leader.side, map(game.leader.value, judged_boards(hand).values()))
    if drill == "payout":
        side = game.sides[0]
        return _alike(side, (hand_value(hand, player.seat, side) for player in hand.live))
    return 0


def _alike(side: Side, values: Iterable[Value | None]) -> int:
    ranked = sorted(filter(None, values), reverse=side is Side.HIGH)
    if len(ranked) < 2 or ranked[0].category != ranked[1].category:
        return 0
    pairs = zip(ranked[0].ranks, ranked[1].ranks, strict=False)
    return 1 + len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

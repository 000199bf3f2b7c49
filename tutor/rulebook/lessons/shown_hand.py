"""The hand that lessons show from its antes to its pot. It is always the same."""

from functools import lru_cache
from random import Random

from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.lesson import Stop
from tutor.rulebook.lessons.step_questions import limits_for
from tutor.stud.actions import Show
from tutor.stud.cards import read_cards, seen
from tutor.stud.games import GAMES, Side
from tutor.stud.hand import Hand, begin

# By the side that leads. Nothing ties, nobody raises, seat 2 brings in and then folds, and seat 3 wins.
# The lows have no ace and no pair, since a beginner has been told of neither.
_CARDS = {
    Side.HIGH: ("Kd 7s Kh 9c 4d 2s Jc", "6h Tc 3d 5s", "8c Qd 8s Jh 8d Js 3c"),
    Side.LOW: ("2d 7s 5h 6c Qd 9s Kc", "6h Tc Kd Js", "2c 4d 8s 3h 7d Jh Qc"),
}
_FOLDS = 2
_BIG_BETS_IN_A_STACK = 10


def shown_hand(table: Syllabus) -> Hand:
    """As it stands before the showdown."""
    return hand_at_each_stop(table)[Stop.SEVENTH_CALLED]


@lru_cache(maxsize=32)
def hand_at_each_stop(table: Syllabus) -> dict[Stop, Hand]:
    builder = _seated(table)
    setup = builder.hand.setup
    stops = {Stop.SEATED: begin(setup._replace(antes=(0,) * len(setup.antes))), Stop.ANTES: builder.hand}

    builder.deal()
    stops[Stop.THIRD_DEALT] = builder.hand
    builder.call()
    stops[Stop.BROUGHT_IN] = builder.hand
    builder.finish_round()
    stops[Stop.THIRD_CALLED] = builder.hand

    builder.deal()
    stops[Stop.FOURTH_DEALT] = builder.hand
    builder.wager()
    stops[Stop.FOURTH_BET] = builder.hand
    builder.finish_round(folding=[_FOLDS])
    stops[Stop.FOURTH_CALLED] = builder.hand

    for stop, bets in ((Stop.FIFTH_DEALT, 1), (Stop.SIXTH_DEALT, 0), (Stop.SEVENTH_DEALT, 1)):
        builder.deal()
        stops[stop] = builder.hand
        builder.finish_round(bets)
    stops[Stop.SEVENTH_CALLED] = builder.hand

    for player in builder.hand.live:
        builder.do(Show(player.seat))
    return stops | dict.fromkeys((Stop.SHOWDOWN, Stop.PUSHED), builder.hand)


def _seated(table: Syllabus) -> HandBuilder:
    """For the first game that opens and leads as the table's does, since split pots come later."""
    lesson = next(lesson for lesson in LESSONS.values() if lesson.is_first_hand)
    theirs = lesson.game_at(table)
    game = next(one for one in GAMES.values() if (one.opener, one.leader) == (theirs.opener, theirs.leader))
    stakes, holdings = limits_for(lesson, table)[0].with_rake(None), _CARDS[game.leader.side]
    builder = HandBuilder(Random(0), Room(game, table.house, (stakes,)), len(holdings), len(holdings))
    builder.start_with(dict.fromkeys(builder.seats, _BIG_BETS_IN_A_STACK * stakes.big_bet))
    for seat, cards in enumerate(holdings, 1):
        builder.plan(seat, seen(read_cards(cards)))
    return builder

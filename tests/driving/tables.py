"""Questions whose tables are as full as a table gets."""

from collections.abc import Callable
from random import Random

from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.generate import ask, deal_question
from tutor.drills.question import Question, Situation
from tutor.drills.room import Room
from tutor.stud.games import Game, Street
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8


def first_such(drill: str, suits: Callable[[Question], object], seats: int = 8, game: Game = STUD) -> Question:
    rng, room = Random(1), Room(game, fewest_players=seats, most_players=seats)
    return next(filter(suits, (deal_question(rng, room, drill) for _ in range(5000))))


def eight_dealt_in() -> Question:
    """About third street's betting, so that its play deals 24 cards."""
    return first_such("next-to-act", lambda one: one.hand.street == Street.THIRD and len(one.hand.actions) >= 14)


def eight_full_boards() -> Question:
    return first_such("first-to-act", lambda one: one.hand.street >= Street.SIXTH and len(one.hand.live) == 8)


def a_split_pot() -> Question:
    return first_such("payout", lambda one: sum(map(bool, one.key.get("pot0", ()))) > 1, game=STUD_8)


def a_showdown(hands: int, seats: int = 8) -> Question:
    """More hands than the drills deal, as an author can set them."""
    rng, room = Random(1), Room(STUD_8, fewest_players=seats, most_players=seats)
    builder = HandBuilder(rng, room)
    builder.play_to(Street.SEVENTH, builder.seats[:hands])
    builder.finish_round(1)
    return ask(Situation("payout", builder.hand), rng)

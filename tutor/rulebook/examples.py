"""Worked examples. Each is dealt at the reader's table and answered by the engine."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from random import Random

from tutor.drills.deals.script import Script
from tutor.drills.generate import ask, deal_question, deal_trap, misconceptions_in, rules_in
from tutor.drills.question import Question, Situation
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.stud.cards import read_cards, seen
from tutor.stud.games import Game, Street
from tutor.stud.house import PRESETS
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES

Example = Callable[[Syllabus], Question]
ANY_GAME = tuple(Game)


@lru_cache(maxsize=512)
def example_of(rule: Rule, syllabus: Syllabus, drill: str = "", games: tuple[Game, ...] = ANY_GAME) -> Question:
    """Always the same one, at a small table. Where the house is silent, it is dealt under a preset that is not."""
    rng = Random(rule)
    houses = (syllabus.house, *PRESETS.values())
    rooms = (replace(syllabus, house=house).room(game) for house in houses for game in _own_first(games, syllabus))
    room = next(room for room in rooms if rule in rules_in(room))
    plain = [stakes for stakes in room.stakes if stakes.with_rake(None) == STAKES["10/20"]]
    room = replace(room, stakes=tuple(plain) or room.stakes, fewest_players=3, most_players=4)
    # A hand that catches a common mistake shows the rule at work.
    traps = [slug for slug, about in misconceptions_in(room).items() if about is rule]
    return deal_trap(rng, room, traps[0]) if traps and not drill else deal_question(rng, room, drill, rule)


def on(rule: Rule, drill: str, games: tuple[Game, ...]) -> Example:
    return lambda syllabus: example_of(rule, syllabus, drill, games)


def at_five_ten(street: Street, boards: list[str], drill: str, rule: Rule, **detail: str) -> Example:
    """A $5-$10 game, called round to that street."""

    def deal(syllabus: Syllabus) -> Question:
        rng = Random(0)
        games = (game for game in syllabus.games if rule in rules_in(syllabus.room(game)))
        script = Script(rng, _five_ten(next(games, Game.STUD), syllabus), len(boards), len(boards))
        for seat, board in enumerate(boards, 1):
            script.plan_board(seat, [script.take(card.rank, [card.suit]) for card in seen(read_cards(board))])
        script.play_to(street, betting=0)
        return ask(Situation(drill, script.hand, detail, "$", syllabus.chips), rng, rule)

    return deal


def before_the_deal(syllabus: Syllabus) -> Question:
    rng = Random(0)
    script = Script(rng, _five_ten(syllabus.games[0], syllabus), 4, 4)
    return ask(Situation("procedure", script.hand, {"topic": "antes"}, "$", syllabus.chips), rng)


def _five_ten(game: Game, syllabus: Syllabus) -> Room:
    return Room(game, syllabus.house, (STAKES["5/10"],), "$")


def _own_first(games: tuple[Game, ...], syllabus: Syllabus) -> list[Game]:
    return sorted(games, key=lambda game: game not in syllabus.games)

"""The shuffle. Its questions show no table and a sitting repeats none, so it is asked in several ways."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.routine import SHUFFLES
from tutor.drills.words.table import listed
from tutor.stud.hand import Hand
from tutor.stud.routine import SHUFFLE, Shuffle
from tutor.stud.rules import Rule

Moves = Sequence[Shuffle]

_RIFFLE, _BOX, _CUT = Shuffle.RIFFLE, Shuffle.BOX, Shuffle.CUT
WITHOUT_THE_LAST_RIFFLE = (_RIFFLE, _RIFFLE, _BOX, _CUT)
_WRONG_SHUFFLES = (
    WITHOUT_THE_LAST_RIFFLE,
    (_RIFFLE, _BOX, _RIFFLE, _CUT),
    (_RIFFLE, _BOX, _RIFFLE, _RIFFLE, _CUT),
)


class AboutTheShuffle(Drill):
    @abstractmethod
    def answer_by(self, moves: Moves, situation: Situation) -> str | None:
        """What a dealer who shuffles so would answer. None if their shuffle never comes to this point."""

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ROUTINE_SHUFFLE: WayToDeal(1, lambda rng, room: HandBuilder(rng, room).hand)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(hand.last_action is None)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": self.answer_by(SHUFFLE, situation)}]

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(SHUFFLES[Shuffle(value)])

    def view(self, situation: Situation) -> View:
        return View(table=False)

    def explain(self, situation: Situation) -> Explanation:
        return Explanation(
            [
                _("Riffle, riffle, box, riffle, and then cut onto the cut card."),
                _("The antes come in before the cut, and the stub is counted after a table's first hand."),
            ]
        )


class NextMove(AboutTheShuffle):
    """The detail `done` counts the moves made so far."""

    slug = "shuffle"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ROUTINE_SHUFFLE: WayToDeal(4, self._deal)}

    def _deal(self, rng: Random, room: Room) -> tuple[Hand, Detail]:
        return HandBuilder(rng, room).hand, {"done": rng.choices([1, 2, 3, 4], [15, 30, 25, 30])[0]}

    def details(self, hand: Hand) -> Sequence[Detail]:
        return [{"done": done} for done in range(1, len(SHUFFLE)) if hand.last_action is None]

    def answer_by(self, moves: Moves, situation: Situation) -> str | None:
        done: int = situation.detail["done"]
        return moves[done].value if tuple(moves[:done]) == SHUFFLE[:done] else None

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.CHOICE, tuple(move.value for move in Shuffle))]

    def prompt(self, situation: Situation) -> str:
        moves = listed(str(SHUFFLES[move]).lower() for move in SHUFFLE[: situation.detail["done"]])
        return _("Your shuffle so far: {moves}. What comes next?").format(moves=moves)


class WholeShuffle(AboutTheShuffle):
    slug = "whole-shuffle"

    def answer_by(self, moves: Moves, situation: Situation) -> str:
        return "-".join(moves)

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        offered = [self.answer_by(moves, situation) for moves in (SHUFFLE, *_WRONG_SHUFFLES)]
        return [Field("answer", Shape.CHOICE, tuple(rng.sample(offered, len(offered))))]

    def prompt(self, situation: Situation) -> str:
        return _("Which is the whole shuffle?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return ", ".join(str(SHUFFLES[Shuffle(move)]) for move in value.split("-")).capitalize()


class Riffles(AboutTheShuffle):
    slug = "riffles"

    def answer_by(self, moves: Moves, situation: Situation) -> str:
        return str(moves.count(_RIFFLE))

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.CHOICE, ("1", "2", "3", "4"))]

    def prompt(self, situation: Situation) -> str:
        return _("How many times do you riffle in one shuffle?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(value)


class BeforeTheCut(AboutTheShuffle):
    slug = "before-the-cut"

    def answer_by(self, moves: Moves, situation: Situation) -> str:
        return moves[moves.index(_CUT) - 1].value

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.CHOICE, tuple(rng.sample([_RIFFLE.value, _BOX.value], 2)))]

    def prompt(self, situation: Situation) -> str:
        return _("What is the last move of your shuffle before the cut?")


TOPICS = {topic.slug: topic for topic in (NextMove(), WholeShuffle(), Riffles(), BeforeTheCut())}

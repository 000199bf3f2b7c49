"""What every topic of the procedure drill provides."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from tutor.drills.drill import Explanation, View
from tutor.drills.question import Shape, Situation
from tutor.drills.room import Room
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule


class Topic(ABC):
    slug: str
    rule: Rule
    shape = Shape.CHOICE

    @abstractmethod
    def deal(self, rng: Random, room: Room) -> Hand: ...

    @abstractmethod
    def applies(self, hand: Hand) -> bool: ...

    @abstractmethod
    def key(self, hand: Hand) -> Any: ...

    @abstractmethod
    def prompt(self, situation: Situation) -> str: ...

    @abstractmethod
    def explain(self, situation: Situation) -> Explanation: ...

    def options(self, hand: Hand, rng: Random) -> Sequence[Any]:
        return ()

    def option(self, situation: Situation, value: Any) -> str:
        raise NotImplementedError

    def view(self, hand: Hand) -> View:
        return View()

    def worksheet_answer(self, hand: Hand) -> Any:
        return self.key(hand)

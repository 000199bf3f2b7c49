"""What the short forms have in common: all that they do not say for themselves is their drill's."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, ClassVar

from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.question import Answer, Detail, Field, Situation
from tutor.drills.room import Room
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule

# The entry of a situation's detail that names its short form.
FORM = "form"
_AMOUNTS_OFFERED = 4


class ShortForm(Drill):
    """As it stands, it asks one field of its drill. Its slug is stored with questions, so it never changes."""

    full: ClassVar[Drill]
    field: ClassVar[str]

    def suits(self, situation: Situation) -> bool:
        return True

    def restate(self, situation: Situation, answer: Answer) -> Answer | None:
        """What an answer to the full question, or a part of one, says to this one."""
        return {self.field: answer[self.field]} if self.field in answer else None

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return self.full.ways_to_deal(room)

    def details(self, hand: Hand) -> Sequence[Detail]:
        return []

    def applies(self, situation: Situation) -> bool:
        detail = {name: value for name, value in situation.detail.items() if name != FORM}
        return self.full.applies(replace(situation, detail=detail)) and self.suits(situation)

    def is_settled(self, situation: Situation) -> bool:
        return self.full.is_settled(situation)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        keys = [self.restate(situation, key) for key in self.full.keys(situation)]
        return [key for place, key in enumerate(keys) if key and key not in keys[:place]]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [one for one in self.full.fields(situation, wrong, rng) if one.name == self.field]

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return self.full.option(situation, field, value)

    def view(self, situation: Situation) -> View:
        return self.full.view(situation)

    def explain(self, situation: Situation) -> Explanation:
        return self.full.explain(situation)


def amounts_to_offer(right: int, traps: Iterable[int], others: Iterable[int], rng: Random) -> tuple[int, ...]:
    """One row of them. The misconceptions' answers get a place first."""
    spare = sorted(set(others))
    offered = list(dict.fromkeys([right, *traps, *rng.sample(spare, len(spare))]))
    return tuple(sorted(offered[:_AMOUNTS_OFFERED]))

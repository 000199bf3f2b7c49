"""A multiple-choice question that an author wrote and keyed, for policy that the engine does not know."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.question import Answer, Detail, Field, Question, Shape, Situation
from tutor.drills.room import Room
from tutor.stud.games import DEFAULT_GAME
from tutor.stud.hand import Hand, new_hand
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES

_EMPTY_TABLE = new_hand(DEFAULT_GAME, STAKES["10/20"], [None, None])


class Written(Drill):
    slug = "written"
    title = gettext_lazy("House policy")
    summary = gettext_lazy("The answer was set by the author of this question.")

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {}

    def details(self, hand: Hand) -> Sequence[Detail]:
        return []

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"choice": str(situation.detail["key"])}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("choice", Shape.CHOICE, tuple(map(str, range(len(situation.detail["choices"])))))]

    def prompt(self, situation: Situation) -> str:
        return str(situation.detail["text"])

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(situation.detail["choices"][int(value)])

    def view(self, situation: Situation) -> View:
        return View(table=False)

    def explain(self, situation: Situation) -> Explanation:
        return Explanation([_("The answer was set by the author of this question.")])


def written_question(text: str, choices: Sequence[str], key: int, notes: Mapping[str, str]) -> Question:
    drill = Written()
    situation = Situation(drill.slug, _EMPTY_TABLE, {"text": text, "choices": list(choices), "key": key})
    return Question(
        situation, None, tuple(drill.fields(situation, [], Random(0))), tuple(drill.keys(situation)), {}, notes
    )

"""What a drill set holds, and the questions that each item gives."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from random import Random
from typing import Any, ClassVar

from django.utils.translation import gettext as _

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import NotAskedError, ask, deal_question, deal_trap, deal_variation
from tutor.drills.kinds.written import written_question
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.planned import Origin, Planned
from tutor.drills.question import UNGRADED, Question, Situation
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.rules import rule_title
from tutor.stud.chips import ChipSet
from tutor.stud.games import GAMES, MAX_PLAYERS, MIN_PLAYERS
from tutor.stud.phh import read_hand
from tutor.stud.rules import Rule

MAX_QUESTIONS = 200


@dataclass(frozen=True)
class Scenario:
    kind: ClassVar[str] = "scenario"
    title: str
    drill: str
    hand: str
    detail: Mapping[str, Any] = field(default_factory=dict)
    hint: str = ""
    note: str = ""
    variations: int = 0  # if any, each trainee gets so many of their own, and not the hand itself

    @property
    def length(self) -> int:
        return self.variations or 1

    def situation(self, currency: str = "", chips: ChipSet | None = None) -> Situation:
        """With the usual chips, if the question is about chips that this set lacks."""
        situation = Situation(self.drill, read_hand(self.hand), self.detail, currency, chips)
        return situation if chips is None or DRILLS[self.drill].applies(situation) else replace(situation, chips=None)

    def questions(self, rng: Random, syllabus: Syllabus) -> list[Question]:
        situation = self.situation(syllabus.currency, syllabus.chips)
        notes = {"title": self.title, "hint": self.hint, "note": self.note}
        question = ask(
            situation, rng, notes=notes if DRILLS[self.drill].is_settled(situation) else notes | {UNGRADED: "yes"}
        )
        # A hint or a note speaks of the author's cards, so a variation keeps only the title.
        variations = (deal_variation(rng, syllabus.room(), question) for _ in range(self.variations))
        return [replace(other, notes={"title": self.title}) for other in variations] or [question]


@dataclass(frozen=True)
class WrittenQuestion:
    kind: ClassVar[str] = "written"
    length: ClassVar[int] = 1
    title: str
    text: str
    choices: list[str]
    key: int  # counted from 1
    hint: str = ""
    note: str = ""

    def questions(self, rng: Random, syllabus: Syllabus) -> list[Question]:
        return [
            written_question(
                self.text, self.choices, self.key - 1, {"title": self.title, "hint": self.hint, "note": self.note}
            )
        ]


@dataclass(frozen=True)
class Recipe:
    """So many generated questions on one drill, rule or misconception, under the class's house rules."""

    kind: ClassVar[str] = "recipe"
    count: int
    drill: str = ""
    rule: str = ""
    misconception: str = ""
    game: str = ""
    fewest_players: int = MIN_PLAYERS
    most_players: int = MAX_PLAYERS

    @classmethod
    def about(cls, subject: str) -> "Recipe":
        """One question on "drill:SLUG", "rule:ID" or "misconception:SLUG"."""
        kind, _colon, name = subject.partition(":")
        drill, rule, misconception = (name if kind == one else "" for one in ("drill", "rule", "misconception"))
        return cls(1, drill, rule, misconception)

    @property
    def length(self) -> int:
        return self.count

    @property
    def title(self) -> str:
        if self.misconception:
            return str(MISCONCEPTIONS[self.misconception].name)
        return rule_title(Rule(self.rule)) if self.rule else str(DRILLS[self.drill].title)

    def questions(self, rng: Random, syllabus: Syllabus) -> list[Question]:
        return [
            self._deal(rng, replace(syllabus, games=(GAMES[self.game],)) if self.game else syllabus)
            for _ in range(self.count)
        ]

    def _deal(self, rng: Random, syllabus: Syllabus) -> Question:
        rule = Rule(self.rule) if self.rule else None
        if self.misconception:
            room = syllabus.room_for_trap(self.misconception)
        else:
            room = syllabus.room_for(rule, rng) if rule else syllabus.any_room(rng)
        if room is None or (self.game and room.game.code != self.game):
            raise NotAskedError(
                _("“{title}” does not arise in that game under these house rules.").format(title=self.title)
            )
        room = replace(room, fewest_players=self.fewest_players, most_players=self.most_players)
        return (
            deal_trap(rng, room, self.misconception)
            if self.misconception
            else deal_question(rng, room, self.drill, rule)
        )


Item = Scenario | WrittenQuestion | Recipe
KINDS: dict[str, type[Item]] = {kind.kind: kind for kind in (Scenario, WrittenQuestion, Recipe)}


def write_item(item: Item) -> dict[str, Any]:
    return {"kind": item.kind, **asdict(item)}


def read_item(stored: Mapping[str, Any]) -> Item:
    return KINDS[stored["kind"]](**{name: value for name, value in stored.items() if name != "kind"})


def digest_of(item: Item) -> str:
    """An edited question is another, whose results and voiding start afresh. Asking for variations is no edit."""
    if isinstance(item, Recipe):
        return ""
    if isinstance(item, Scenario):
        item = replace(item, variations=0)
    return hashlib.sha256(json.dumps(write_item(item), sort_keys=True).encode()).hexdigest()[:16]


def is_fixed(item: Item) -> bool:
    """Whether its question is the same for everyone, and on every try."""
    return isinstance(item, WrittenQuestion) or (isinstance(item, Scenario) and not item.variations)


def _substance_of(item: Scenario | WrittenQuestion) -> str:
    """What two items share if the key of one gives the other away, whatever their titles, notes and house rules."""
    if isinstance(item, WrittenQuestion):
        return json.dumps([" ".join(text.casefold().split()) for text in (item.text, *sorted(item.choices))])
    cards_and_moves = [line for line in item.hand.splitlines() if line.startswith(("variant", "actions"))]
    # A mishap has one remedy, whatever else its detail says.
    return json.dumps([item.drill, cards_and_moves, item.detail.get("mishap", item.detail)], sort_keys=True)


def fixed_questions(items: Iterable[Item]) -> dict[str, str]:
    """The substance of each item that is the same for everyone, by its digest."""
    return {digest_of(item): _substance_of(item) for item in items if not isinstance(item, Recipe) and is_fixed(item)}


def plan_items(items: Iterable[Item], rng: Random, syllabus: Syllabus) -> Iterator[Planned]:
    """A recipe that these house rules are silent on gives nothing; `silent_items` warns of it beforehand."""
    for item in items:
        try:
            yield from (Planned(question, Origin(digest_of(item))) for question in item.questions(rng, syllabus))
        except NotAskedError:
            continue


def silent_items(items: Iterable[Item], syllabus: Syllabus) -> list[str]:
    reasons = []
    for item in items:
        try:
            if isinstance(item, Recipe):
                replace(item, count=1).questions(Random(0), syllabus)
        except NotAskedError as error:
            reasons.append(str(error))
    return reasons

"""All that is known of one trainee's learning, in a size that does not grow with their attempts.

Results go in and the record changes; it has no clock, and the attempts can always rebuild it.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from statistics import median
from typing import NamedTuple

import fsrs

from tutor.drills.acts.moment import SLUG as BOX
from tutor.drills.planned import HandIdentity
from tutor.mastery.pace import table_speed

MASTERY_HANDS, MASTERY_DAYS = 3, 2
FLUENT_ANSWERS = 3
TIMES_KEPT, WEEKS_KEPT, WEEK_TIMES_KEPT = 25, 10, 100
# A misconception is named once it has caught the trainee so often among its latest traps.
NAMING_FALLS, NAMING_TRAPS = 3, 5
_TRAPS_KEPT, _RECENT_KEPT = 12, 40
# Skills are reviewed in days. Coming back within minutes is the scheduler's own business.
_FSRS = fsrs.Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=60, enable_fuzzing=False)


class Result(NamedTuple):
    drill: str
    rule: str  # empty when an author keyed it
    hand: HandIdentity
    right: bool
    milliseconds: int
    at: datetime
    day: date  # in the trainee's time zone
    traps: Collection[str] = ()
    fell_for: Collection[str] = ()
    is_routine: bool = False  # an act that left nothing to decide

    @property
    def is_at_table_speed(self) -> bool:
        return self.right and self.milliseconds <= table_speed(self.drill, self.rule)


@dataclass
class Tally:
    attempts: int = 0
    right: int = 0
    tenths: list[int] = field(default_factory=list)  # the latest times, in tenths of a second

    def count(self, result: Result, kept: int = TIMES_KEPT, *, times_acts: bool = False) -> None:
        """An act in the box is far quicker than a question, so the two never share a median."""
        self.attempts += 1
        self.right += result.right
        if times_acts or result.drill != BOX:
            self.tenths = [*self.tenths, round(result.milliseconds / 100)][-kept:]

    @property
    def accuracy(self) -> float | None:
        return self.right / self.attempts if self.attempts else None

    @property
    def milliseconds(self) -> float | None:
        return 100 * median(self.tenths) if self.tenths else None


@dataclass
class Skill(Tally):
    card: fsrs.Card | None = None  # the review schedule's state
    hands: list[HandIdentity] = field(default_factory=list)  # answered right since the last mistake
    days: list[date] = field(default_factory=list)  # on which they were
    asked: int = 0  # how many answers the trainee had given when this was last asked
    brisk: int = 0  # how many of the latest answers in a row were right at table speed

    def learn(self, result: Result) -> None:
        self.count(result)
        card = self.card or fsrs.Card(card_id=0, due=result.at)
        rating = fsrs.Rating.Good if result.right else fsrs.Rating.Again
        self.card, _log = _FSRS.review_card(card, rating, max(result.at, card.last_review or result.at))
        self.hands = list(dict.fromkeys([*self.hands, result.hand]))[:MASTERY_HANDS] if result.right else []
        self.days = sorted({*self.days, result.day})[-MASTERY_DAYS:] if result.right else []
        self.brisk = min(self.brisk + 1, FLUENT_ANSWERS) if result.is_at_table_speed else 0

    @property
    def mastered(self) -> bool:
        return len(self.hands) >= MASTERY_HANDS and len(self.days) >= MASTERY_DAYS

    @property
    def fluent(self) -> bool:
        return self.mastered and self.brisk >= FLUENT_ANSWERS

    @property
    def missed(self) -> bool:
        return self.attempts > 0 and not self.hands

    @property
    def due(self) -> datetime:
        if self.card is None:
            raise ValueError("a rule that was never asked is not due")
        return self.card.due

    @property
    def answers_to_go(self) -> int:
        """The fewest right answers that could master it."""
        return max(MASTERY_HANDS - len(self.hands), MASTERY_DAYS - len(self.days))

    @property
    def level(self) -> str:
        if self.mastered:
            return "fluent" if self.fluent else "mastered"
        return "missed" if self.missed else "learning" if self.attempts else "new"


@dataclass
class TrapHistory:
    """How the trainee did on the latest traps for one misconception."""

    fell: list[bool] = field(default_factory=list)  # oldest first

    def add(self, fell: bool) -> None:
        self.fell = [*self.fell, fell][-_TRAPS_KEPT:]

    def falls_in_last(self, traps: int) -> int:
        return sum(self.fell[-traps:])

    @property
    def is_held(self) -> bool:
        return self.falls_in_last(NAMING_TRAPS) >= NAMING_FALLS

    @property
    def is_suspected(self) -> bool:
        """The last trap caught them, or the two before it did."""
        return self.falls_in_last(1) == 1 or self.falls_in_last(3) == 2

    @property
    def evidence(self) -> int:
        """An escape weighs heavily against: someone who holds a wrong rule falls every time."""
        return self.fell.count(True) - 3 * self.fell.count(False)


@dataclass
class Record:
    overall: Tally = field(default_factory=Tally)
    rules: dict[str, Skill] = field(default_factory=dict)
    drills: dict[str, Tally] = field(default_factory=dict)
    weeks: dict[date, Tally] = field(default_factory=dict)  # by their Monday
    traps: dict[str, TrapHistory] = field(default_factory=dict)  # by misconception
    recent: list[bool] = field(default_factory=list)  # whether each was right, oldest first
    last_day: date | None = None

    def add(self, result: Result) -> None:
        if not result.is_routine:
            self._count_decision(result)
        self.drills.setdefault(result.drill, Tally()).count(result, times_acts=True)
        if result.rule:
            skill = self.rules.setdefault(result.rule, Skill())
            skill.learn(result)
            skill.asked = self.overall.attempts
        for slug in result.traps:
            self.traps.setdefault(slug, TrapHistory()).add(slug in result.fell_for)
        self.last_day = max(self.last_day or result.day, result.day)

    def _count_decision(self, result: Result) -> None:
        """Routine acts are many and nearly always right, so they would hide a trainee's accuracy."""
        self.overall.count(result)
        monday = result.day - timedelta(result.day.weekday())
        self.weeks.setdefault(monday, Tally()).count(result, WEEK_TIMES_KEPT)
        if len(self.weeks) > WEEKS_KEPT:
            del self.weeks[min(self.weeks)]
        self.recent = [*self.recent, result.right][-_RECENT_KEPT:]

    def skill(self, rule: str) -> Skill:
        return self.rules.get(rule) or Skill()

    def misconceptions(self) -> list[str]:
        """Those that the trainee seems to hold, the likeliest first."""
        held = [slug for slug, history in self.traps.items() if history.is_held]
        return sorted(held, key=lambda slug: (-self.traps[slug].evidence, slug))

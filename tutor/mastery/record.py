"""All that is known of one trainee's learning, in a size that does not grow with their attempts.

Results go in and the record changes; it has no clock, and the attempts can always rebuild it.
"""

import json
from collections.abc import Collection, Iterator, Mapping, MutableMapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from statistics import median
from typing import Any, NamedTuple, Self, TypeVar

import fsrs

MASTERY_HANDS, MASTERY_DAYS = 3, 2
TIMES_KEPT, WEEKS_KEPT, WEEK_TIMES_KEPT = 25, 10, 100
# A misconception is named once it has caught the trainee so often among its latest traps.
NAMING_FALLS, NAMING_TRAPS = 3, 5
_TRAPS_KEPT, _RECENT_KEPT = 12, 40
# Skills are reviewed in days. Coming back within minutes is the scheduler's own business.
_FSRS = fsrs.Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=60, enable_fuzzing=False)


class Result(NamedTuple):
    drill: str
    rule: str  # empty when an author keyed it
    hand: str  # tells one hand from another
    right: bool
    milliseconds: int
    at: datetime
    day: date  # in the trainee's time zone
    traps: Collection[str] = ()
    fell_for: Collection[str] = ()


@dataclass
class Tally:
    attempts: int = 0
    right: int = 0
    tenths: list[int] = field(default_factory=list)  # the latest times, in tenths of a second

    def count(self, result: Result, kept: int = TIMES_KEPT) -> None:
        self.attempts += 1
        self.right += result.right
        self.tenths = [*self.tenths, round(result.milliseconds / 100)][-kept:]

    @property
    def accuracy(self) -> float | None:
        return self.right / self.attempts if self.attempts else None

    @property
    def milliseconds(self) -> float | None:
        return 100 * median(self.tenths) if self.tenths else None


@dataclass
class Skill(Tally):
    card: Any = None  # the review schedule's state
    hands: list[str] = field(default_factory=list)  # answered right since the last mistake
    days: list[str] = field(default_factory=list)  # on which they were
    asked: int = 0  # how many answers the trainee had given when this was last asked

    def learn(self, result: Result) -> None:
        self.count(result)
        card = fsrs.Card.from_dict(self.card) if self.card else fsrs.Card(card_id=0, due=result.at)
        rating = fsrs.Rating.Good if result.right else fsrs.Rating.Again
        self.card = _FSRS.review_card(card, rating, max(result.at, card.last_review or result.at))[0].to_dict()
        self.hands = list(dict.fromkeys([*self.hands, result.hand]))[:MASTERY_HANDS] if result.right else []
        self.days = sorted({*self.days, result.day.isoformat()})[-MASTERY_DAYS:] if result.right else []

    @property
    def mastered(self) -> bool:
        return len(self.hands) >= MASTERY_HANDS and len(self.days) >= MASTERY_DAYS

    @property
    def missed(self) -> bool:
        return self.attempts > 0 and not self.hands

    @property
    def due(self) -> datetime:
        return datetime.fromisoformat(self.card["due"])

    @property
    def answers_to_go(self) -> int:
        """The fewest right answers that could master it."""
        return max(MASTERY_HANDS - len(self.hands), MASTERY_DAYS - len(self.days))

    @property
    def level(self) -> str:
        return "mastered" if self.mastered else "missed" if self.missed else "learning" if self.attempts else "new"


T = TypeVar("T", bound=Tally)


class Tallies(MutableMapping[str, T]):
    """Each is stored as a string and read only when asked for: an answer changes three, and there are a hundred."""

    def __init__(self, kind: type[T], stored: Mapping[str, str] | None = None) -> None:
        self._kind = kind
        self._items: dict[str, T | str] = dict(stored or {})

    def __getitem__(self, key: str) -> T:
        if isinstance(item := self._items[key], str):
            item = self._items[key] = self._kind(**json.loads(item))
        return item

    def __setitem__(self, key: str, tally: T) -> None:
        self._items[key] = tally

    def __delitem__(self, key: str) -> None:
        del self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def stored(self) -> dict[str, str]:
        return {
            key: item if isinstance(item, str) else json.dumps(vars(item), separators=(",", ":"))
            for key, item in self._items.items()
        }


@dataclass
class Record:
    overall: Tally = field(default_factory=Tally)
    rules: Tallies[Skill] = field(default_factory=lambda: Tallies(Skill))
    drills: Tallies[Tally] = field(default_factory=lambda: Tallies(Tally))
    weeks: Tallies[Tally] = field(default_factory=lambda: Tallies(Tally))  # by their Monday
    traps: dict[str, str] = field(default_factory=dict)  # by misconception, oldest first: 1 fell, 0 did not
    recent: str = ""  # oldest first: 1 right, 0 wrong
    last_day: str = ""

    def add(self, result: Result) -> None:
        self.overall.count(result)
        self.drills.setdefault(result.drill, Tally()).count(result)
        monday = result.day - timedelta(result.day.weekday())
        self.weeks.setdefault(monday.isoformat(), Tally()).count(result, WEEK_TIMES_KEPT)
        if len(self.weeks) > WEEKS_KEPT:
            del self.weeks[min(self.weeks)]
        if result.rule:
            skill = self.rules.setdefault(result.rule, Skill())
            skill.learn(result)
            skill.asked = self.overall.attempts
        for slug in result.traps:
            self.traps[slug] = (self.traps.get(slug, "") + "01"[slug in result.fell_for])[-_TRAPS_KEPT:]
        self.recent = (self.recent + "01"[result.right])[-_RECENT_KEPT:]
        self.last_day = max(self.last_day, result.day.isoformat())

    def skill(self, rule: str) -> Skill:
        return self.rules.get(rule) or Skill()

    def misconceptions(self) -> list[str]:
        """Those that the trainee seems to hold, the likeliest first."""
        held = {slug: seen for slug, seen in self.traps.items() if seen[-NAMING_TRAPS:].count("1") >= NAMING_FALLS}
        # An escape is strong evidence against: someone who holds a wrong rule falls every time.
        return sorted(held, key=lambda slug: (3 * held[slug].count("0") - held[slug].count("1"), slug))

    def stored(self) -> dict[str, Any]:
        tallies = {"rules": self.rules.stored(), "drills": self.drills.stored(), "weeks": self.weeks.stored()}
        return vars(self) | tallies | {"overall": vars(self.overall)}

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> Self:
        if not stored:
            return cls()
        return cls(
            Tally(**stored["overall"]),
            Tallies(Skill, stored["rules"]),
            Tallies(Tally, stored["drills"]),
            Tallies(Tally, stored["weeks"]),
            dict(stored["traps"]),
            stored["recent"],
            stored["last_day"],
        )

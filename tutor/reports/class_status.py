"""How a class's trainees stand. It comes from their records, so its cost does not grow with the attempts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple

from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.syllabus import TOPIC_OF, TOPICS, Syllabus
from tutor.mastery.record import Record
from tutor.school.models import SchoolClass
from tutor.school.names import distinct_names
from tutor.sittings.models import class_records

IDLE_DAYS = 3
# A figure that rests on fewer answers is shown, but nobody is called weak on it.
ENOUGH_ANSWERS = 10
_LATEST, _RETAUGHT = 20, 3
_A_FALL, _A_RISE, _LOW = 0.2, 0.1, 0.6
_RULES_OF = {topic: [rule for rule, of in TOPIC_OF.items() if of == topic] for topic in TOPICS}


class Accuracy(NamedTuple):
    right: int
    answers: int

    @property
    def share(self) -> float | None:
        return self.right / self.answers if self.answers else None

    @property
    def judged(self) -> float | None:
        """The share, if it rests on enough answers to be judged by."""
        return self.share if self.answers >= ENOUGH_ANSWERS else None


class Trend(NamedTuple):
    before: Accuracy
    latest: Accuracy

    @property
    def change(self) -> float:
        then, now = self.before.judged, self.latest.judged
        return 0 if then is None or now is None else round(now - then, 6)

    @property
    def is_slipping(self) -> bool:
        return self.change <= -_A_FALL

    @property
    def is_struggling(self) -> bool:
        """Low over a full run of answers, and not on the way up."""
        return self.latest.answers == _LATEST and self.latest.right < _LOW * _LATEST and self.change < _A_RISE


def trend_of(record: Record) -> Trend:
    before, latest = record.recent[:-_LATEST], record.recent[-_LATEST:]
    return Trend(Accuracy(sum(before), len(before)), Accuracy(sum(latest), len(latest)))


@dataclass(frozen=True)
class Trainee:
    id: int
    name: str
    record: Record
    syllabus: Syllabus

    @cached_property
    def trend(self) -> Trend:
        return trend_of(self.record)

    @cached_property
    def topics(self) -> list[Accuracy]:
        rules = self.record.rules
        return [
            _together(Accuracy(rules[rule].right, rules[rule].attempts) for rule in _RULES_OF[topic] if rule in rules)
            for topic in self.syllabus.topics
        ]

    @property
    def mastered(self) -> int:
        return sum(self.record.rules[rule].mastered for rule in self.syllabus.rules if rule in self.record.rules)


@dataclass(frozen=True)
class Morning:
    trainees: Sequence[Trainee]
    syllabus: Syllabus
    today: date

    @property
    def practised_today(self) -> int:
        return sum(one.record.last_day == self.today for one in self.trainees)

    @cached_property
    def idle(self) -> list[Trainee]:
        since = self.today - timedelta(IDLE_DAYS)
        away = [one for one in self.trainees if (one.record.last_day or since) <= since]
        return sorted(away, key=lambda one: one.record.last_day or date.max)

    @cached_property
    def need_help(self) -> list[Trainee]:
        """Those who are slipping or struggling, the lowest first."""
        found = [one for one in self.trainees if one.trend.is_slipping or one.trend.is_struggling]
        return sorted(found, key=lambda one: one.trend.latest.share or 0)

    @property
    def topics(self) -> list[tuple[object, Accuracy]]:
        """Over the whole class."""
        return [
            (TOPICS[slug].title, _together(one.topics[place] for one in self.trainees))
            for place, slug in enumerate(self.syllabus.topics)
        ]

    @property
    def reteach(self) -> list[tuple[Misconception, int]]:
        """Those that the most trainees hold, and then those whose last trap caught the most."""
        records = [one.record for one in self.trainees]
        held = Counter(slug for record in records for slug in record.misconceptions())
        fallen = Counter(slug for record in records for slug, traps in record.traps.items() if traps.falls_in_last(1))
        known = [slug for slug in held | fallen if slug in MISCONCEPTIONS]
        worst = sorted(known, key=lambda slug: (-held[slug], -fallen[slug], slug))[:_RETAUGHT]
        return [(MISCONCEPTIONS[slug], max(held[slug], fallen[slug])) for slug in worst]


def morning(school_class: SchoolClass, today: date) -> Morning:
    names, syllabus = distinct_names(school_class), school_class.syllabus
    trainees = [
        Trainee(one.user_id, names[one.user_id], record, syllabus) for one, record in class_records(school_class)
    ]
    return Morning(trainees, syllabus, today)


def _together(parts: Iterable[Accuracy]) -> Accuracy:
    listed = list(parts)
    return Accuracy(sum(part.right for part in listed), sum(part.answers for part in listed))

"""What five minutes of practice would hold: mistakes and reviews, on rules that have been taught."""

from datetime import datetime
from typing import NamedTuple

from django.utils import timezone

from tutor.accounts.models import User
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import Record
from tutor.school.table import my_table
from tutor.sittings.models import record_of
from tutor.sittings.taught import rules_taught, rules_taught_or_drilled

_SECONDS, _SECONDS_FOR_FEEDBACK, _MILLISECONDS_AT_FIRST = 300, 8, 12_000
_FEWEST_QUESTIONS, _MOST_QUESTIONS, _QUESTIONS_ON_A_RULE = 10, 25, 3


class FiveMinutes(NamedTuple):
    """Each is a count of rules."""

    rules: int  # all that it may ask about
    mistakes: int  # missed when they were last asked
    reviews: int  # the others that are due

    @property
    def is_empty(self) -> bool:
        return not self.rules


def five_minutes_of(user: User | None) -> FiveMinutes:
    record, now = record_of(user), timezone.now()
    skills = [record.skill(rule) for rule in rules_taught_or_drilled(user, my_table(user), record).rules]
    due = [skill for skill in skills if skill.attempts and not skill.missed and skill.due <= now]
    return FiveMinutes(len(skills), sum(skill.missed for skill in skills), len(due))


def reviews_due(user: User | None, table: Syllabus, now: datetime) -> int:
    """For the path, which reviews only what its lessons have taught."""
    record = record_of(user)
    skills = [record.skill(rule) for rule in rules_taught(user, table).rules]
    return sum(skill.due <= now for skill in skills if skill.attempts)


def practice_length(record: Record, rules: int) -> int:
    """About five minutes at the trainee's own pace, but not so long that a few rules wear thin."""
    seconds = (record.overall.milliseconds or _MILLISECONDS_AT_FIRST) / 1000 + _SECONDS_FOR_FEEDBACK
    in_the_time = max(_FEWEST_QUESTIONS, min(_MOST_QUESTIONS, round(_SECONDS / seconds)))
    return min(in_the_time, _QUESTIONS_ON_A_RULE * rules)

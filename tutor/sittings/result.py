"""A sitting's result as its page shows it, to the trainee and to their instructor."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.utils.translation import gettext as _

from tutor.drills.syllabus import CORE_TOPICS, TOPICS
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.scoring import Outcome, outcome_of


@dataclass
class SittingResult:
    sitting: Sitting
    attempts: list[Attempt]
    outcome: Outcome

    @property
    def passed(self) -> bool | None:
        return self.outcome.passed and not self.sitting.box_is_due

    @property
    def certifies(self) -> str:
        asked = [topic.title for topic in self.outcome.topics]
        return what_it_certifies(asked) if self.sitting.terms.is_exam and asked else ""


def what_it_certifies(topics: Sequence[str]) -> str:
    """For an exam on the topics with these titles."""
    if all(str(TOPICS[slug].title) in topics for slug in CORE_TOPICS):
        return _("This certifies knowledge of the rules, not the handling of cards and chips.")
    text = _("This covers only these topics: {topics}. It does not test the handling of cards and chips.")
    return text.format(topics="; ".join(topics))


def result_of(sitting: Sitting) -> SittingResult:
    attempts = sitting.attempts.select_related("question").order_by("number")
    if sitting.terms.is_led or sitting.terms.is_race:
        attempts = attempts.released()
    listed = list(attempts)
    return SittingResult(sitting, listed, outcome_of(listed, sitting.pass_mark, sitting.topic_minimum))


def as_minutes(time: timedelta) -> str:
    """As the clock will show it: "45", or "4:30" where that is not whole minutes."""
    minutes, seconds = divmod(max(0, round(time.total_seconds())), 60)
    return f"{minutes}:{seconds:02}" if seconds else str(minutes)

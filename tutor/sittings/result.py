"""A sitting's result as its page shows it, to the trainee and to their instructor."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.drills.syllabus import CORE_TOPICS, TOPICS
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.scoring import Outcome, Score, TopicScore, outcome_of
from tutor.sittings.terms import BOX_SHARE


class Part(NamedTuple):
    title: str
    share: int  # of the mark, in per cent
    score: Score
    shortfall: str  # why it does not pass, if it does not


@dataclass
class SittingResult:
    sitting: Sitting
    attempts: list[Attempt]
    outcome: Outcome

    @property
    def passed(self) -> bool | None:
        return False if self.sitting.box_is_due and self.sitting.pass_mark is not None else self.outcome.passed

    @property
    def certifies(self) -> str:
        asked = [topic.title for topic in self.outcome.topics]
        return what_it_certifies(asked) if self.sitting.terms.is_exam and asked else ""

    @property
    def questions(self) -> list[Attempt]:
        """Without the acts of an exam's box, which are many."""
        return self.attempts[: self.sitting.length] if self.sitting.paper_length else self.attempts

    @property
    def acts(self) -> list[Attempt]:
        return self.attempts[len(self.questions) :]

    @property
    def errors_in_the_box(self) -> list[Attempt]:
        return [act for act in self.acts if not act.right]

    @property
    def parts(self) -> list[Part]:
        """None unless it is an exam that ends in the box."""
        paper, box, sitting = self.outcome, self.outcome.box, self.sitting
        if box is None:
            return []
        title = _("Hands in the box") if sitting.length == sitting.paper_length else _("A hand as questions, not dealt")
        return [
            Part(_("Questions"), 100 - BOX_SHARE, paper.overall, self._shortfall(paper)),
            Part(
                title,
                BOX_SHARE,
                box.overall,
                _("Not finished, so it earns nothing") if sitting.box_is_due else self._shortfall(box),
            ),
        ]

    @property
    def slips(self) -> TopicScore | None:
        topics = self.outcome.box.topics if self.outcome.box else []
        return next((topic for topic in topics if topic.is_about_trouble), None)

    def _shortfall(self, part: Outcome) -> str:
        if not part.overall.reaches(self.sitting.pass_mark or 0):
            return _("Below the pass mark")
        weak = [topic.title for topic in part.topics if not topic.reaches_minimum]
        return _("Below the minimum: {topics}").format(topics="; ".join(weak)) if weak else ""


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
    return SittingResult(
        sitting, listed, outcome_of(listed, sitting.pass_mark, sitting.topic_minimum, sitting.paper_length)
    )


def as_minutes(time: timedelta) -> str:
    """As the clock will show it: "45", or "4:30" where that is not whole minutes."""
    minutes, seconds = divmod(max(0, round(time.total_seconds())), 60)
    return f"{minutes}:{seconds:02}" if seconds else str(minutes)

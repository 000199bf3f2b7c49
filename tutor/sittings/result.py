"""A sitting's result as its page shows it, to the trainee and to their instructor. The verdict is the stored one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.drills.acts.drill import WATCHFULNESS
from tutor.drills.acts.recap import Recap
from tutor.drills.syllabus import CORE_TOPICS, TOPICS
from tutor.sittings.duty_groups import GROUP_TITLES, WEIGHTS
from tutor.sittings.kinds import kind_of
from tutor.sittings.kinds.base import SittingKind
from tutor.sittings.marks import awaits_marking, work_out_marks
from tutor.sittings.models import Attempt, Exclusion, Sitting
from tutor.sittings.parts import Part
from tutor.sittings.review import recap_of
from tutor.sittings.scores import Score, Work, by_group, by_topic, score_of
from tutor.sittings.shortfalls import TOPIC_TITLES, Requirement, Shortfall


class PartResult(NamedTuple):
    title: str
    weight: int  # in per cent
    score: Score
    mark: float | None  # in the box it is weighted, so it can differ from the score's accuracy
    shortfall: str  # why it does not pass, if it does not


class TopicScore(NamedTuple):
    title: str
    score: Score
    reaches_minimum: bool


class GroupScore(NamedTuple):
    title: str
    weight: int
    score: Score
    falls_short: bool


@dataclass
class SittingResult:
    sitting: Sitting
    attempts: list[Attempt]

    @cached_property
    def kind(self) -> SittingKind:
        return kind_of(self.sitting)

    @cached_property
    def work(self) -> Work:
        return self.kind.work_in(self.attempts)

    @cached_property
    def overall(self) -> Score:
        """Of an exam that ends in the box, its paper's."""
        return score_of(self.work.main)

    @property
    def passed(self) -> bool | None:
        return self.sitting.passed if self.sitting.finished_at else None

    @cached_property
    def topics(self) -> list[TopicScore]:
        scores = by_topic(self.work.main)
        return [
            TopicScore(str(title), scores[slug], not self._falls_short(Requirement.TOPIC, slug))
            for slug, title in TOPIC_TITLES.items()
            if slug in scores
        ]

    @cached_property
    def groups(self) -> list[GroupScore]:
        return [
            GroupScore(str(GROUP_TITLES[group]), WEIGHTS[group], score, self._falls_short(Requirement.GROUP, group))
            for group, score in by_group(self.work.dealing).items()
        ]

    @property
    def certifies(self) -> str:
        asked = [topic.title for topic in self.topics]
        return what_it_certifies(asked) if self.sitting.terms.is_exam and asked else ""

    @property
    def questions(self) -> list[Attempt]:
        """Without the acts of an exam's box, which are many."""
        return self.attempts[: self.sitting.length] if self.parts else self.attempts

    @property
    def acts(self) -> list[Attempt]:
        return self.attempts[len(self.questions) :]

    @cached_property
    def errors_in_the_box(self) -> list[tuple[Attempt, Recap | None]]:
        return [(act, recap_of(act.question, act.answer)) for act in self.acts if not act.right]

    @property
    def prompted(self) -> int:
        return sum(attempt.excluded == Exclusion.PROMPTED for attempt in self.attempts)

    @cached_property
    def parts(self) -> list[PartResult]:
        """None if its mark is all one part."""
        if not self.sitting.is_in_parts:
            return []
        parts = zip(self.sitting.parts, self.kind.part_titles, (self.work.main, self.work.box), strict=True)
        return [self._part_result(*part) for part in parts]

    @property
    def player_errors(self) -> Score | None:
        """In an exam's box."""
        return by_topic(self.work.box).get(WATCHFULNESS)

    @property
    def asks_for_player_errors(self) -> bool:
        """Whether the standard that it was held to includes catching them."""
        return self.player_errors is not None or self.kind.was_dealt_throughout

    def _part_result(self, part: Part, title: str, attempts: Sequence[Attempt]) -> PartResult:
        if part.is_finished:
            shortfall = _("Below the pass mark") if self._falls_short(part.requirement) else ""
        else:
            shortfall = _("Not finished, so it earns nothing")
        mark = None if part.score is None else float(part.score)
        return PartResult(title, part.weight, score_of(attempts), mark, shortfall)

    def _falls_short(self, requirement: Requirement, name: str = "") -> bool:
        return self.passed is False and Shortfall(requirement, name) in self.sitting.shortfalls


def what_it_certifies(topics: Sequence[str]) -> str:
    """For an exam on the topics with these titles."""
    if all(str(TOPICS[slug].title) in topics for slug in CORE_TOPICS):
        return _("This certifies knowledge of the rules, not the handling of cards and chips.")
    text = _("This covers only these topics: {topics}. It does not test the handling of cards and chips.")
    return text.format(topics="; ".join(topics))


def result_of(sitting: Sitting) -> SittingResult:
    """Just after a void, it has the mark that is about to be stored."""
    if awaits_marking(sitting):
        work_out_marks([sitting])
    attempts = kind_of(sitting).listed().select_related("question").order_by("number")
    return SittingResult(sitting, list(attempts))


def as_minutes(time: timedelta) -> str:
    """As the clock will show it: "45", or "4:30" where that is not whole minutes."""
    minutes, seconds = divmod(max(0, round(time.total_seconds())), 60)
    return f"{minutes}:{seconds:02}" if seconds else str(minutes)

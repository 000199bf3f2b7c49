"""The plainest sitting: its questions are asked in order, and it ends with the last."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import ClassVar

from tutor.drills.planned import Planned
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.models.attempts import AttemptQuerySet
from tutor.sittings.scores import Work, those_that_count
from tutor.sittings.start import issue, open_attempt

# Called before a new question is stored. It raises if the trainee may have no more for now.
Spend = Callable[[], None]


class Next(Enum):
    """What can come next, besides a question."""

    EXAM_HANDS = auto()  # an exam's part in the box
    BOX = auto()  # a shift's table, or its review
    END = auto()  # nothing is left, so it is to be closed
    RESULT = auto()


@dataclass
class SittingKind:
    sitting: Sitting

    # Whether questions that were dealt ahead, and not yet shown, follow new house rules and new exams' secrets.
    # An exam keeps its rules, and so does a single hand.
    updates_unseen: ClassVar[bool] = False

    # What comes next.

    def what_is_next(self, spend: Spend, rng: Random) -> Attempt | Next:
        """A question is dealt now if need be. Raises NotAskedError if the table gives no such question at all."""
        if self.sitting.finished_at:
            return Next.RESULT
        return open_attempt(self.sitting) or self.when_no_question_waits(spend, rng)

    def when_no_question_waits(self, spend: Spend, rng: Random) -> Attempt | Next:
        sitting = self.sitting
        last = sitting.attempts.order_by("number").last()
        if last and last.is_open and not last.is_void:
            # Another tab has just dealt it.
            return last
        if last and sitting.length and last.number >= sitting.length:
            return self.after_the_questions()
        spend()
        if planned := self.deal(last, rng):
            return issue(sitting, last.number + 1 if last else 1, planned)
        self.cut_short()
        return self.after_the_questions()

    def deal(self, last: Attempt | None, rng: Random) -> Planned | None:
        """For a kind whose questions are not all issued at the start. None if it has nothing new to ask."""
        return None

    def after_the_questions(self) -> Next:
        return Next.END

    def cut_short(self) -> None:
        Sitting.objects.filter(pk=self.sitting.pk).update(length=self.sitting.attempts.count())

    # When it is complete.

    @property
    def has_an_end(self) -> bool:
        """One that the trainee can reach, and not only the clock or an instructor."""
        return bool(self.sitting.length)

    def is_completed_by(self, answered: Attempt) -> bool:
        return answered.number == self.sitting.length and self.sitting.last_part.is_finished

    def has_more(self) -> bool:
        """Whether closing it now would leave something undone."""
        return not self.sitting.last_part.is_finished or self.sitting.attempts.waiting().exists()

    def wind_up(self) -> None:
        """As it closes, before its attempts are released and marked."""

    # What makes its result.

    def listed(self) -> AttemptQuerySet:
        """The attempts that its result shows."""
        return self.sitting.attempts.all()

    def marked_among(self, attempts: Sequence[Attempt]) -> Sequence[Attempt]:
        return attempts

    def work_in(self, attempts: Sequence[Attempt]) -> Work:
        return Work(asked=attempts, main=those_that_count(attempts))

    @property
    def part_titles(self) -> Sequence[str]:
        """None while its mark is all one part."""
        return ()

    @property
    def mark_beside_verdict(self) -> float | None:
        """For a kind whose result shows its mark nowhere else."""
        return None

    @property
    def was_dealt_throughout(self) -> bool:
        """It had no questions, and its hands were dealt to the end."""
        return False

"""An exam is a paper of questions. One on every core topic has a second part: hands in the box."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.planned import Planned
from tutor.sittings.kinds.base import Next, SittingKind
from tutor.sittings.models import Attempt
from tutor.sittings.scores import Work, those_that_count
from tutor.sittings.start import append


def in_two_parts(questions: int) -> dict[str, Any]:
    """The fields of a new sitting that goes on to the box after so many questions."""
    return {"paper_length": questions, "box_is_due": True}


class ExamSitting(SittingKind):
    def after_the_questions(self) -> Next:
        return Next.END if self.sitting.last_part.is_finished else Next.EXAM_HANDS

    def is_in_the_box_after(self, answers: int) -> bool:
        return not self.sitting.last_part.is_finished and answers >= (self.sitting.paper_length or 0)

    def has_only_its_paper(self) -> bool:
        """It has a second part, in which nothing has been done or asked yet."""
        return self.sitting.attempts.count() == self.sitting.paper_length

    def ask_instead_of_the_box(self, plan: Sequence[Planned]) -> None:
        """Under the trainee's lock."""
        sitting = self.sitting
        sitting.box_is_due = sitting.was_unhurried = False
        sitting.save(update_fields=["box_is_due", "was_unhurried"])
        append(sitting, plan)

    def work_in(self, attempts: Sequence[Attempt]) -> Work:
        last_question = self.sitting.paper_length
        if last_question is None:
            return super().work_in(attempts)
        paper = [attempt for attempt in attempts if attempt.number <= last_question]
        box = those_that_count(attempt for attempt in attempts if attempt.number > last_question)
        return Work(paper, those_that_count(paper), box, dealing=box if self.sitting.is_weighed else ())

    @property
    def part_titles(self) -> Sequence[str]:
        if self.sitting.paper_length is None:
            return ()
        is_dealt = self.sitting.length == self.sitting.paper_length
        return _("Questions"), _("Hands in the box") if is_dealt else _("A hand as questions, not dealt")

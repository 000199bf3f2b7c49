"""How a class did on each question of an assignment."""

from typing import Any, NamedTuple

from django.db.models import Count, Max, Min, Q

from tutor.courses.models import Assignment
from tutor.sittings.models import Attempt


class QuestionRow(NamedTuple):
    """An authored question, or all the generated ones on a rule. No answer counts as a wrong one."""

    example: Attempt
    right: int
    total: int
    unanswered: int

    @property
    def share(self) -> float:
        return self.right / self.total


def by_question(assignment: Assignment) -> list[QuestionRow]:
    """The authored ones first, and among them the hardest."""
    asked = Attempt.objects.seen_by(assignment.school_class).filter(sitting__assignment=assignment)
    counts = {
        "total": Count("pk"),
        "correct": Count("pk", filter=Q(right=True)),
        "unanswered": Count("pk", filter=Q(answered_at=None)),
        "answered_example": Max("pk", filter=Q(answered_at__isnull=False)),
        "any_example": Min("pk"),
    }
    groups: list[Any] = [
        *asked.exclude(item="").values("item").annotate(**counts),
        *asked.filter(item="", excluded="").values("question__content__rule").annotate(**counts),
    ]
    examples = [group["answered_example"] or group["any_example"] for group in groups]
    attempts = Attempt.objects.select_related("question").in_bulk(examples)
    rows = [
        QuestionRow(attempts[example], group["correct"], group["total"], group["unanswered"])
        for example, group in zip(examples, groups, strict=True)
    ]
    return sorted(rows, key=lambda row: (not row.example.item, row.share, row.example.number))

"""The topics that a certificate may name: those on which its holder was tested."""

from collections import defaultdict
from collections.abc import Sequence

from tutor.assessment.marks import Mark
from tutor.courses.models import Assignment
from tutor.drills.syllabus import TOPIC_OF, TOPICS, Syllabus
from tutor.sittings.models import Attempt, Sitting


class AskedTopics:
    """Of many people's marks, read at once."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        sittings = [mark.best for mark in marks if isinstance(mark.best, Sitting) and not _is_mixed_exam(mark)]
        marked = Attempt.objects.filter(sitting__in=sittings).marked()
        self._topics: dict[int, set[str]] = defaultdict(set)
        for sitting_id, rule in marked.order_by().values_list("sitting", "question__content__rule").distinct():
            if rule in TOPIC_OF:
                self._topics[sitting_id].add(TOPIC_OF[rule])

    def covered_by(self, marks: Sequence[Mark], syllabus: Syllabus) -> tuple[str, ...]:
        """A mixed exam stands for the whole syllabus. So do marks whose topics are unknown, if there are no others."""
        asked = {slug for mark in marks if isinstance(mark.best, Sitting) for slug in self._topics[mark.best.pk]}
        if not asked or any(map(_is_mixed_exam, marks)):
            asked |= set(syllabus.topics)
        return tuple(slug for slug in TOPICS if slug in asked)


def _is_mixed_exam(mark: Mark) -> bool:
    return isinstance(mark.column, Assignment) and mark.column.is_mixed_exam

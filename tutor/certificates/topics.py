"""The topics that a certificate may name: those on which its holder was tested."""

from collections import defaultdict
from collections.abc import Sequence

from tutor.courses.standings import Standing
from tutor.drills.syllabus import TOPIC_OF, TOPICS, Syllabus
from tutor.sittings.models import Attempt


class AskedTopics:
    """Of many people's marks, read at once."""

    def __init__(self, marks: Sequence[Standing]) -> None:
        sittings = [mark.best_sitting for mark in marks if mark.best_sitting and not mark.assignment.is_mixed_exam]
        marked = Attempt.objects.filter(sitting__in=sittings).marked()
        self._topics: dict[int, set[str]] = defaultdict(set)
        for sitting_id, rule in marked.order_by().values_list("sitting", "question__content__rule").distinct():
            if rule in TOPIC_OF:
                self._topics[sitting_id].add(TOPIC_OF[rule])

    def covered_by(self, marks: Sequence[Standing], syllabus: Syllabus) -> tuple[str, ...]:
        """A mixed exam stands for the whole syllabus. So do marks whose topics are unknown, if there are no others."""
        asked = {slug for mark in marks if mark.best_sitting for slug in self._topics[mark.best_sitting.pk]}
        if not asked or any(mark.assignment.is_mixed_exam for mark in marks):
            asked |= set(syllabus.topics)
        return tuple(slug for slug in TOPICS if slug in asked)

"""The authored questions that a class is no longer asked."""

from collections.abc import Iterable

from tutor.authoring.items import Item, origin_of
from tutor.school.models import SchoolClass


def without_voided(items: Iterable[Item], school_class: SchoolClass) -> list[Item]:
    voided = set(school_class.voided_questions.values_list("origin", flat=True))
    return [item for item in items if origin_of(item) not in voided]

"""The authored questions that a class is no longer asked."""

from collections.abc import Iterable

from tutor.library.items import Item, digest_of
from tutor.school.models import SchoolClass


def without_voided(items: Iterable[Item], school_class: SchoolClass) -> list[Item]:
    voided = set(school_class.voided_items.values_list("item", flat=True))
    return [item for item in items if digest_of(item) not in voided]

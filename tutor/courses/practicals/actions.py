"""What a new practical test starts with."""

from secrets import randbits
from typing import Any

from tutor.courses.changes.terms import create_assignment
from tutor.courses.models import Assignment, WorkKind
from tutor.courses.practicals.checklist import standard_checklist
from tutor.school.models import SchoolClass


def new_hand_seed() -> int:
    return randbits(31)


def usual_checklist(school_class: SchoolClass) -> list[dict[str, Any]]:
    """A school edits its checklist once: a new test takes this class's latest, or else that of its instructors."""
    tests = Assignment.objects.practicals().exclude(checklist=[]).order_by("-pk")
    theirs = tests.filter(school_class__instructors__in=school_class.instructors.all(), school_class__is_sample=False)
    latest = tests.filter(school_class=school_class).first() or theirs.first()
    return latest.checklist if latest else standard_checklist()


def create_test(school_class: SchoolClass, title: str, **fields: Any) -> Assignment:
    if "checklist" not in fields:
        fields["checklist"] = usual_checklist(school_class)
    return create_assignment(school_class, WorkKind.PRACTICAL, title=title, **fields)

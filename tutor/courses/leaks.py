"""Where an exam's questions are also asked with their keys, so that the exam cannot keep them secret."""

from collections.abc import Iterable

from tutor.authoring.items import Item, digest_of, is_fixed
from tutor.courses.models import Assignment
from tutor.school.models import SchoolClass


def fixed_questions(items: Iterable[Item]) -> set[str]:
    return {digest_of(item) for item in items if is_fixed(item)}


def secret_exams_with(items: Iterable[Item], school_class: SchoolClass) -> list[Assignment]:
    """The class's exams that ask any of these questions, and have yet to show their keys."""
    asked = fixed_questions(items)
    exams = school_class.assignments.filter(as_exam=True)
    return [exam for exam in exams if asked & fixed_questions(exam.items) and exam.holds_keys]


def leaks_in(school_class: SchoolClass) -> list[tuple[Assignment, Assignment]]:
    """Each such exam, beside another assignment that shows the key of one of its questions."""
    assignments = [(one, fixed_questions(one.items)) for one in school_class.assignments.all()]
    return [
        (exam, other)
        for exam, secret in assignments
        for other, shown in assignments
        if exam.as_exam and secret & shown and exam.holds_keys and not other.holds_keys
    ]

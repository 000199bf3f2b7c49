"""Keeps an exam's questions out of the work that would show their keys."""

from collections.abc import Sequence

from tutor.courses.models import Assignment, secret_items
from tutor.library.items import Item, digest_of
from tutor.school.models import SchoolClass


def without_exam_questions(items: Sequence[Item]) -> list[Item]:
    secret = secret_items(items)
    return [item for item in items if digest_of(item) not in secret]


def leaks_in(school_class: SchoolClass) -> list[tuple[Assignment, Assignment]]:
    """Each exam, of any class, beside the practice of this class that it takes questions from."""
    practice = list(school_class.assignments.filter(as_exam=False, withdrawn=False))
    exams = Assignment.objects.keeping_secret({question for one in practice for question in one.fixed_questions})
    return [(exam, one) for exam in exams for one in practice if exam.fixed_questions & one.fixed_questions]

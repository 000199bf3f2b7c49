"""What an examiner's phone sends."""

from django.urls import reverse

from tests.steps import HTMX, reread
from tutor.courses.practicals.models import PracticalResult

# Numbers in the standard checklist.
POINTS, CHECKS_THE_DECK, EXPOSES_NO_CARD, RIGHT_RAKE = 24, 1, 3, 15


def url(route, row, *more):
    test = getattr(row, "assignment", row)
    return reverse(route, args=[test.school_class_id, row.pk, *more])


def begin(teacher, test, trainee):
    response = teacher.post(url("examine", test, trainee.pk))
    return PracticalResult.objects.get(pk=response.url.split("/")[-3])


def tap(teacher, result, fields):
    return teacher.post(url("practical-sheet", result), fields, headers=HTMX)


def verdicts(faults=(), unseen=()):
    given = dict.fromkeys(faults, "fault") | dict.fromkeys(unseen, "unseen")
    return {f"point-{number}": given.get(number, "pass") for number in range(1, POINTS + 1)}


def examine(teacher, test, trainee, faults=(), unseen=(), **fields):
    result = begin(teacher, test, trainee)
    tap(teacher, result, verdicts(faults, unseen) | fields | {"finish": "yes"})
    return reread(result)

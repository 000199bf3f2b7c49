"""Voiding a question: whose attempts it takes in, and whose marks it would change."""

import hashlib
from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from tutor.accounts.models import User
from tutor.courses.models import Assignment, Dispute
from tutor.courses.standings import Standing, Standings
from tutor.library.models import VoidedItem
from tutor.school.models import SchoolClass
from tutor.sittings.marks import work_out_marks
from tutor.sittings.models import Attempt
from tutor.sittings.voids import void


class Reversal(NamedTuple):
    """A trainee who would pass an assignment and did not before, or the other way round."""

    user_id: int
    before: Standing
    after: Standing


def is_shared(school_class: SchoolClass, attempt: Attempt) -> bool:
    """Whether classmates may have been asked the same. A generated question was this trainee's alone."""
    sitting = attempt.sitting
    return sitting.school_class_id == school_class.pk and bool(attempt.item or sitting.terms.is_led)


def asked_alike(school_class: SchoolClass, attempt: Attempt) -> QuerySet[Attempt]:
    if not is_shared(school_class, attempt):
        return Attempt.objects.filter(pk=attempt.pk)
    in_class = Attempt.objects.filter(sitting__school_class=school_class)
    if attempt.item:
        # Said twice, since a database uses the index of authored attempts only if it is told that they are.
        return in_class.filter(item=attempt.item).exclude(item="")
    return in_class.filter(question=attempt.question_id)


def reversals(school_class: SchoolClass, attempt: Attempt) -> list[Reversal]:
    voided = list(asked_alike(school_class, attempt).values_list("pk", "user", "sitting", "sitting__assignment"))
    assignments = Assignment.objects.in_bulk({assignment_id for *_, assignment_id in voided if assignment_id})
    standings = Standings(list(assignments.values()), {row[1] for row in voided})
    touched = sorted({(assignment_id, user_id) for _, user_id, _, assignment_id in voided if assignment_id})
    found = []
    for assignment_id, user_id in touched:
        before = standings.of(assignments[assignment_id], user_id)
        found.append(Reversal(user_id, before, replace(before, sittings=[copy(one) for one in before.sittings])))
    work_out_marks(
        [one for change in found for one in change.after.sittings if one.finished_at],
        without={row[0] for row in voided},
    )
    return [change for change in found if change.before.passed != change.after.passed]


def fingerprint(changes: Sequence[Reversal]) -> str:
    """The form carries it, so that the instructor confirms the very changes that they were shown."""
    facts = [(change.user_id, change.before.assignment.pk, change.after.passed) for change in changes]
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


@transaction.atomic
def void_question(school_class: SchoolClass, attempt: Attempt, by: User, note: str = "") -> set[int]:
    """Returns the trainees whose marks and mastery have yet to follow."""
    attempts = asked_alike(school_class, attempt)
    if attempt.item and is_shared(school_class, attempt):
        VoidedItem.objects.get_or_create(school_class=school_class, item=attempt.item)
    school_class.disputes.filter(attempt__in=attempts).update(status=Dispute.Status.VOIDED)
    return void(attempts, by, note)


def reply_to(dispute: Dispute, reply: str) -> None:
    status = Dispute.Status.VOIDED if dispute.attempt.is_void else Dispute.Status.KEPT
    Dispute.objects.filter(pk=dispute.pk).update(reply=reply, status=status)

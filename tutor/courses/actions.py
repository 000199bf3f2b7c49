from collections.abc import Sequence
from datetime import date, datetime, timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.authoring.items import plan_items
from tutor.courses.models import Assignment, Dispute, Submission, VoidedQuestion
from tutor.courses.standing import standings_of
from tutor.drills.chance import new_rng
from tutor.drills.planned import Planned
from tutor.practice.plans import TOPIC_MINIMUM, exam_plan, lesson_plan
from tutor.rulebook.lessons import LESSONS
from tutor.school.models import SchoolClass
from tutor.sittings import actions as practice
from tutor.sittings.crediting import lock_progress
from tutor.sittings.models import Attempt, Sitting


class NotOpenError(Exception):
    pass


@transaction.atomic
def save_assignment(assignment: Assignment, trainees: Sequence[int] = (), **terms: Any) -> Assignment:
    for name, value in terms.items():
        setattr(assignment, name, value)
    assignment.save()
    assignment.trainees.set(trainees)
    for sitting in Sitting.objects.filter(submission__assignment=assignment).select_related("user").order_by("user"):
        practice.change_terms(sitting, **_terms(assignment, sitting.user, sitting.started_at))
    return assignment


def _terms(assignment: Assignment, user: User, started_at: datetime) -> dict[str, Any]:
    limit = practice.deadline_in(assignment.minutes, user, started_at) if assignment.minutes else None
    closes = None if assignment.accepts_late else assignment.due_at
    return {
        "deadline": min(filter(None, (limit, closes)), default=None),
        "review_at": assignment.review_at,
        "pass_mark": assignment.pass_mark,
        "topic_minimum": min(TOPIC_MINIMUM, assignment.pass_mark) if assignment.is_mixed_exam else 0,
    }


def begin_assignment(assignment: Assignment, user: User) -> Sitting:
    """The try that is under way, or a new one."""
    plan = _plan(assignment, new_rng())
    with transaction.atomic():
        # Under the lock, a double tap cannot use up two tries.
        lock_progress([user.pk])
        [standing] = standings_of(user, [assignment])
        if standing.unfinished:
            return standing.unfinished
        if not standing.may_start:
            raise NotOpenError(_("It is past its date, or you have used every try."))
        if not plan:
            raise NotOpenError(_("It has no questions left. Tell your instructor."))
        sitting = practice.start_sitting(
            user,
            assignment.kind,
            plan,
            title=assignment.title,
            school_class=assignment.school_class,
            source={"syllabus": assignment.school_class.stored_syllabus},
            lesson=assignment.lesson,
            **_terms(assignment, user, timezone.now()),
        )
        Submission.objects.create(assignment=assignment, sitting=sitting)
        return sitting


def without_voided(plan: Sequence[Planned], school_class: SchoolClass) -> list[Planned]:
    voided = set(school_class.voided_questions.values_list("origin", flat=True))
    return [one for one in plan if one.origin not in voided]


def _plan(assignment: Assignment, rng: Random) -> list[Planned]:
    syllabus = assignment.school_class.syllabus
    if assignment.lesson:
        return lesson_plan(LESSONS[assignment.lesson], syllabus, rng)
    if assignment.is_mixed_exam:
        return exam_plan(syllabus, rng)
    return without_voided(list(plan_items(assignment.items, rng, syllabus)), assignment.school_class)


@transaction.atomic
def void_question(school_class: SchoolClass, attempt: Attempt) -> None:
    """For everyone in the class who was asked the same; a generated question was this trainee's alone."""
    attempts = Attempt.objects.filter(pk=attempt.pk)
    if attempt.origin and attempt.sitting.school_class_id == school_class.pk:
        VoidedQuestion.objects.get_or_create(school_class=school_class, origin=attempt.origin)
        attempts = Attempt.objects.filter(sitting__school_class=school_class, origin=attempt.origin)
    school_class.disputes.filter(attempt__in=attempts).update(status=Dispute.Status.VOIDED)
    practice.void(attempts)


@transaction.atomic
def settle_dispute(dispute: Dispute, reply: str, *, void: bool) -> None:
    status = Dispute.Status.VOIDED if dispute.attempt.voided else Dispute.Status.KEPT
    Dispute.objects.filter(pk=dispute.pk).update(reply=reply, status=status)
    if void:
        void_question(dispute.school_class, dispute.attempt)


@transaction.atomic
def copy_course(original: SchoolClass, name: str, first_day: date) -> SchoolClass:
    """The rules, the instructors and the whole class's assignments, moved so that the earliest date is `first_day`."""
    copy = SchoolClass.objects.create(name=name, stored_syllabus=original.stored_syllabus)
    copy.instructors.set(original.instructors.all())
    VoidedQuestion.objects.bulk_create(
        VoidedQuestion(school_class=copy, origin=one.origin) for one in original.voided_questions.all()
    )
    assignments = list(original.assignments.filter(for_everyone=True))
    days = [timezone.localdate(at) for one in assignments for at in (one.opens_at, one.due_at) if at]
    shift = first_day - min(days) if days else timedelta()
    for one in assignments:
        one.pk, one.school_class = None, copy
        # Moved on the wall clock, so that a change to summer time leaves the hour alone.
        one.opens_at, one.due_at = (at and timezone.localtime(at) + shift for at in (one.opens_at, one.due_at))
    Assignment.objects.bulk_create(assignments)
    return copy

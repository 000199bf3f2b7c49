"""Setting an assignment, beginning it, withdrawing it and copying it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.box.shifts import open_box, prepare
from tutor.courses.models import Assignment
from tutor.courses.standings import Standing, Standings, standings_of
from tutor.courses.supervision.actions import seat
from tutor.drills.chance import new_rng
from tutor.drills.planned import Planned
from tutor.library.items import digest_of, plan_items
from tutor.library.models import VoidedItem
from tutor.library.voided import without_voided
from tutor.practice.audition import box_follows
from tutor.practice.lesson_plan import lesson_plan
from tutor.practice.paper import exam_plan
from tutor.rulebook.lessons import LESSONS
from tutor.school.models import SchoolClass
from tutor.sittings.finish import close_if_overdue, reopen_if_time_is_left
from tutor.sittings.log import Cause, Marked, Reason, log_change, log_terms
from tutor.sittings.marks import mark_after_voids, mark_again
from tutor.sittings.models import Sitting
from tutor.sittings.models.sittings import SittingQuerySet
from tutor.sittings.progress import lock_progress
from tutor.sittings.start import start_sitting

_LOGGED = (
    "title",
    "opens_at",
    "due_at",
    "accepts_late",
    "minutes",
    "tries",
    "pass_mark",
    "hides_totals",
    "allows_unhurried",
    "is_supervised",
    "for_everyone",
    "withdrawn",
    "keys_released",
    "shift_level",
    "shift_minutes",
    "shift_rotates",
)


class NotOpenError(Exception):
    pass


class RemovedError(NotOpenError, Http404):
    """A view that has nothing better to say lets it through, and so answers as it would a moment later."""

    def __init__(self) -> None:
        super().__init__(_("This assignment has just been removed."))


def _locked(assignment: Assignment) -> Assignment:
    """As it is now. It is locked after its class, and before any trainee's progress."""
    present = Assignment.objects.select_for_update(no_key=True).filter(pk=assignment.pk).first()
    if present is None:
        raise RemovedError
    return present


@transaction.atomic
def save_assignment(
    assignment: Assignment, trainees: Sequence[int] | None = None, by: User | None = None, why: str = "", **fields: Any
) -> Assignment:
    """The one way to set or change its terms. Once anyone has begun, each change is logged."""
    if assignment.pk is None:
        assignment = Assignment.objects.create(school_class=assignment.school_class, **fields)
        assignment.trainees.set(trainees or ())
        return assignment
    before = _locked(assignment)
    terms_before = _for_the_log(before)
    after = _change(before, fields, by, why)
    if trainees is not None:
        after.trainees.set(trainees)
    if after.sittings.exists():
        log_terms(after.school_class, after, terms_before, _for_the_log(after), by, why)
    return after


def _for_the_log(assignment: Assignment) -> dict[str, Any]:
    return {name: getattr(assignment, name) for name in _LOGGED} | {
        "trainees": set(assignment.trainees.values_list("pk", flat=True)),
        "questions": set(map(digest_of, assignment.items)),
    }


def _change(before: Assignment, fields: dict[str, Any], by: User | None, why: str) -> Assignment:
    """Work that is under way follows the new terms by itself. Finished work is marked again, or reopened."""
    after = Assignment.objects.get(pk=before.pk)
    for name, value in fields.items():
        setattr(after, name, value)
    moves_deadline = (after.terms.due_at, after.minutes) != (before.terms.due_at, before.minutes)
    moves_pass_mark = after.pass_mark != before.pass_mark
    sittings = Sitting.objects.filter(assignment=before)
    if moves_deadline or moves_pass_mark:
        _settle_under_the_old_terms(sittings)
    after.save(update_fields=fields)
    if moves_deadline and not after.withdrawn:
        _reopen(after, by, why)
    if moves_pass_mark:
        finished = sittings.exclude(finished_at=None).with_terms().select_related("school_class")
        mark_again(list(finished), Cause(Reason.PASS_MARK, by, why))
    if after.tries != before.tries or (before.is_closed and not after.is_closed):
        _log_new_tries(before, after, Cause(Reason.ANOTHER_TRY, by, why))
    return after


def _settle_under_the_old_terms(sittings: SittingQuerySet) -> None:
    """So that it makes no difference who had reloaded their page."""
    lock_progress(set(sittings.values_list("user", flat=True)))
    for sitting in sittings.filter(finished_at=None).with_terms():
        close_if_overdue(sitting, timezone.now())
    mark_after_voids(sittings)


def _log_new_tries(before: Assignment, after: Assignment, cause: Cause) -> None:
    """More tries for all, or a later date, is another try for whoever had failed and had none left."""
    standings = Standings([after], Sitting.objects.all())
    for user_id in sorted(set(_of_members(after).values_list("user", flat=True))):
        now = standings.of(after, user_id)
        if not now.passed and now.has_ordinary_try and replace(now, assignment=before).could_use_another_try:
            mark = Marked.of(now.best)
            log_change(cause, user_id, after.school_class, after, mark, mark)


def _reopen(assignment: Assignment, by: User | None, why: str) -> None:
    anyone_saw_keys = assignment.keys_released or assignment.sittings.filter(keys_shown=True).exists()
    if assignment.terms.keys_wait_for_class and anyone_saw_keys:
        return
    latest_tries = {sitting.user_id: sitting for sitting in _of_members(assignment).with_terms().order_by("pk")}
    for sitting in latest_tries.values():
        reopen_if_time_is_left(sitting, by, why)


def _of_members(assignment: Assignment) -> SittingQuerySet:
    """Someone who was removed, or has deleted their account, cannot come back to theirs, so its mark stands."""
    return Sitting.objects.filter(
        assignment=assignment, user__is_active=True, user__enrolments__school_class=assignment.school_class_id
    )


@transaction.atomic
def give_another_try(assignment: Assignment, trainee: User, by: User, why: str = "") -> None:
    assignment = _locked(assignment)
    lock_progress([trainee.pk])
    [standing] = standings_of(trainee, [assignment])
    if not standing.has_another_try:
        assignment.another_try_for.add(trainee)
        mark = Marked.of(standing.best)
        log_change(Cause(Reason.ANOTHER_TRY, by, why), trainee.pk, assignment.school_class, assignment, mark, mark)


def begin_assignment(
    assignment: Assignment, user: User, spend: Callable[[int], None] = lambda count: None, device: str = ""
) -> Sitting:
    """The try that is under way, or a new one. `spend` is told how many questions a new one stores.

    A supervised exam is kept to the `device`, once the caller has checked the room's code.
    """
    if unfinished := _standing_to_start(assignment, user).unfinished:
        return unfinished
    options = assignment.shift
    prepared = prepare(user, assignment.school_class.syllabus, options, is_graded=True) if options else None
    plan = [] if prepared else _plan(assignment, new_rng())
    if not plan and assignment.withheld_items:
        raise NotOpenError(_("Its questions are kept for an exam. You can do it once that exam has closed."))
    if not (prepared or plan):
        raise NotOpenError(_("It has no questions left. Tell your instructor."))
    # A hand counts as one question, and the box spends the later ones as it deals them.
    spend(1 if prepared else len(plan))
    with transaction.atomic():
        # Under the locks, it cannot be removed meanwhile, and a double tap cannot use up two tries.
        assignment = _locked(assignment)
        lock_progress([user.pk])
        standing = _standing_to_start(assignment, user)
        if standing.unfinished:
            return standing.unfinished
        assignment.another_try_for.remove(user)
        sitting = start_sitting(
            user,
            assignment.kind,
            plan,
            assignment=assignment,
            is_another_try=standing.has_another_try,
            title=assignment.title,
            school_class=assignment.school_class,
            stored_syllabus=assignment.school_class.stored_syllabus,
            lesson=assignment.lesson,
            **(box_follows(assignment.school_class.syllabus) if assignment.ends_in_the_box else {}),
        )
        if prepared:
            open_box(sitting, prepared)
        if assignment.terms.is_exam:
            User.objects.filter(pk=user.pk).update(has_sat_exam=True)
        if device:
            seat(sitting, device)
        return sitting


def _standing_to_start(assignment: Assignment, user: User) -> Standing:
    [standing] = standings_of(user, [assignment])
    if not (standing.unfinished or (standing.may_start and assignment.has_opened)):
        raise NotOpenError(why_not_open(assignment))
    return standing


def why_not_open(assignment: Assignment) -> str:
    if assignment.school_class.archived:
        return _("This class has ended. Your marks stay here.")
    if assignment.withdrawn:
        return _("Your instructor has withdrawn it. Your marks stay here.")
    if not assignment.has_opened:
        return _("Its opening date has been put off. Your marks stay here.")
    return _("It is past its date, or you have used every try.")


def _plan(assignment: Assignment, rng: Random) -> list[Planned]:
    school_class = assignment.school_class
    if assignment.lesson:
        return lesson_plan(LESSONS[assignment.lesson], school_class.syllabus, rng)
    if assignment.is_mixed_exam:
        return exam_plan(school_class.syllabus, rng)
    items = without_voided(assignment.items, school_class)
    asked = [item for item in items if digest_of(item) not in assignment.withheld_items]
    return list(plan_items(asked, rng, school_class.syllabus))


@transaction.atomic
def withdraw_assignment(assignment: Assignment, by: User | None = None, why: str = "", *, keep: bool = False) -> None:
    """One that nobody has begun is deleted, unless it is to be kept. A try that is under way may be finished."""
    with suppress(RemovedError):
        assignment = save_assignment(assignment, by=by, why=why, withdrawn=True)
        assignment.another_try_for.clear()
        if not (keep or assignment.sittings.exists()):
            assignment.delete()


@transaction.atomic
def copy_class(original: SchoolClass, name: str) -> SchoolClass:
    """Its rules and instructors, without trainees or work."""
    copy = SchoolClass.objects.create(
        name=name,
        time_zone=original.time_zone,
        stored_syllabus=original.stored_syllabus,
        stored_notes=original.stored_notes,
    )
    copy.instructors.set(original.instructors.all())
    VoidedItem.objects.bulk_create(VoidedItem(school_class=copy, item=one.item) for one in original.voided_items.all())
    return copy

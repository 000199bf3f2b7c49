"""What becomes of a mark after it was given: it is judged again, reopened, bettered, corrected or annulled."""

from dataclasses import replace

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from tutor.accounts.models import User
from tutor.courses.locks import lock_assignment
from tutor.courses.log import log_change
from tutor.courses.marks import class_marks
from tutor.courses.models import Assignment
from tutor.courses.practicals.models import PracticalResult
from tutor.courses.standings import Standings, standings_of
from tutor.school.models import Enrolment
from tutor.sittings.finish import close_if_overdue, reopen_if_time_is_left
from tutor.sittings.log import NO_MARK, Cause, Marked, Reason
from tutor.sittings.marks import best_of, mark_after_voids, mark_again
from tutor.sittings.models import Sitting
from tutor.sittings.models.sittings import SittingQuerySet
from tutor.sittings.progress import lock_progress


def settle_tries(before: Assignment, after: Assignment) -> None:
    """Before its terms change, so that it makes no difference who had reloaded their page."""
    if (after.time_limits, after.pass_mark) == (before.time_limits, before.pass_mark):
        return
    sittings = Sitting.objects.filter(assignment=before)
    if after.pass_mark == before.pass_mark:
        sittings = sittings.filter(Q(finished_at=None) | Q(ran_out=True) | ~Q(marking_task=None))
    lock_progress(set(sittings.values_list("user", flat=True)))
    for sitting in sittings.filter(finished_at=None).with_terms():
        close_if_overdue(sitting, timezone.now())
    mark_after_voids(sittings)


def follow_new_terms(before: Assignment, after: Assignment, by: User | None, why: str) -> None:
    if after.time_limits != before.time_limits and not after.withdrawn:
        _reopen(after, by, why)
    if after.pass_mark != before.pass_mark:
        _judge_again(after, Cause(Reason.PASS_MARK, by, why))
    if after.tries != before.tries or (before.is_closed and not after.is_closed):
        _log_new_tries(before, after, Cause(Reason.ANOTHER_TRY, by, why))


def _reopen(assignment: Assignment, by: User | None, why: str) -> None:
    anyone_saw_keys = assignment.keys_released or assignment.sittings.filter(keys_shown=True).exists()
    if assignment.keys_wait_for_class and anyone_saw_keys:
        return
    theirs = _of_members(assignment).filter(user__in=assignment.sittings.filter(ran_out=True).values("user"))
    latest_tries = {sitting.user_id: sitting for sitting in theirs.with_terms().order_by("pk")}
    for sitting in latest_tries.values():
        reopen_if_time_is_left(sitting, by, why)


def _judge_again(assignment: Assignment, cause: Cause) -> None:
    sittings = Sitting.objects.filter(assignment=assignment).exclude(finished_at=None)
    mark_again(list(sittings.with_terms().select_related("school_class")), cause)
    for result in assignment.practical_results.exclude(finished_at=None):
        save_result(result, Marked.of(result), cause)


def _log_new_tries(before: Assignment, after: Assignment, cause: Cause) -> None:
    """More tries for all, or a later date, is another try for whoever had failed and had none left."""
    passers = after.sittings.filter(passed=True, marking_task=None).exclude(finished_at=None).values("user")
    user_ids = sorted(set(_of_members(after).exclude(user__in=passers).values_list("user", flat=True)))
    standings = Standings([after], user_ids)
    for user_id in user_ids:
        now = standings.of(after, user_id)
        if not now.passed and now.has_ordinary_try and replace(now, assignment=before).could_use_another_try:
            mark = Marked.of(now.best)
            log_change(cause, user_id, after.school_class, after, mark, mark)


def _of_members(assignment: Assignment) -> SittingQuerySet:
    """Someone who was removed, or has deleted their account, cannot come back to theirs, so its mark stands."""
    return Sitting.objects.filter(
        assignment=assignment, user__is_active=True, user__enrolments__school_class=assignment.school_class_id
    )


@transaction.atomic
def give_another_try(assignment: Assignment, trainee: User, by: User, why: str = "") -> None:
    assignment = lock_assignment(assignment)
    lock_progress([trainee.pk])
    [standing] = standings_of(trainee, [assignment])
    if not standing.has_another_try:
        assignment.another_try_for.add(trainee)
        mark = Marked.of(standing.best)
        log_change(Cause(Reason.ANOTHER_TRY, by, why), trainee.pk, assignment.school_class, assignment, mark, mark)


def log_merged_marks(kept: Enrolment, double: Enrolment, by: User) -> None:
    """A merge can give someone a pass that they did not earn under their own name."""
    [own], [other] = (class_marks(kept.school_class, [one.user_id]).trainees for one in (kept, double))
    for had, brought in zip(own.marks, other.marks, strict=True):
        if brought and brought.best:
            before, incoming = Marked.of(had.best if had else None), Marked.of(brought.best)
            after = max(incoming, before, key=lambda mark: (bool(mark.passed), mark.score or 0))
            log_change(Cause(Reason.MERGED, by), kept.user_id, kept.school_class, brought.assignment, before, after)


def finish_result(result: PracticalResult) -> None:
    """Under its test's lock. A further try comes after a mark was given, so it is logged."""
    earlier = best_of(result.assignment.practical_results.filter(user=result.user_id).exclude(finished_at=None))
    result.finished_at = timezone.now()
    result.judge()
    result.save()
    if earlier:
        _log(
            Cause(Reason.TRIED_AGAIN, result.examiner),
            result,
            Marked.of(earlier),
            Marked.of(best_of([earlier, result])),
        )


def save_result(result: PracticalResult, before: Marked, cause: Cause) -> None:
    """Under its test's lock, for one that was finished with the mark `before`."""
    result.judge()
    result.save()
    _log(cause, result, before, Marked.of(result))


def remove_result(result: PracticalResult, cause: Cause) -> None:
    """Under its test's lock. The log keeps what it was."""
    _log(cause, result, Marked.of(result), NO_MARK)
    result.delete()


def _log(cause: Cause, result: PracticalResult, before: Marked, after: Marked) -> None:
    log_change(cause, result.user_id, result.assignment.school_class, result.assignment, before, after)

"""One try at a practical test: beginning it, taking the examiner's taps, finishing it, and correcting it afterwards."""

from collections.abc import Mapping
from random import Random
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.accounts.models import User
from tutor.courses.changes.marks import finish_result, remove_result, save_result
from tutor.courses.errors import RefusedError
from tutor.courses.locks import lock_assignment
from tutor.courses.models import Assignment
from tutor.courses.practicals.models import PracticalResult
from tutor.courses.practicals.script import ScriptedHand
from tutor.courses.practicals.sheet import CLOCK, NOTE, RUNNING, STEP, STOPPED, Sheet, Tap
from tutor.drills.chance import new_rng
from tutor.sittings.log import Cause, Marked, Reason
from tutor.ui.limits import in_order, limit_id

PLAIN_TOTAL = 100


class FinishedError(Exception):
    """The try was finished before these taps arrived."""


def begin_try(test: Assignment, trainee: User, examiner: User) -> PracticalResult:
    """The try that is under way, or a new one."""
    script = _script_for(test)
    with transaction.atomic():
        test = lock_assignment(test)
        if unfinished := test.practical_results.filter(user=trainee, finished_at=None).first():
            return unfinished
        if not test.checklist:
            raise RefusedError(_("This test has no checklist. Enter a mark instead."))
        result = _new_result(test, trainee, examiner)
        result.checklist, result.script = test.checklist, script
        # Stacking the deck is no part of the trainee's time.
        result.entries = {CLOCK: Tap(f"{STOPPED if script else RUNNING} 0", 0)}
        result.save()
    return result


@transaction.atomic
def take_taps(result: PracticalResult, taps: Mapping[str, Tap]) -> PracticalResult:
    result = _reread(result)
    sheet = result.sheet.taking(taps)
    if result.finished_at is None:
        result.entries = sheet.entries
        result.save(update_fields=["entries"])
    elif any(result.sheet.value(name) != sheet.value(name) for name in taps if name not in (CLOCK, STEP)):
        raise FinishedError
    return result


@transaction.atomic
def finish_try(result: PracticalResult, examiner: User, at: int) -> PracticalResult:
    """`at` is when the examiner tapped, which may be long before the connection came back."""
    result = _reread(result)
    if result.finished_at is None:
        result.examiner, result.examiner_name = examiner, str(examiner)
        _count(result, result.sheet.stopping_the_clock(at))
        finish_result(result)
    return result


@transaction.atomic
def drop_try(result: PracticalResult) -> None:
    if _reread(result).finished_at:
        raise RefusedError(_("It has been finished meanwhile, so it was not discarded."))
    result.delete()


@transaction.atomic
def enter_mark(test: Assignment, trainee: User, examiner: User, mark: int, note: str = "") -> PracticalResult:
    result = _new_result(lock_assignment(test), trainee, examiner)
    result.right, result.total, result.entries = mark, PLAIN_TOTAL, {NOTE: Tap(note, 0)}
    finish_result(result)
    return result


@transaction.atomic
def correct(result: PracticalResult, by: User, why: str, values: Mapping[str, str], mark: int | None = None) -> None:
    """`values` are those of its sheet, and `mark` is for a plain one. Even a change to a note is logged."""
    result = _reread(result)
    before, earlier = Marked.of(result), result.sheet
    changed = {name: value for name, value in values.items() if value != earlier.value(name)}
    sheet = earlier.taking({name: Tap(value, result.age()) for name, value in changed.items()})
    if mark is None:
        _count(result, sheet)
    else:
        result.right, result.entries = mark, sheet.entries
    result.judge()
    if not changed and Marked.of(result) == before:
        raise RefusedError(_("Nothing was changed."))
    save_result(result, before, Cause(Reason.EDITED, by, why))


@transaction.atomic
def annul(result: PracticalResult, by: User, why: str) -> None:
    """For a mark that went to the wrong trainee."""
    remove_result(_reread(result), Cause(Reason.EDITED, by, why))


def forget_trainee(user: User) -> None:
    """For an account that is being erased. Its marks stay, without what was written about the person."""
    user.practical_results.filter(finished_at=None).delete()
    for result in user.practical_results.all():
        result.entries = result.sheet.without_notes().entries
        result.save(update_fields=["entries"])


def _reread(result: PracticalResult) -> PracticalResult:
    """Under its test's lock, so that it is not judged by a pass mark that is being changed."""
    if present := lock_assignment(result.assignment).practical_results.filter(pk=result.pk).first():
        return present
    raise RefusedError(_("This try has been removed meanwhile."))


def _new_result(test: Assignment, trainee: User, examiner: User) -> PracticalResult:
    if test.is_closed:
        raise RefusedError(_("This test is withdrawn, or its class is archived, so it takes no new marks."))
    return PracticalResult(assignment=test, user=trainee, examiner=examiner, examiner_name=str(examiner))


def _script_for(test: Assignment) -> dict[str, Any]:
    """A game or a limit that the class has given up since is replaced by its first."""
    if test.players is None:
        return {}
    syllabus = test.school_class.syllabus
    game = next((game for game in syllabus.games if game.code == test.game), syllabus.games[0])
    stakes = next((one for one in syllabus.stakes if limit_id(one) == test.limit), in_order(syllabus.stakes)[0])
    rng = new_rng() if test.hand_seed is None else Random(test.hand_seed)
    return ScriptedHand.dealt(rng, syllabus, game, stakes, test.players).stored()


def _count(result: PracticalResult, sheet: Sheet) -> None:
    if left := sum(one.verdict is None for one in sheet.judged):
        text = ngettext("{count} point is not marked yet.", "{count} points are not marked yet.", left)
        raise RefusedError(text.format(count=left))
    if not sheet.tally.total:
        raise RefusedError(_("At least one point must be a pass or a fault."))
    result.entries = sheet.entries
    result.right, result.total, result.starred_faults = sheet.tally

"""One try at a practical test: beginning it, taking the examiner's taps, finishing it, and correcting it afterwards."""

from collections.abc import Mapping
from random import Random
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.accounts.models import User
from tutor.assessment.models import PracticalResult, PracticalTest, best_result
from tutor.assessment.script import ScriptedHand
from tutor.assessment.sheet import CLOCK, NOTE, RUNNING, STEP, STOPPED, Sheet, Tap
from tutor.drills.chance import new_rng
from tutor.sittings.log import NO_MARK, Cause, Marked, Reason, log_change
from tutor.ui.limits import in_order, limit_id

PLAIN_TOTAL = 100


class RefusedError(Exception):
    """Its text is for the examiner."""


class FinishedError(Exception):
    """The try was finished before these taps arrived."""


def begin_try(test: PracticalTest, trainee: User, examiner: User) -> PracticalResult:
    """The try that is under way, or a new one."""
    script = _script_for(test)
    with transaction.atomic():
        test = lock_test(test.pk)
        if unfinished := test.results.filter(user=trainee, finished_at=None).first():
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
        _give_mark(result)
    return result


@transaction.atomic
def drop_try(result: PracticalResult) -> None:
    if _reread(result).finished_at:
        raise RefusedError(_("It has been finished meanwhile, so it was not discarded."))
    result.delete()


@transaction.atomic
def enter_mark(test: PracticalTest, trainee: User, examiner: User, mark: int, note: str = "") -> PracticalResult:
    result = _new_result(lock_test(test.pk), trainee, examiner)
    result.right, result.total, result.entries = mark, PLAIN_TOTAL, {NOTE: Tap(note, 0)}
    _give_mark(result)
    return result


@transaction.atomic
def correct(result: PracticalResult, by: User, why: str, values: Mapping[str, str], mark: int | None = None) -> None:
    """`values` are those of its sheet, and `mark` is for a plain one. Even a change to a note is logged."""
    result = _reread(result)
    before, earlier = result.marked, result.sheet
    changed = {name: value for name, value in values.items() if value != earlier.value(name)}
    sheet = earlier.taking({name: Tap(value, result.age()) for name, value in changed.items()})
    if mark is None:
        _count(result, sheet)
    else:
        result.right, result.entries = mark, sheet.entries
    result.judge_by(result.test.pass_mark)
    if not changed and result.marked == before:
        raise RefusedError(_("Nothing was changed."))
    result.save()
    _log(Cause(Reason.EDITED, by, why), result, before, result.marked)


@transaction.atomic
def annul(result: PracticalResult, by: User, why: str) -> None:
    """For a mark that went to the wrong trainee. The log keeps what it was."""
    result = _reread(result)
    _log(Cause(Reason.EDITED, by, why), result, result.marked, NO_MARK)
    result.delete()


def forget_trainee(user: User) -> None:
    """For an account that is being erased. Its marks stay, without what was written about the person."""
    user.practical_results.filter(finished_at=None).delete()
    for result in user.practical_results.all():
        result.entries = result.sheet.without_notes().entries
        result.save(update_fields=["entries"])


def lock_test(test_id: int) -> PracticalTest:
    """Every write to a test's results takes this lock, so none is judged by a pass mark that is being changed."""
    if test := PracticalTest.objects.select_for_update(no_key=True).filter(pk=test_id).first():
        return test
    raise RefusedError(_("This test has been removed meanwhile."))


def _reread(result: PracticalResult) -> PracticalResult:
    if present := lock_test(result.test_id).results.filter(pk=result.pk).first():
        return present
    raise RefusedError(_("This try has been removed meanwhile."))


def _new_result(test: PracticalTest, trainee: User, examiner: User) -> PracticalResult:
    if not test.takes_new_tries:
        raise RefusedError(_("This test is withdrawn, or its class is archived, so it takes no new marks."))
    return PracticalResult(test=test, user=trainee, examiner=examiner, examiner_name=str(examiner))


def _script_for(test: PracticalTest) -> dict[str, Any]:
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


def _give_mark(result: PracticalResult) -> None:
    """A further try comes after a mark was given, so it is logged."""
    earlier = best_result(result.test.results.filter(user=result.user_id))
    result.finished_at = timezone.now()
    result.judge_by(result.test.pass_mark)
    result.save()
    if earlier:
        best = best_result([earlier, result]) or earlier
        _log(Cause(Reason.TRIED_AGAIN, result.examiner), result, earlier.marked, best.marked)


def _log(cause: Cause, result: PracticalResult, before: Marked, after: Marked) -> None:
    log_change(cause, result.user_id, result.test.school_class, result.test, before, after)

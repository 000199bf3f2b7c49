"""A trainee begins an assignment."""

from collections.abc import Callable
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.box.shifts import open_box, prepare
from tutor.courses.errors import RefusedError
from tutor.courses.exams.actions import note_candidate, seat
from tutor.courses.locks import lock_assignment
from tutor.courses.models import Assignment, WorkKind
from tutor.courses.standings import Standing, standings_of
from tutor.drills.chance import new_rng
from tutor.drills.planned import Planned
from tutor.library.items import digest_of, plan_items
from tutor.library.voided import without_voided
from tutor.practice.audition import box_follows
from tutor.practice.lesson_plan import lesson_plan
from tutor.practice.paper import exam_plan
from tutor.rulebook.lessons import LESSONS
from tutor.sittings.models import Sitting
from tutor.sittings.progress import lock_progress
from tutor.sittings.start import start_sitting


def begin_assignment(
    assignment: Assignment, user: User, spend: Callable[[int], None] = lambda count: None, browser: str = ""
) -> Sitting:
    """The try that is under way, or a new one. `spend` is told how many questions a new one stores.

    A supervised exam is kept to the `browser`, once the caller has checked the room's code.
    """
    if unfinished := _standing_to_start(assignment, user).open_sitting:
        return unfinished
    options = assignment.shift
    prepared = prepare(user, assignment.school_class.syllabus, options, is_graded=True) if options else None
    plan = [] if prepared else _plan(assignment, new_rng())
    if not plan and assignment.withheld_items:
        raise RefusedError(_("Its questions are kept for an exam. You can do it once that exam has closed."))
    if not (prepared or plan):
        raise RefusedError(_("It has no questions left. Tell your instructor."))
    # A hand counts as one question, and the box spends the later ones as it deals them.
    spend(1 if prepared else len(plan))
    with transaction.atomic():
        # Under the locks, it cannot be removed meanwhile, and a double tap cannot use up two tries.
        assignment = lock_assignment(assignment)
        lock_progress([user.pk])
        standing = _standing_to_start(assignment, user)
        if standing.open_sitting:
            return standing.open_sitting
        assignment.another_try_for.remove(user)
        sitting = start_sitting(
            user,
            assignment.sitting_kind,
            plan,
            assignment=assignment,
            is_another_try=standing.has_another_try,
            title=assignment.title,
            title_key=assignment.title_key,
            school_class=assignment.school_class,
            stored_syllabus=assignment.school_class.stored_syllabus,
            lesson=assignment.lesson,
            **(box_follows(assignment.school_class.syllabus) if assignment.ends_in_the_box else {}),
        )
        if prepared:
            open_box(sitting, prepared)
        if assignment.is_exam:
            User.objects.filter(pk=user.pk).update(has_sat_exam=True)
        if assignment.is_supervised:
            note_candidate(sitting)
        if browser:
            seat(sitting, browser)
        return sitting


def _standing_to_start(assignment: Assignment, user: User) -> Standing:
    [standing] = standings_of(user, [assignment])
    if not (standing.unfinished or (standing.may_start and assignment.has_opened)):
        raise RefusedError(why_not_open(assignment))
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
    if assignment.kind == WorkKind.LESSON:
        return lesson_plan(LESSONS[assignment.lesson], school_class.syllabus, rng)
    if assignment.is_mixed_exam:
        return exam_plan(school_class.syllabus, rng)
    items = without_voided(assignment.items, school_class)
    asked = [item for item in items if digest_of(item) not in assignment.withheld_items]
    return list(plan_items(asked, rng, school_class.syllabus))

"""Opening a supervised exam, seating and moving its trainees, and giving them time."""

from collections.abc import Iterable
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.db.models.functions import Least
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.codes import EXAM_CODE, new_code
from tutor.accounts.models import User
from tutor.courses.models import Assignment, Candidate, ExamCode, ExamDevice
from tutor.school.models import Enrolment
from tutor.sittings.finish import close, close_if_overdue, restart_clock
from tutor.sittings.models import Sitting
from tutor.sittings.progress import lock_progress

# A code that nobody took down must not start the exam at home that evening.
_CODE_LASTS = timedelta(hours=1)
_MOST_MINUTES_ADDED = 600


def give_code(assignment: Assignment) -> None:
    """A code that is still good is kept, so a second press does not spoil the one on the board."""
    now = timezone.now()
    fresh = {"code": new_code(EXAM_CODE), "closes_at": now + _CODE_LASTS}
    ExamCode.objects.filter(assignment=assignment, closes_at__lte=now).delete()
    ExamCode.objects.get_or_create(assignment=assignment, defaults=fresh)


def why_no_code(assignment: Assignment) -> str:
    """Empty if a code would let somebody in."""
    if not assignment.has_opened:
        return _("This exam has not opened yet, so a code would let nobody in. Change its opening date first.")
    if not assignment.can_still_be_sat:
        return _("This exam has closed, so a code would let nobody in. Change its due date, or give another try.")
    return ""


def withdraw_code(assignment: Assignment) -> None:
    ExamCode.objects.filter(assignment=assignment).delete()


def current_code_of(assignment_id: int | None) -> ExamCode | None:
    return ExamCode.objects.filter(assignment=assignment_id, closes_at__gt=timezone.now()).first()


def exam_with_code(code: str) -> Assignment | None:
    exam_code = ExamCode.objects.filter(code=code, closes_at__gt=timezone.now()).select_related("assignment").first()
    return exam_code.assignment if exam_code else None


def note_candidate(sitting: Sitting) -> None:
    """As a supervised exam begins, so that no later change to the class's list reaches it."""
    listed = Enrolment.objects.filter(school_class=sitting.school_class_id, user=sitting.user_id).first()
    listed = listed or Enrolment(user=sitting.user)
    Candidate.objects.create(sitting=sitting, name=listed.name_on_record, student_id=listed.student_id)


def seat(sitting: Sitting, browser: str) -> None:
    """In the transaction that starts the sitting."""
    ExamDevice.objects.create(sitting=sitting, browser=browser)


def offer_move(sitting: Sitting) -> None:
    """The exam stays where it is until the code is typed."""
    ExamDevice.objects.filter(sitting=sitting, move_code="").update(move_code=new_code(EXAM_CODE))


def codes_to_reseat(device: ExamDevice) -> list[str]:
    """An exam that was reopened is taken up again in the room, as it was begun."""
    exam_code = current_code_of(device.sitting.assignment_id) if device.sitting.clock_stopped_at else None
    return [code for code in (device.move_code, exam_code.code if exam_code else "") if code]


@transaction.atomic
def reseat(device: ExamDevice, browser: str) -> None:
    """Of two devices that send the code at once, the first gets the exam."""
    ExamDevice.objects.filter(pk=device.pk, browser=device.browser, move_code=device.move_code).update(
        browser=browser,
        move_code="",
        moves=F("moves") + int(browser != device.browser),
        heard_at=timezone.now(),
        sent_at=0,
        away_since=None,
    )
    restart_clock(device.sitting)


@transaction.atomic
def add_time(assignment: Assignment, user_ids: Iterable[int], minutes: int) -> int:
    """To those who are still sitting it, and returns how many they are. Time that has run out stays so."""
    under_way = assignment.sittings.filter(finished_at=None, user__in=list(user_ids))
    lock_progress(set(under_way.values_list("user", flat=True)))
    for sitting in under_way.with_terms():
        close_if_overdue(sitting, timezone.now())
    return under_way.update(minutes_added=Least(F("minutes_added") + minutes, _MOST_MINUTES_ADDED))


@transaction.atomic
def finish_early(sitting: Sitting, by: User) -> None:
    """Nobody is named if the trainee or the clock has just ended it."""
    lock_progress([sitting.user_id])
    close_if_overdue(sitting, timezone.now())
    ExamDevice.objects.filter(sitting=sitting, sitting__finished_at=None).update(ended_by_name=str(by))
    close(sitting)

"""Who is where in a supervised exam, in a number of queries that does not grow with the class. It writes nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from math import ceil

from django.db.models import Count
from django.utils.translation import gettext as _

from tutor.accounts.codes import write_code
from tutor.courses.exams.presence import LEAST_ABSENCE, Absence, absences_until
from tutor.courses.models import Assignment, ExamDevice
from tutor.courses.standings import Standings
from tutor.school.names import distinct_names
from tutor.sittings.kinds.exam import ExamSitting
from tutor.sittings.models import Attempt, Sitting

# A page that is in view reports every 15 seconds.
_SILENCE = timedelta(seconds=50)
_LISTED_MEANWHILE = 2


@dataclass
class Examinee:
    """One trainee at one try. In the room, that is their latest."""

    name: str
    now: datetime
    sitting: Sitting | None = None
    device: ExamDevice | None = None
    answered: int = 0

    @property
    def is_sitting(self) -> bool:
        return self.sitting is not None and self.sitting.finished_at is None

    @property
    def where(self) -> str:
        sitting = self.sitting
        if sitting is None:
            return _("Not begun")
        if sitting.finished_at:
            return _("Out of time") if sitting.ran_out else _("Handed in")
        if sitting.clock_stopped_at:
            return _("Reopened, and waiting for the code")
        if ExamSitting(sitting).is_in_the_box_after(self.answered):
            return _("In the box")
        return _("{answered} of {length} answered").format(answered=self.answered, length=sitting.length)

    @property
    def minutes_left(self) -> int | None:
        deadline = self.sitting.deadline if self.sitting and self.is_sitting else None
        return ceil((deadline - self.now) / timedelta(minutes=1)) if deadline else None

    @property
    def alert(self) -> str:
        device = self.device
        if not (device and self.sitting and self.is_sitting) or self.sitting.clock_stopped_at:
            return ""
        if device.away_since and self.now - device.away_since >= LEAST_ABSENCE:
            return _("Out of view: the screen may have dimmed") if device.was_idle else _("Away from the page")
        return _("No signal from the page") if self.now - device.heard_at > _SILENCE else ""

    @property
    def absences(self) -> list[Absence]:
        if not (self.device and self.sitting):
            return []
        return absences_until(self.device, self.sitting.finished_at or self.now)

    @property
    def absences_to_list(self) -> list[Absence]:
        """Only the latest while they sit it, which keeps the room on one screen."""
        return self.absences[-_LISTED_MEANWHILE:] if self.is_sitting else self.absences

    @property
    def move_code(self) -> str:
        return write_code(self.device.move_code) if self.device and self.is_sitting else ""


def candidates(assignment: Assignment) -> dict[int, str]:
    """The names of those to whom it is given, in order, and then of any who are sitting it but have it no longer."""
    given = assignment.school_class.enrolments.filter(user__is_active=True)
    if not assignment.for_everyone:
        given = given.filter(user__assignments=assignment)
    names = distinct_names(assignment.school_class)
    listed = {user_id: names[user_id] for user_id in given.values_list("user", flat=True)}
    under_way = assignment.sittings.filter(finished_at=None).select_related("user").defer("stored_syllabus")
    return listed | {
        one.user_id: names.get(one.user_id, str(one.user)) for one in under_way if one.user_id not in listed
    }


def places(assignment: Assignment, names: Mapping[int, str], now: datetime) -> list[Examinee]:
    standings = Standings([assignment])
    devices = ExamDevice.objects.filter(sitting__assignment=assignment).in_bulk()
    answers = Attempt.objects.filter(sitting__assignment=assignment, sitting__finished_at=None).exclude(
        answered_at=None
    )
    answered = dict(answers.order_by().values_list("sitting").annotate(Count("pk")))

    def place(user_id: int, name: str) -> Examinee:
        tries = standings.of(assignment, user_id).sittings
        if not tries:
            return Examinee(name, now)
        return Examinee(name, now, tries[-1], devices.get(tries[-1].pk), answered.get(tries[-1].pk, 0))

    return [place(user_id, name) for user_id, name in names.items()]

"""A trainee's assigned work, as their path shows it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.courses.models import Assignment, ExamCode
from tutor.courses.standings import Standing, standings_of
from tutor.school.models import SchoolClass
from tutor.ui.templatetags.figures import due_time

_SOON = _LATELY = timedelta(days=7)


class DueDate(NamedTuple):
    text: str
    tone: str  # a class of its badge


@dataclass(frozen=True)
class AssignedWork:
    standing: Standing
    now: datetime
    is_open_in_the_room: bool  # a supervised exam, while its code lets trainees in

    @property
    def assignment(self) -> Assignment:
        return self.standing.assignment

    @property
    def kind(self) -> str:
        assignment = self.assignment
        if assignment.is_practical:
            return _("Practical test")
        if assignment.is_supervised:
            return _("Supervised exam")
        if assignment.is_recertification:
            return _("Recertification")
        return _("Exam") if assignment.is_exam else _("Homework")

    @property
    def address(self) -> str:
        return reverse("my-practical" if self.assignment.is_practical else "assignment", args=[self.assignment.pk])

    @property
    def is_pending(self) -> bool:
        return not self.standing.is_settled

    @property
    def is_soon(self) -> bool:
        """Work with no date may be done at any time, unless it waits for the instructor."""
        due_at = self.assignment.due_at
        return due_at < self.now + _SOON if due_at else not self._waits_for_the_instructor

    @property
    def can_be_done_now(self) -> bool:
        return self.is_pending and not self._waits_for_the_instructor

    @property
    def was_settled_lately(self) -> bool:
        settled_at = self.standing.finished_at or self.assignment.due_at
        return not self.is_pending and settled_at is not None and settled_at > self.now - _LATELY

    @property
    def due(self) -> DueDate | None:
        due_at, zone = self.assignment.due_at, self.assignment.school_class.zone
        if due_at is None or not self.is_pending:
            return None
        if due_at < self.now:
            return DueDate(_("Was due {time}").format(time=due_time(due_at, zone)), "error")
        local = timezone.localtime(due_at)
        days_left = (local.date() - timezone.localdate(self.now)).days
        # "Today" would mislead a reader whose clock is not the class's.
        if days_left > 1 or local.utcoffset() != due_at.astimezone(zone).utcoffset():
            return DueDate(_("Due {time}").format(time=due_time(due_at, zone)), "" if days_left > 1 else "warning")
        text = _("Due tomorrow at {time}") if days_left else _("Due today at {time}")
        return DueDate(text.format(time=f"{local:%H:%M}"), "warning")

    @property
    def _waits_for_the_instructor(self) -> bool:
        if self.assignment.is_supervised:
            return not (self.is_open_in_the_room or self.standing.unfinished)
        return self.assignment.is_practical


def work_of(user: User | None, now: datetime) -> list[AssignedWork]:
    """In the classes that they attend, the soonest due first."""
    if user is None or user.is_visitor:
        return []
    is_theirs = Q(for_everyone=True) | Q(pk__in=user.assignments.values("pk"))
    practicals = Assignment.objects.practicals().filter(is_theirs, withdrawn=False)
    given = Assignment.objects.filter(
        Q(pk__in=Assignment.objects.given_to(user)) | Q(pk__in=practicals),
        school_class__in=SchoolClass.objects.attended_by(user),
    )
    assignments = list(given.select_related("school_class").order_by(F("due_at").asc(nulls_last=True), "pk"))
    opened = set(ExamCode.objects.filter(assignment__in=assignments, closes_at__gt=now).values_list("pk", flat=True))
    return [AssignedWork(one, now, one.assignment.pk in opened) for one in standings_of(user, assignments)]

"""The one thing that the first page asks a trainee to do next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.accounts.models import User
from tutor.box.advice import level_for
from tutor.box.levels import LEVEL_SETTINGS
from tutor.box.shifts import MINUTES
from tutor.courses.standings import Standing
from tutor.drills.syllabus import Syllabus
from tutor.practice.path import Path, State
from tutor.practice.readiness import Readiness
from tutor.rulebook.lessons import Lesson
from tutor.sittings.kinds import kind_of
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind
from tutor.ui.templatetags.figures import due_time

_DUE_SOON = _LEFT_LATELY = timedelta(days=7)
_SITTINGS_LOOKED_AT = 20
_RULES_FOR_A_REVIEW = 3


class NextStep(NamedTuple):
    kind: str
    title: str
    text: str
    button: str
    address: str
    posts: Mapping[str, object] | None = None  # None for a link


@dataclass(frozen=True)
class Adviser:
    user: User | None
    table: Syllabus
    standings: Sequence[Standing]  # the soonest due first
    path: Path
    readiness: Readiness
    now: datetime

    def next_step(self) -> NextStep:
        return (
            self._against_the_clock()
            or self._homework(dated=True)
            or self._unfinished()
            or self._homework(dated=False)
            or self._review()
            or self._along_the_path()
        )

    def _against_the_clock(self) -> NextStep | None:
        """An exam whose clock is running cannot wait, even for homework."""
        running = [one for one in self._latest if self._is_open(one) and one.terms.is_exam and one.terms.minutes]
        return _going_on(running[0], _("Its clock is running.")) if running else None

    def _homework(self, *, dated: bool) -> NextStep | None:
        for standing in self.standings:
            assignment, due_at = standing.assignment, standing.assignment.due_at
            is_wanted = due_at is not None and due_at < self.now + _DUE_SOON if dated else due_at is None
            if is_wanted and not standing.is_settled:
                text = _("It was due {time}.") if assignment.is_past_due() else _("It is due {time}.")
                return NextStep(
                    _("Homework"),
                    str(assignment),
                    text.format(time=due_time(due_at, assignment.school_class.zone)) if due_at else "",
                    _("Go on") if standing.unfinished else _("Open the homework"),
                    reverse("assignment", args=[assignment.pk]),
                )
        return None

    def _unfinished(self) -> NextStep | None:
        """Only what they began last: one who has moved on to something else is not called back."""
        for sitting in self._latest[:1]:
            has_an_end = kind_of(sitting).has_an_end
            if has_an_end and self._is_open(sitting) and sitting.started_at > self.now - _LEFT_LATELY:
                return _going_on(sitting, _("It is waiting where you left it."))
        return None

    def _review(self) -> NextStep | None:
        """Once a day at most, so that it never keeps them from the path."""
        skills = [self.readiness.record.skill(rule) for rule in self.table.rules]
        due = sum(skill.due <= self.now for skill in skills if skill.attempts)
        if self.user is None or due < _RULES_FOR_A_REVIEW:
            return None
        midnight = timezone.localtime(self.now).replace(hour=0, minute=0, second=0, microsecond=0)
        if self.user.sittings.filter(kind=Kind.ADAPTIVE, finished_at__gte=midnight).exists():
            return None
        text = ngettext("{count} rule is due for review.", "{count} rules are due for review.", due)
        return _practice(_("Review"), _("Keep it fresh"), text.format(count=due))

    def _along_the_path(self) -> NextStep:
        step = self.path.current
        if step and step.state is State.BEGUN:
            return NextStep(
                _("Unfinished"), step.title, _("It is waiting where you left it."), _("Go on"), step.address
            )
        if step and step.lesson:
            return _starting(step.lesson, is_first=not self.path.behind)
        if step and step.level:
            return self._shift()
        if not self.readiness.knows_the_rules:
            return self._closing_gaps()
        if step:
            text = _("A timed exam on your whole syllabus.")
            return NextStep(_("Next step"), step.title, text, _("Sit a mock audition"), step.address)
        return self._shift()

    def _closing_gaps(self) -> NextStep:
        """Practice follows their table, so it cannot close a gap in another game of their syllabus."""
        kind, title, record = _("Next step"), _("Close the gaps"), self.readiness.record
        if all(record.skill(rule).mastered for rule in self.table.rules):
            return NextStep(kind, title, "", _("See how ready you are"), reverse("readiness"))
        return _practice(kind, title, _("Questions on the rules that you have yet to master."))

    def _shift(self) -> NextStep:
        level = level_for(self.user)
        return NextStep(
            _("A shift in the box"),
            _("Level: {level}").format(level=level.label),
            str(LEVEL_SETTINGS[level].summary),
            _("Take the box"),
            reverse("box"),
            {"level": level.value, "minutes": MINUTES[0]},
        )

    @cached_property
    def _latest(self) -> list[Sitting]:
        if self.user is None:
            return []
        # A lesson's hand in the box is gone on with as that lesson.
        theirs = self.user.sittings.filter(shift__lesson_sitting=None)
        return list(theirs.with_terms().order_by("-pk")[:_SITTINGS_LOOKED_AT])

    def _is_open(self, sitting: Sitting) -> bool:
        """Assigned work is so only while its class still asks for it."""
        asked_for = {one.assignment.pk for one in self.standings if not one.is_settled}
        is_theirs_to_do = sitting.assignment_id in (None, *asked_for) and not sitting.terms.is_led
        return is_theirs_to_do and not (sitting.finished_at or sitting.is_overdue(self.now))


def _going_on(sitting: Sitting, text: str) -> NextStep:
    return NextStep(_("Unfinished"), str(sitting), text, _("Go on"), reverse("sitting", args=[sitting.pk]))


def _starting(lesson: Lesson, *, is_first: bool) -> NextStep:
    kind = _("Start here") if is_first else _("Next lesson")
    text = _("Learn to deal stud at the table, ten minutes a day.") if is_first else ""
    return NextStep(
        kind, str(lesson.title), text, _("Start the lesson"), reverse("start-lesson", args=[lesson.slug]), {}
    )


def _practice(kind: str, title: str, text: str) -> NextStep:
    return NextStep(kind, title, text, _("Practise for five minutes"), reverse("start-practice"), {})

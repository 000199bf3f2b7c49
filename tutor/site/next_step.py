"""Where Continue leads: the one thing that the Learn tab asks a trainee to do next."""

from collections.abc import Mapping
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
from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.box.shifts import MINUTES
from tutor.drills.syllabus import Syllabus
from tutor.practice.five_minutes import reviews_due
from tutor.practice.path import Path, PathStep, State, StepKind
from tutor.practice.readiness import readiness_of
from tutor.school.table import my_table
from tutor.site.class_work import AssignedWork, work_of
from tutor.sittings.models import Sitting
from tutor.sittings.models.sittings import SittingQuerySet
from tutor.sittings.terms import Kind

_LEFT_LATELY = timedelta(days=7)
_SITTINGS_LOOKED_AT = 20
_RULES_FOR_A_REVIEW = 3


class NextStep(NamedTuple):
    title: str
    text: str
    address: str
    posts: Mapping[str, object] | None = None  # None for a link
    # What it stands for on the path, if anything.
    step: PathStep | None = None
    work: AssignedWork | None = None


@dataclass(frozen=True)
class Adviser:
    user: User | None
    now: datetime

    @cached_property
    def table(self) -> Syllabus:
        return my_table(self.user)

    @cached_property
    def path(self) -> Path:
        return Path(self.user, self.table, readiness_of(self.user))

    @cached_property
    def work(self) -> list[AssignedWork]:
        return work_of(self.user, self.now)

    def next_step(self) -> NextStep:
        return (
            self._against_the_clock()
            or self._assigned(dated=True)
            or self._unfinished()
            or self._assigned(dated=False)
            or self._review()
            or self._along_the_path()
        )

    def work_on(self, step: PathStep) -> AssignedWork | None:
        """The assignment of that lesson, if they have one to do. Taken by itself, the lesson would earn no mark."""
        pending = (work for work in self.work if work.is_pending and work.assignment.is_lesson)
        return next((work for work in pending if self._lesson(work.assignment.lesson) == step), None)

    def _against_the_clock(self) -> NextStep | None:
        """An exam whose clock is running, or that the instructor has just opened, cannot wait even for homework."""
        for sitting in self._latest:
            if self._is_open(sitting) and sitting.terms.is_exam and sitting.terms.minutes:
                return self._going_on(sitting, _("Its clock is running."))
        return next((self._doing(work) for work in self.work if work.is_open_in_the_room and work.is_pending), None)

    def _assigned(self, *, dated: bool) -> NextStep | None:
        wanted = (work for work in self.work if work.can_be_done_now and work.is_soon)
        return next((self._doing(work) for work in wanted if bool(work.assignment.due_at) == dated), None)

    def _unfinished(self) -> NextStep | None:
        """Only what they began last: one who has moved on to something else is not called back."""
        for sitting in [one for one in self._latest if self._belongs_here(one)][:1]:
            if self._is_open(sitting) and sitting.started_at > self.now - _LEFT_LATELY:
                return self._going_on(sitting, _("Pick up where you left off."))
        return None

    def _review(self) -> NextStep | None:
        """Once a day at most, so that it never keeps them from the path, and not on the day that they begin."""
        if self.user is None:
            return None
        midnight = timezone.localtime(self.now).replace(hour=0, minute=0, second=0, microsecond=0)
        began_earlier = self._theirs.filter(kind__in=[Kind.LESSON, Kind.PLACEMENT], finished_at__lt=midnight).exists()
        if not began_earlier or self._theirs.filter(kind=Kind.ADAPTIVE, finished_at__gte=midnight).exists():
            return None
        due = reviews_due(self.user, self.table, self.now)
        if due < _RULES_FOR_A_REVIEW:
            return None
        text = ngettext("{count} rule is due for review.", "{count} rules are due for review.", due)
        return _practice(_("Keep it fresh"), text.format(count=due))

    def _along_the_path(self) -> NextStep:
        step = self.path.current
        if work := self.work_on(step):
            return self._doing(work)
        starting = NextStep(step.title, step.detail, step.address, {}, step)
        match step.kind:
            case StepKind.LESSON:
                return self._taking_the_lesson(starting)
            case StepKind.CHECKPOINT:
                return starting
            case StepKind.SHIFT:
                return self._shift(step)
            case StepKind.AUDITION | StepKind.GOAL if not self.path.readiness.knows_the_rules:
                return _practice(_("Close the gaps"), _("Five minutes on the rules that you have yet to master."))
            case StepKind.GOAL:
                return self._keeping_in_form(step)
        # Its own page first says what to expect.
        return starting._replace(posts=None)

    def _taking_the_lesson(self, starting: NextStep) -> NextStep:
        step = self.path.current
        if step.state is State.BEGUN:
            own = self._theirs.filter(kind=Kind.LESSON, lesson=step.subject, assignment=None, finished_at=None).first()
            if own:
                return self._going_on(own, _("Pick up where you left off."))
        return starting._replace(address=reverse("start-lesson", args=[step.subject]))

    def _shift(self, step: PathStep) -> NextStep:
        """The path asks for a level only once their dealing has earned it."""
        levels, earned = list(Level), level_for(self.user)
        if levels.index(earned) >= levels.index(Level(step.subject)):
            level = Level(step.subject)
            return _dealing(step.title, str(LEVEL_SETTINGS[level].summary), level)._replace(step=step)
        text = _("Level: {level}. A few clean hands lead to the next.").format(level=earned.label)
        return _dealing(_("Another shift"), text, earned)

    def _keeping_in_form(self, goal: PathStep) -> NextStep:
        if goal.is_behind:
            return _dealing(goal.title, _("A shift a day keeps your hands quick."), Level.AUDITION)._replace(step=goal)
        return _dealing(_("Another shift"), _("A few clean hands at full speed, and you are ready."), Level.AUDITION)

    def _doing(self, work: AssignedWork) -> NextStep:
        text = _("It is open. Your instructor has the code.") if work.is_open_in_the_room else ""
        return NextStep(str(work.assignment), text, work.address, None, self._lesson(work.assignment.lesson), work)

    def _going_on(self, sitting: Sitting, text: str) -> NextStep:
        work = next((one for one in self.work if one.assignment.pk == sitting.assignment_id), None)
        step = self._step_of(sitting)
        title = step.title if step and not work else str(sitting)
        return NextStep(title, text, reverse("sitting", args=[sitting.pk]), None, step, work)

    def _step_of(self, sitting: Sitting) -> PathStep | None:
        match sitting.kind:
            case Kind.LESSON:
                return self._lesson(sitting.lesson)
            case Kind.CHECKPOINT:
                return self.path.find(StepKind.CHECKPOINT, sitting.subject)
            case Kind.PLACEMENT:
                return self.path.find(StepKind.PLACEMENT, "")
        return None

    def _lesson(self, slug: str) -> PathStep | None:
        return self.path.find(StepKind.LESSON, slug)

    def _belongs_here(self, sitting: Sitting) -> bool:
        """Whether Continue could have led to it. What they try on another tab never displaces the path."""
        if sitting.is_assigned or sitting.kind == Kind.PLACEMENT:
            return True
        step = self._step_of(sitting)
        if sitting.kind == Kind.LESSON:
            # One that is still ahead was begun in another game.
            return step is None or step.state is not State.AHEAD
        if sitting.kind == Kind.CHECKPOINT:
            return step == self.path.current
        is_dealing_shifts = self.path.current in self.path.units[-1].steps
        return sitting.kind == Kind.SHIFT and is_dealing_shifts

    @property
    def _theirs(self) -> SittingQuerySet:
        return Sitting.objects.filter(user=self.user).order_by("-pk")

    @cached_property
    def _latest(self) -> list[Sitting]:
        return list(self._theirs.with_terms()[:_SITTINGS_LOOKED_AT]) if self.user else []

    def _is_open(self, sitting: Sitting) -> bool:
        """Assigned work is so only while its class still asks for it."""
        asked_for = {work.assignment.pk for work in self.work if work.is_pending}
        is_theirs_to_do = sitting.assignment_id in (None, *asked_for) and not sitting.terms.is_led
        return is_theirs_to_do and not (sitting.finished_at or sitting.is_overdue(self.now))


def _practice(title: str, text: str) -> NextStep:
    return NextStep(title, text, reverse("start-practice"), {"review": 1})


def _dealing(title: str, text: str, level: Level) -> NextStep:
    return NextStep(title, text, reverse("box"), {"level": level.value, "minutes": MINUTES[0]})

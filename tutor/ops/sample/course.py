"""A plainly labelled sample class, half-way through a simulated course, so that a newcomer can see the instructor's pages."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from tutor.accounts.actions import reset_password
from tutor.accounts.models import Role, User
from tutor.box.levels import Level
from tutor.box.models import Shift
from tutor.box.shifts import ShiftOptions, prepare, start_shift
from tutor.box.simulated import deal_to_the_end
from tutor.courses.actions import begin_assignment
from tutor.courses.models import Assignment, WorkKind
from tutor.courses.plan.days import school_days_after
from tutor.courses.plan.outlines import TEMPLATES, make_plan
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.planned import Origin, Planned
from tutor.drills.room import Room
from tutor.drills.simulated import simulated_answer
from tutor.drills.syllabus import Syllabus
from tutor.library.actions import create_set
from tutor.library.items import Item, Recipe, Scenario, WrittenQuestion
from tutor.library.models import DrillSet
from tutor.mastery.scheduler import next_question
from tutor.mastery.taught import Taught
from tutor.ops.sample.examined import add_graduates, examine_today
from tutor.ops.sample.people import SET_TITLE, USERNAME, sample_class, sample_trainee
from tutor.sittings.answers import Given, fill_in, give_answer
from tutor.sittings.marks import store_marks
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.progress import credit, lock_progress
from tutor.sittings.question_store import store_questions
from tutor.sittings.start import new_attempt, start_sitting
from tutor.sittings.terms import Kind
from tutor.stud.cards import read_cards, seen
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.phh import write_hand
from tutor.stud.stakes import STAKES

_TRAINEES, _A_DAY, _A_DAYS_MINUTES = 12, 14, 10
# Of the plan's ten days, and the days since an idle trainee was last seen.
_DAYS_GONE, _IDLE_DAYS = 4, 3
_OWN_PRACTICE = (12, 9)  # days ago
_DEALERS, _OWN_SHIFTS = (0, 1, 5), (6, 4, 2)
_HELD = ("ace-low", "completion-is-a-raise", "ace-low", "draws-count", "", "small-bets-on-fifth")


class _Pupil(NamedTuple):
    user: User
    holds: list[str]  # misconceptions
    rng: Random
    is_idle: bool
    is_slipping: bool


@transaction.atomic
def add_sample(rng: Random) -> tuple[str, User]:
    """The instructor's password, and one of the trainees."""
    instructor = User.objects.create(username=USERNAME, name="Sample instructor", role=Role.INSTRUCTOR, is_sample=True)
    school_class = sample_class("Sample class (simulated)", instructor)
    drill_set = create_set(instructor, SET_TITLE, _items(), status=DrillSet.Status.READY)
    DrillSet.objects.filter(pk=drill_set.pk).update(is_sample=True)
    assignment = Assignment.objects.create(
        school_class=school_class,
        kind=WorkKind.SET,
        title=drill_set.title,
        stored_items=drill_set.stored_items,
        due_at=timezone.now() + timedelta(3),
    )
    assigned_shift = Assignment.objects.create(
        school_class=school_class,
        kind=WorkKind.SHIFT,
        title="Sample shift: one hand",
        shift_level=Level.SOLO,
        due_at=assignment.due_at,
    )
    make_plan(school_class, TEMPLATES["beginners"], school_days_after(timezone.localdate(), -_DAYS_GONE))
    taught = list(
        school_class.assignments.exclude(opens_at=None)
        .filter(kind__in=[WorkKind.LESSON, WorkKind.SET])
        .order_by("opens_at", "pk")
    )
    # One hand each, and a shorter day, keep the sample quick to make.
    past_shifts = school_class.assignments.filter(kind=WorkKind.SHIFT, due_at__lt=timezone.now())
    past_shifts.update(shift_minutes=0)
    school_class.goals.update(minutes=_A_DAYS_MINUTES)
    examined = []
    for number in range(_TRAINEES):
        trainee = sample_trainee(f"trainee {number + 1:02}", school_class)
        pupil = _Pupil(trainee, [_HELD[number % len(_HELD)]], rng, is_idle=number % 5 == 4, is_slipping=number == 2)
        _practise(pupil)
        _follow_the_plan(pupil, taught)
        if not pupil.is_idle:
            for shift in past_shifts:
                days_ago = (timezone.localdate() - timezone.localdate(shift.due_at)).days
                _deal(begin_assignment(shift, trainee).shift, trainee, rng, days_ago=days_ago)
        if not pupil.is_idle and number % 4 != 3:
            examined.append(trainee)
            for attempt in begin_assignment(assignment, trainee).attempts.order_by("number"):
                answer = simulated_answer(attempt.question.read(), rng, pupil.holds, 0.5 if pupil.is_slipping else 0.15)
                give_answer(attempt, Given(trainee, answer, timezone.now(), rng.randint(4000, 15_000)))
        if number in _DEALERS:
            _deal(begin_assignment(assigned_shift, trainee).shift, trainee, rng, days_ago=0)
    for days_ago in _OWN_SHIFTS:
        prepared = prepare(trainee, Syllabus(), ShiftOptions(Level.SOLO))
        _deal(start_shift(trainee, prepared, Syllabus()), trainee, rng, days_ago=days_ago)
    examine_today(school_class, examined, instructor, rng)
    add_graduates(instructor, rng)
    return reset_password(instructor), trainee


def _open_eights() -> Hand:
    boards = ["8s 8d", "Qh 2c", "Tc Jd"]
    builder = HandBuilder(Random(0), Room(stakes=(STAKES["5/10"],)), len(boards), len(boards))
    for seat, board in enumerate(boards, 1):
        builder.plan_board(seat, [builder.take(card.rank, [card.suit]) for card in seen(read_cards(board))])
    builder.play_to(Street.FOURTH, betting=0)
    return builder.hand


def _items() -> list[Item]:
    return [
        Scenario("The open eights", "legal-bets", write_hand(_open_eights()), hint="Look at the upcards."),
        WrittenQuestion("A sample policy", "Who may change the deck?", ["The floor", "Any player"], 1),
        Recipe(6, drill="first-to-act"),
    ]


def _deal(shift: Shift, trainee: User, rng: Random, *, days_ago: int) -> None:
    """The longer ago, the slower and the more careless."""
    start = timezone.now() - timedelta(days_ago, minutes=10)
    dealt = shift.hands.get()
    dealt.heard_at = start
    deal_to_the_end(dealt, trainee, rng, errs=0.12 + days_ago / 40, delay=1200 + 200 * days_ago)
    Sitting.objects.filter(pk=shift.pk).update(started_at=start, finished_at=dealt.heard_at)


def _practise(pupil: _Pupil) -> None:
    """By themselves, before the course began."""
    progress = lock_progress([pupil.user.pk])[pupil.user.pk]
    taught = Taught.everything(Syllabus())
    for days_ago in _OWN_PRACTICE:
        start = timezone.now() - timedelta(days_ago)
        sitting = start_sitting(pupil.user, Kind.ADAPTIVE, length=_A_DAY, started_at=start, finished_at=start)
        for number in range(1, _A_DAY + 1):
            if chosen := next_question(progress.record, taught, start, pupil.rng):
                [question] = store_questions([Planned(chosen)])
                credit(progress, [_answered(pupil, new_attempt(sitting, number, question, Origin()), start)])


def _follow_the_plan(pupil: _Pupil, work: Sequence[Assignment]) -> None:
    """Each lesson and drill on its own day, without a lesson's hands in the box."""
    progress = lock_progress([pupil.user.pk])[pupil.user.pk]
    for place, assignment in enumerate(work):
        start = (assignment.opens_at or timezone.now()) + timedelta(hours=9, minutes=10 * place)
        if start > timezone.now() - (timedelta(_IDLE_DAYS) if pupil.is_idle else timedelta(hours=1)):
            return
        sitting = begin_assignment(assignment, pupil.user)
        attempts = sitting.attempts.select_related("question").order_by("number")
        credit(progress, [_answered(pupil, attempt, start) for attempt in attempts])
        sitting.started_at, sitting.finished_at = start, start + timedelta(minutes=8)
        sitting.save()
        store_marks([sitting])


def _answered(pupil: _Pupil, attempt: Attempt, start: datetime) -> Attempt:
    """An answer that is dated in the past, which no page can give."""
    at, days_ago = start + timedelta(seconds=30 * attempt.number), (timezone.now() - start).days
    error_rate = 0.5 if pupil.is_slipping and days_ago < _IDLE_DAYS else 0.04 + days_ago / 150
    answer = simulated_answer(attempt.question.read(), pupil.rng, pupil.holds, error_rate)
    fill_in(attempt, Given(pupil.user, answer, at, pupil.rng.randint(3000, 9000) + 300 * days_ago))
    attempt.shown_at = attempt.released_at = at
    attempt.save()
    return attempt

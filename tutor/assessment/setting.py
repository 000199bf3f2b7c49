"""Setting a class's practical tests, and their share of its final mark."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from secrets import randbits
from typing import Any

from django.db import transaction
from django.utils import timezone

from tutor.accounts.models import User
from tutor.assessment.checklist import standard_checklist
from tutor.assessment.marks import final_scores
from tutor.assessment.models import PracticalTest, Weighting, practice_share_of
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Marked, Reason, log_change


def new_hand_seed() -> int:
    return randbits(31)


def usual_checklist(school_class: SchoolClass) -> list[dict[str, Any]]:
    """A school edits its checklist once: a new test takes this class's latest, or else that of its instructors."""
    tests = PracticalTest.objects.exclude(checklist=[]).order_by("-pk")
    theirs = tests.filter(school_class__instructors__in=school_class.instructors.all(), school_class__is_sample=False)
    latest = tests.filter(school_class=school_class).first() or theirs.first()
    return latest.checklist if latest else standard_checklist()


def create_test(school_class: SchoolClass, title: str, **fields: Any) -> PracticalTest:
    if "checklist" not in fields:
        fields["checklist"] = usual_checklist(school_class)
    return PracticalTest.objects.create(school_class=school_class, title=title, **fields)


def copy_test(test: PracticalTest, school_class: SchoolClass, shift: timedelta = timedelta()) -> PracticalTest:
    """Without its results, and with another hand. The date moves on the wall clock, so summer time keeps the hour."""
    return create_test(
        school_class,
        test.title,
        pass_mark=test.pass_mark,
        checklist=test.checklist,
        due_at=test.due_at and timezone.localtime(test.due_at) + shift,
        players=test.players,
        game=test.game,
        limit=test.limit,
        hand_seed=None if test.hand_seed is None else new_hand_seed(),
    )


@transaction.atomic
def change_test(test: PracticalTest, by: User, **fields: Any) -> None:
    """A new checklist or hand is for the tries to come. A new pass mark judges the finished ones again."""
    PracticalTest.objects.filter(pk=test.pk).update(**fields)
    test.refresh_from_db()
    for result in test.results.exclude(finished_at=None).exclude(pass_mark=test.pass_mark):
        before = result.marked
        result.judge_by(test.pass_mark)
        result.save(update_fields=["pass_mark", "passed"])
        if result.passed != before.passed:
            log_change(Cause(Reason.PASS_MARK, by), result.user_id, test.school_class, test, before, result.marked)


@transaction.atomic
def withdraw_test(test: PracticalTest) -> None:
    """One that nobody has begun is deleted."""
    PracticalTest.objects.filter(pk=test.pk).update(withdrawn=True)
    PracticalTest.objects.filter(pk=test.pk, results=None).delete()


@transaction.atomic
def weigh(school_class: SchoolClass, practice_share: int, by: User | None = None) -> None:
    cause = Cause(Reason.WEIGHTS, by, f"{practice_share_of(school_class)}% → {practice_share}%")
    with logging_final_marks(school_class, cause):
        Weighting.objects.update_or_create(school_class=school_class, defaults={"practice_share": practice_share})


@contextmanager
def logging_final_marks(school_class: SchoolClass, cause: Cause) -> Iterator[None]:
    """Logs each that a change moves. Overdue work counts as nought, so what is asked, of whom and by when, all can."""
    with transaction.atomic():
        earlier = final_scores(school_class)
        yield
        for user_id, score in final_scores(school_class).items():
            # A trainee's first mark changes none.
            if (before := earlier.get(user_id)) not in (None, score):
                log_change(cause, user_id, school_class, school_class, Marked(before), Marked(score))


def copy_weighting(original: SchoolClass, copy: SchoolClass) -> None:
    weigh(copy, practice_share_of(original))

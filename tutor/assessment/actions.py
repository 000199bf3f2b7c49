"""Setting a class's practical tests, and their share of its final mark."""

from secrets import randbits
from typing import Any

from django.db import transaction

from tutor.accounts.models import User
from tutor.assessment.checklist import standard_checklist
from tutor.assessment.final_mark_log import change_and_log
from tutor.assessment.marks import anyone_has_begun
from tutor.assessment.models import PracticalTest, Weighting, practice_share_of
from tutor.assessment.tries import lock_test
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Reason, log_change, log_terms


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


def copy_test(test: PracticalTest, school_class: SchoolClass, **fields: Any) -> PracticalTest:
    """Without its results or date, and with another hand."""
    return create_test(
        school_class,
        test.title,
        pass_mark=test.pass_mark,
        checklist=test.checklist,
        players=test.players,
        game=test.game,
        limit=test.limit,
        hand_seed=None if test.hand_seed is None else new_hand_seed(),
        **fields,
    )


@transaction.atomic
def change_test(test: PracticalTest, by: User | None, why: str = "", **fields: Any) -> None:
    """A new checklist or hand is for the tries to come. A new pass mark judges the finished ones again."""
    before = _terms_of(lock_test(test.pk))
    PracticalTest.objects.filter(pk=test.pk).update(**fields)
    test.refresh_from_db()
    if test.results.exists():
        log_terms(test.school_class, test, before, _terms_of(test), by, why)
    for result in test.results.exclude(finished_at=None).exclude(pass_mark=test.pass_mark):
        earlier = result.marked
        result.judge_by(test.pass_mark)
        result.save(update_fields=["pass_mark", "passed"])
        log_change(Cause(Reason.PASS_MARK, by, why), result.user_id, test.school_class, test, earlier, result.marked)


def _terms_of(test: PracticalTest) -> dict[str, Any]:
    terms = {name: getattr(test, name) for name in ("title", "due_at", "pass_mark", "withdrawn", "players")}
    has_hand = test.players is not None
    return terms | {
        "checklist": set(test.points),
        "game": test.game if has_hand else "",
        "limit": test.limit if has_hand else "",
        "same_hand": has_hand and test.hand_seed is not None,
    }


@transaction.atomic
def withdraw_test(test: PracticalTest, by: User | None = None, *, keep: bool = False) -> None:
    """One that nobody has begun is deleted, unless the caller must `keep` it."""
    change_test(test, by, withdrawn=True)
    if not keep:
        PracticalTest.objects.filter(pk=test.pk, results=None).delete()


def restore_test(test: PracticalTest, by: User | None = None) -> None:
    change_test(test, by, withdrawn=False)


def weigh(school_class: SchoolClass, practice_share: int, by: User | None = None, why: str = "") -> None:
    def change() -> None:
        before = {"practice_share": practice_share_of(school_class)}
        Weighting.objects.update_or_create(school_class=school_class, defaults={"practice_share": practice_share})
        if anyone_has_begun(school_class):
            log_terms(school_class, school_class, before, {"practice_share": practice_share}, by, why)

    change_and_log(school_class, Cause(Reason.WEIGHTS, by, why), change)


def copy_weighting(original: SchoolClass, copy: SchoolClass) -> None:
    Weighting.objects.create(school_class=copy, practice_share=practice_share_of(original))

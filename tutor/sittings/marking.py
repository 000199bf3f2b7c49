"""A sitting's mark: worked out from its attempts, stored when it closes, and logged if it changes afterwards."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from copy import copy

from django.utils import timezone

from tutor.sittings.models import Attempt, MarkChange, Sitting
from tutor.sittings.models.sittings import SittingQuerySet
from tutor.sittings.scoring import outcome_of

_MARK_FIELDS = ("right", "total", "box_right", "box_total", "passed", "pass_mark", "topic_minimum", "awaits_marking")


def as_of_now(sittings: SittingQuerySet) -> list[Sitting]:
    """For a page that lists marks. It writes nothing, and shows what `upkeep` is about to store."""
    now, found = timezone.now(), list(sittings.with_terms())
    overdue = [sitting for sitting in found if sitting.is_overdue(now)]
    for sitting in overdue:
        sitting.finished_at = sitting.deadline
    work_out_marks([*overdue, *(sitting for sitting in found if sitting.awaits_marking)])
    return found


def work_out_marks(sittings: Sequence[Sitting], without: Collection[int] = ()) -> None:
    """Fills in each one's mark, as it would be without those attempts, and saves nothing."""
    attempts = defaultdict(list)
    asked = Attempt.objects.filter(sitting__in=sittings).select_related("question").defer("answer", "misconceptions")
    for attempt in asked:
        if attempt.pk not in without:
            attempts[attempt.sitting_id].append(attempt)
    for sitting in sittings:
        terms, theirs = sitting.terms, attempts[sitting.pk]
        if terms.is_race:
            theirs = [attempt for attempt in theirs if attempt.answered_at]
        if terms.is_led:
            theirs = [attempt for attempt in theirs if attempt.released_at]
        outcome = outcome_of(theirs, terms.pass_mark, terms.topic_minimum, sitting.paper_length)
        sitting.right, sitting.total = outcome.overall.right, outcome.overall.total
        if outcome.box:
            sitting.box_right, sitting.box_total = outcome.box.overall.right, outcome.box.overall.total
        sitting.passed = outcome.passed and not sitting.box_is_due
        sitting.pass_mark, sitting.topic_minimum = terms.pass_mark, terms.topic_minimum
        sitting.awaits_marking = False


def store_marks(sittings: Sequence[Sitting]) -> None:
    work_out_marks(sittings)
    for sitting in sittings:
        sitting.save(update_fields=_MARK_FIELDS)


def mark_again(sittings: Sequence[Sitting], reason: MarkChange.Reason) -> None:
    """Under the trainees' locks. A change to work that has a pass mark is logged, and its trainee is told."""
    earlier = [copy(sitting) for sitting in sittings]
    store_marks(sittings)
    MarkChange.objects.bulk_create(
        MarkChange(
            sitting=now,
            reason=reason,
            score_before=before.score,
            score_after=now.score,
            passed_before=before.passed,
            passed_after=now.passed,
        )
        for before, now in zip(earlier, sittings, strict=True)
        if now.pass_mark is not None and (before.score, before.passed) != (now.score, now.passed)
    )

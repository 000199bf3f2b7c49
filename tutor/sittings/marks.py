"""A sitting's mark: worked out from its attempts, stored when it closes, and logged if it changes afterwards."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from django.utils import timezone

from tutor.sittings.kinds import kind_of
from tutor.sittings.log import Cause, Marked, Reason, Scored, log_sitting
from tutor.sittings.minimums import minimums_missed
from tutor.sittings.models import Attempt, MarkingTask, Sitting
from tutor.sittings.models.sittings import SittingQuerySet
from tutor.sittings.pass_rule import is_passed
from tutor.sittings.scores import score_of, weighted_score

ScoredT = TypeVar("ScoredT", bound=Scored)

_MARK_FIELDS = (
    "right",
    "total",
    "box_right",
    "box_total",
    "weighted_right",
    "weighted_total",
    "stored_shortfalls",
    "passed",
    "pass_mark",
    "topic_minimum",
)


def as_of_now(sittings: SittingQuerySet) -> list[Sitting]:
    """For a page that lists marks. It writes nothing, and shows what `upkeep` is about to store."""
    now, found = timezone.now(), list(sittings.with_terms().select_related("marking_task"))
    overdue = [sitting for sitting in found if sitting.is_overdue(now)]
    for sitting in overdue:
        sitting.finished_at = sitting.deadline
    work_out_marks([*overdue, *(sitting for sitting in found if awaits_marking(sitting))])
    return found


def awaits_marking(sitting: Sitting) -> bool:
    """Whether its stored mark is from before a void."""
    return hasattr(sitting, "marking_task")


def work_out_marks(sittings: Sequence[Sitting], without: Collection[int] = ()) -> None:
    """Fills in each one's mark, as it would be without those attempts, and saves nothing."""
    attempts = defaultdict(list)
    asked = Attempt.objects.filter(sitting__in=sittings).select_related("question").defer("misconceptions")
    for attempt in asked:
        if attempt.pk not in without:
            attempts[attempt.sitting_id].append(attempt)
    for sitting in sittings:
        terms = sitting.terms
        sitting.pass_mark, sitting.topic_minimum = terms.pass_mark, terms.topic_minimum
        fill_in_mark(sitting, kind_of(sitting).marked_among(attempts[sitting.pk]))


def fill_in_mark(sitting: Sitting, attempts: Sequence[Attempt]) -> None:
    """Against the pass mark and the topic minimum that it holds."""
    work = kind_of(sitting).work_in(attempts)
    main, box, weighted = score_of(work.main), score_of(work.box), weighted_score(work.dealing)
    sitting.right, sitting.total = main.right, main.total
    sitting.box_right, sitting.box_total = box.right, box.total
    sitting.weighted_right, sitting.weighted_total = weighted.right, weighted.total
    missed = minimums_missed(work, sitting)
    sitting.stored_shortfalls = [one._asdict() for one in missed]
    sitting.passed = is_passed(sitting.parts, sitting.pass_mark, missed)


def store_marks(sittings: Sequence[Sitting]) -> None:
    work_out_marks(sittings)
    for sitting in sittings:
        sitting.save(update_fields=_MARK_FIELDS)


def mark_again(sittings: Sequence[Sitting], cause: Cause) -> None:
    """Under the trainees' locks. A change to work that has a pass mark is logged, and its trainee is told."""
    earlier = [Marked.of(sitting) for sitting in sittings]
    store_marks(sittings)
    for before, now in zip(earlier, sittings, strict=True):
        if now.pass_mark is not None and (before.score, before.passed) != (now.score, now.passed):
            log_sitting(cause, now, before, Marked.of(now))


def mark_after_voids(sittings: SittingQuerySet) -> None:
    """Under the trainees' locks. It must come before any other change, which would be blamed for the void's."""
    for task in MarkingTask.objects.filter(sitting__in=sittings).select_related("voided_by", "sitting__school_class"):
        mark_again([task.sitting], Cause(Reason.VOID, task.voided_by, task.note))
        task.delete()


def best_of(tries: Iterable[ScoredT]) -> ScoredT | None:
    return max(tries, key=lambda one: (bool(one.passed), one.score or 0), default=None)

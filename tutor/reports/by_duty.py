"""How a class did in an assigned shift. Each trainee's best try counts, as it does in the gradebook."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from django.db.models import Count, Max

from tutor.box.figures import Figures, acts_of, figures_of
from tutor.box.mistakes import DealerError
from tutor.box.models import Shift
from tutor.sittings.models import Attempt, Sitting

_ERRORS_LISTED = 10


class CommonError(NamedTuple):
    """All the errors in one duty that broke one rule."""

    example: DealerError
    times: int
    trainees: int


class ClassFigures(NamedTuple):
    clean_hands: int
    hands: int
    right: int
    acts: int
    caught: int
    player_errors: int
    false_alarms: int
    delay: float | None


class ShiftResults(NamedTuple):
    together: ClassFigures
    errors: list[CommonError]


def by_duty(best_tries: Sequence[Sitting]) -> ShiftResults:
    shifts = list(Shift.objects.filter(sitting__in=best_tries))
    return ShiftResults(_together(figures_of(shifts)), _commonest_errors(shifts))


def _together(figures: Sequence[Figures]) -> ClassFigures:
    delays = [delay for one in figures for delay in one.delays]
    return ClassFigures(
        clean_hands=sum(one.clean_hands for one in figures),
        hands=sum(one.hands for one in figures),
        right=sum(one.right for one in figures),
        acts=sum(one.acts for one in figures),
        caught=sum(one.caught for one in figures),
        player_errors=sum(one.player_errors for one in figures),
        false_alarms=sum(one.false_alarms for one in figures),
        delay=median(delays) if delays else None,
    )


def _commonest_errors(shifts: Sequence[Shift]) -> list[CommonError]:
    """Those that the most trainees made come first."""
    kinds = acts_of(shifts).filter(right=False).values("question__content__detail__duty", "question__content__rule")
    counted = kinds.annotate(example=Max("pk"), times=Count("pk"), trainees=Count("user", distinct=True))
    groups = list(counted.order_by("-trainees", "-times", "example")[:_ERRORS_LISTED])
    examples = Attempt.objects.select_related("question").in_bulk([group["example"] for group in groups])
    return [CommonError(DealerError(examples[group["example"]]), group["times"], group["trainees"]) for group in groups]

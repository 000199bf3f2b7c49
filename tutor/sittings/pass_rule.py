"""Work is passed if every part of it is finished and reaches the pass mark, and it misses no other minimum."""

from collections.abc import Iterable, Sequence

from tutor.sittings.parts import Part
from tutor.sittings.shortfalls import Requirement, Shortfall


def shortfalls_of(parts: Sequence[Part], pass_mark: int, also_missed: Iterable[Shortfall] = ()) -> list[Shortfall]:
    """All that keeps the work from passing. The pass mark is in per cent."""
    missed = []
    for part in parts:
        if not part.is_finished:
            missed.append(Shortfall(Requirement.FINISHED))
        elif part.score is not None and 100 * part.score < pass_mark:
            missed.append(Shortfall(part.requirement))
    return [*missed, *also_missed]


def is_passed(parts: Sequence[Part], pass_mark: int | None, also_missed: Iterable[Shortfall] = ()) -> bool | None:
    """None if it has no pass mark, or was finished with nothing left to mark."""
    if pass_mark is None or (parts[0].score is None and all(part.is_finished for part in parts)):
        return None
    return not shortfalls_of(parts, pass_mark, also_missed)

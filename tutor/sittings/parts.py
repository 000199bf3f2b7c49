"""A mark is made of parts. Most work has one; an exam that ends in the box has its questions and its dealing."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from tutor.sittings.shortfalls import Requirement


class Part(NamedTuple):
    score: Fraction | None  # from 0 to 1, or None if nothing in it counts
    weight: int = 100  # its share of the mark, in per cent
    requirement: Requirement = Requirement.MARK  # what is missed if its score is below the pass mark
    is_finished: bool = True


def share_right(right: int, total: int) -> Fraction | None:
    return Fraction(right, total) if total else None


def mark_of(parts: Sequence[Part]) -> Fraction | None:
    """There is none without the first part. A later one earns nothing if unfinished, and drops out if it is empty."""
    first, *later = parts
    if first.score is None or not first.is_finished:
        return None
    later = [part for part in later if part.score is not None or not part.is_finished]
    if not later:
        return first.score
    earned = sum(part.weight * part.score for part in later if part.score and part.is_finished)
    return (first.weight * first.score + earned) / (first.weight + sum(part.weight for part in later))

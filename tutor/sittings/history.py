"""Which lessons a trainee has behind them. A lesson counts for the game and the house rules that it was taken with.

At another table only the steps that differ are left, and a lesson that has none is done there too.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from tutor.accounts.models import User
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS, Lesson, LessonStep, lessons_in
from tutor.sittings.placement import Placed, placed_by
from tutor.sittings.terms import Kind

# By slug, the tables at which a lesson was taken.
Taken = dict[str, set[Syllabus]]


def lessons_done(user: User | None, table: Syllabus) -> set[str]:
    """Those that they have finished, with no step left at this table."""
    return _with_nothing_left(_finished(user), table)


def lessons_behind(user: User | None, table: Syllabus) -> set[str]:
    """Those that they have finished, or that a placement check let them leave out."""
    return _with_nothing_left(lessons_taken(user), table)


def lessons_left(user: User | None, syllabus: Syllabus) -> list[Lesson]:
    behind = lessons_behind(user, syllabus)
    return [lesson for lesson in lessons_in(syllabus) if lesson.slug not in behind]


def lessons_placed(user: User | None, table: Syllabus) -> dict[str, Placed]:
    """Those that placement checks let them leave out at this table, and why."""
    places = _places(user)
    taken: Taken = defaultdict(set)
    for slug, there, _how in places:
        taken[slug].add(there)
    left_out = _with_nothing_left(taken, table)
    return {slug: how for slug, _there, how in places if slug in left_out}


def steps_left(user: User | None, table: Syllabus) -> dict[str, list[LessonStep]]:
    """For every lesson, by slug: all its steps, those that differ from where it was taken, or none."""
    taken = lessons_taken(user)
    return {slug: lesson.steps_new_at(table, taken[slug]) for slug, lesson in LESSONS.items()}


def _with_nothing_left(taken: Taken, table: Syllabus) -> set[str]:
    return {slug for slug, tables in taken.items() if not LESSONS[slug].steps_new_at(table, tables)}


def _finished(user: User | None) -> Taken:
    taken: Taken = defaultdict(set)
    if user is None:
        return taken
    finished = user.sittings.filter(kind=Kind.LESSON, finished_at__isnull=False, ran_out=False)
    for lesson, split_off, stored in finished.values_list("lesson", "split_lessons", "stored_syllabus"):
        for slug in LESSONS.keys() & {lesson, *split_off}:
            taken[slug].add(_table_of(stored))
    return taken


def lessons_taken(user: User | None) -> Taken:
    """Where each was finished, or left out after a placement check."""
    taken = _finished(user)
    for slug, there, _how in _places(user):
        taken[slug].add(there)
    return taken


def _places(user: User | None) -> list[tuple[str, Syllabus, Placed]]:
    if user is None:
        return []
    checks = user.sittings.filter(kind=Kind.PLACEMENT).exclude(finished_at=None).order_by("pk")
    return [
        (slug, _table_of(stored), how)
        for pk, stored in checks.values_list("pk", "stored_syllabus")
        for slug, how in placed_by(checks.filter(pk=pk)).items()
        if slug in LESSONS
    ]


def _table_of(stored: Mapping[str, Any]) -> Syllabus:
    """Only its games and house rules, since nothing else changes what a lesson says."""
    return Syllabus.from_stored({part: stored[part] for part in ("games", "house") if part in stored})

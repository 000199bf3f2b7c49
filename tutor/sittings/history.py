"""Which lessons a trainee has behind them. A lesson counts for the game that it was taken in.

In another game only the steps that differ are left, and a lesson that has none is done there too.
"""

from collections import defaultdict

from tutor.accounts.models import User
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS, Lesson, LessonStep, lessons_in
from tutor.sittings.placement import Placed, placed_by
from tutor.sittings.terms import Kind
from tutor.stud.games import Game

# By slug, the games in which a lesson was taken.
Taken = dict[str, set[Game]]


def lessons_done(user: User | None, table: Syllabus) -> set[str]:
    """Those that they have finished, with no step left for this table's game."""
    return _with_nothing_left(_finished(user), table)


def lessons_behind(user: User | None, table: Syllabus) -> set[str]:
    """Those that they have finished, or that a placement check let them leave out."""
    return _with_nothing_left(_finished_or_placed(user), table)


def lessons_left(user: User | None, syllabus: Syllabus) -> list[Lesson]:
    behind = lessons_behind(user, syllabus)
    return [lesson for lesson in lessons_in(syllabus) if lesson.slug not in behind]


def lessons_placed(user: User | None, table: Syllabus) -> dict[str, Placed]:
    """Those that placement checks let them leave out at this table, and why."""
    places = _places(user)
    taken: Taken = defaultdict(set)
    for slug, game, _how in places:
        taken[slug].add(game)
    left_out = _with_nothing_left(taken, table)
    return {slug: how for slug, _game, how in places if slug in left_out}


def steps_left(user: User | None, table: Syllabus) -> dict[str, list[LessonStep]]:
    """For every lesson, by slug: all its steps, those that differ from a game that it was taken in, or none."""
    taken = _finished_or_placed(user)
    return {slug: lesson.steps_new_at(table, taken[slug]) for slug, lesson in LESSONS.items()}


def _with_nothing_left(taken: Taken, table: Syllabus) -> set[str]:
    return {slug for slug, games in taken.items() if not LESSONS[slug].steps_new_at(table, games)}


def _finished(user: User | None) -> Taken:
    taken: Taken = defaultdict(set)
    if user is None:
        return taken
    finished = user.sittings.filter(kind=Kind.LESSON, finished_at__isnull=False, ran_out=False)
    for lesson, split_off, games in finished.values_list("lesson", "split_lessons", "stored_syllabus__games"):
        for slug in LESSONS.keys() & {lesson, *split_off}:
            taken[slug].add(_game_of(slug, games))
    return taken


def _finished_or_placed(user: User | None) -> Taken:
    taken = _finished(user)
    for slug, game, _how in _places(user):
        taken[slug].add(game)
    return taken


def _places(user: User | None) -> list[tuple[str, Game, Placed]]:
    if user is None:
        return []
    checks = user.sittings.filter(kind=Kind.PLACEMENT).exclude(finished_at=None).order_by("pk")
    return [
        (slug, _game_of(slug, games), how)
        for pk, games in checks.values_list("pk", "stored_syllabus__games")
        for slug, how in placed_by(checks.filter(pk=pk)).items()
        if slug in LESSONS
    ]


def _game_of(slug: str, stored_games: list[str] | None) -> Game:
    return LESSONS[slug].game_at(Syllabus.from_stored({"games": stored_games or ()}))

"""What a trainee has done so far, as the pages that offer something new ask it."""

from tutor.accounts.models import User
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import Lesson, lessons_in
from tutor.sittings.placement import lessons_placed
from tutor.sittings.terms import Kind


def lessons_done(user: User | None) -> set[str]:
    if user is None:
        return set()
    finished = user.sittings.filter(kind=Kind.LESSON, finished_at__isnull=False, ran_out=False)
    return set(finished.values_list("lesson", flat=True).distinct())


def lessons_behind(user: User | None) -> set[str]:
    """Those that they have finished, or that a placement check let them leave out."""
    return lessons_done(user) | set(lessons_placed(user))


def lessons_left(user: User | None, syllabus: Syllabus) -> list[Lesson]:
    behind = lessons_behind(user)
    return [lesson for lesson in lessons_in(syllabus) if lesson.slug not in behind]

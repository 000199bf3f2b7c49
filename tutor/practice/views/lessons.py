"""A lesson's first page and its last."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone

from tutor.accounts.access import Request, known_user
from tutor.drills.words.rules import rule_title
from tutor.practice.goal import run_of_days
from tutor.practice.latest import lessons_begun
from tutor.rulebook.lessons import LESSONS, units_in
from tutor.rulebook.reader import reader_of
from tutor.rulebook.views.lesson import start_address
from tutor.school.table import my_table
from tutor.sittings.history import lessons_behind, lessons_done, steps_left
from tutor.sittings.models import Sitting
from tutor.sittings.points import points_of
from tutor.sittings.result import result_of
from tutor.ui.pages import page


def lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in LESSONS:
        raise Http404
    user, reader, lesson = known_user(request), reader_of(request), LESSONS[slug]
    steps, is_assigned = lesson.steps_at(reader.syllabus), "assignment" in request.GET
    left = steps if is_assigned else steps_left(user, reader.syllabus)[slug]
    # A rule that takes several steps is listed once, and leads to the first of them.
    rules = [step.rule for step in steps]
    begun = None if is_assigned else lessons_begun(user).get(slug)
    context = {
        "reader": reader,
        "lesson": lesson,
        "count": len(left or steps),
        "is_only_what_differs": 0 < len(left) < len(steps),
        "contents": [
            (rule_title(rule), reverse("lesson", args=[slug, rules.index(rule) + 1], query=request.GET))
            for rule in dict.fromkeys(rules)
        ],
        "start_url": start_address(request, lesson),
        "is_done": slug in lessons_done(user, reader.syllabus),
        "begun": begun,
        "points": begun and points_of(begun),
        "table_has_changed": begun and not begun.is_assigned and begun.syllabus != my_table(user),
    }
    return page(request, "practice/lesson.html", context)


def end_page(request: Request, sitting: Sitting) -> HttpResponse | None:
    """What they can now do, and how far that has brought them. None if the lesson was cut short."""
    points = points_of(sitting)
    if sitting.ran_out or points.right < points.total:
        return None
    lesson, table = LESSONS[sitting.lesson], sitting.syllabus
    today = timezone.localdate(timezone=request.user.zone)
    unit = next((unit for unit in units_in(table) if any(one.slug == lesson.slug for one in unit.lessons)), None)
    behind = lessons_behind(request.user, table)
    context = {
        "sitting": sitting,
        "result": result_of(sitting),
        "lesson": lesson,
        "unit": unit,
        "done_in_unit": sum(one.slug in behind for one in unit.lessons) if unit else 0,
        "days": run_of_days(request.user, today),
    }
    return page(request, "practice/lesson_end.html", context)

"""A lesson, a screen at a time."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from tutor.rulebook.charts import CHARTS
from tutor.rulebook.differences import cases_of
from tutor.rulebook.lessons import LESSONS, Screen
from tutor.rulebook.reader import Reader, reader_of
from tutor.stud.games import Game
from tutor.ui.citations import cite
from tutor.ui.forms import whole_number
from tutor.ui.pages import page
from tutor.ui.stage import answered_stage, still_stage


def lesson(request: HttpRequest, slug: str, number: int = 1) -> HttpResponse:
    if slug not in LESSONS or not 1 <= number <= len(LESSONS[slug].screens):
        raise Http404
    lesson, reader = LESSONS[slug], reader_of(request)
    assignment = whole_number(request.GET.get("assignment", ""), 18)

    def screen_url(other: int) -> str:
        return reverse("lesson", args=[slug, other], query=request.GET) if 1 <= other <= len(lesson.screens) else ""

    context = {
        "reader": reader,
        "lesson": lesson,
        "number": number,
        "back_url": screen_url(number - 1),
        "next_url": screen_url(number + 1),
        "questions_url": reverse("assignment", args=[assignment])
        if assignment
        else reverse("start-lesson", args=[slug]),
    }
    return page(request, "rulebook/lesson.html", context | _screen(lesson.screens[number - 1], reader))


def _screen(screen: Screen, reader: Reader) -> dict[str, object]:
    syllabus = reader.syllabus
    example = screen.example(syllabus) if screen.example else None
    caveat = reader.caveat(example) if example else ""
    if screen.chart == "ranking" and Game.RAZZ in syllabus.games:
        caveat = _("These are the high hands. In Razz the lowest hand wins, and straights and flushes do not count.")
    # The example answers one of the rule's cases, which is therefore not listed as well.
    answered = example.situation.detail.get("mishap") if example and not caveat else None
    cases = [case for rule in screen.rules for case in cases_of(rule, syllabus.house)]
    return {
        "screen": screen,
        "stage": example and (answered_stage(example) if screen.asks else still_stage(example)),
        "caveat": caveat,
        "rules": [cite(rule, syllabus.house) for rule in screen.rules],
        "cases": [case for case in cases if case.mishap not in (None, answered)],
        "chart": screen.chart and f"rulebook/charts/{screen.chart}.html",
        "rows": screen.chart and CHARTS[screen.chart](syllabus),
    }

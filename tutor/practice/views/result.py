"""The end of a sitting."""

from itertools import dropwhile
from typing import NamedTuple

from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_htmx.http import push_url

from tutor.accounts.access import Request, signed_in
from tutor.practice.round_summary import summary_of_round
from tutor.practice.views.lessons import about_the_end
from tutor.practice.views.placement import placement_result
from tutor.rulebook.lessons import Lesson, lessons_in
from tutor.school.table import table_name
from tutor.sittings.history import lessons_behind, personal_best
from tutor.sittings.models import Sitting
from tutor.sittings.result import result_of
from tutor.sittings.terms import Kind
from tutor.ui.pages import as_download, page


class Again(NamedTuple):
    label: object
    route: str


_AGAIN = {
    Kind.ADAPTIVE: Again(_("Five more minutes"), "start-practice"),
    Kind.REAL: Again(_("Another round"), "start-real"),
    Kind.SPEED: Again(_("Run again"), "speed"),
}


def result_page(request: Request, sitting: Sitting) -> HttpResponse:
    if sitting.terms.is_placement:
        return placement_result(request, sitting)
    result, terms = result_of(sitting), sitting.terms
    context = {
        "sitting": sitting,
        "result": result,
        "table_name": table_name(sitting.syllabus) if terms.is_exam or terms.is_race else "",
        "best": personal_best(request.user) if terms.is_race else None,
        "shows_keys": sitting.shows_keys,
        "next_lesson": _lesson_after(sitting),
        "ending": summary_of_round(result) if sitting.kind == Kind.DRILL and result.attempts else None,
        "again": _AGAIN.get(Kind(sitting.kind)),
        "missed_any": result.overall.right < result.overall.total,
        **(about_the_end(sitting) if terms.is_lesson else {}),
    }
    return push_url(page(request, "practice/result.html", context), reverse("sitting", args=[sitting.pk]))


@signed_in
def phh(request: Request, sitting_id: int) -> HttpResponseBase:
    sitting = get_object_or_404(request.user.sittings, pk=sitting_id)
    if not (sitting.finished_at and sitting.whole_hand):
        raise Http404
    response = HttpResponse(sitting.whole_hand.phh, content_type="application/toml; charset=utf-8")
    return as_download(response, f"hand-{sitting.pk}.phh")


def _lesson_after(sitting: Sitting) -> Lesson | None:
    if not sitting.lesson:
        return None
    behind = lessons_behind(sitting.user)
    onward = dropwhile(lambda lesson: lesson.slug != sitting.lesson, lessons_in(sitting.syllabus))
    return next((lesson for lesson in onward if lesson.slug not in {*behind, sitting.lesson}), None)

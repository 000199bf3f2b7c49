"""The result of a placement check."""

from django.http import HttpResponse
from django.urls import reverse
from django_htmx.http import push_url

from tutor.accounts.access import Request
from tutor.rulebook.lessons import LESSONS
from tutor.school.table import my_table
from tutor.sittings.history import lessons_left
from tutor.sittings.models import Sitting
from tutor.sittings.placement import placed_by
from tutor.sittings.result import result_of
from tutor.ui.pages import page


def placement_result(request: Request, check: Sitting) -> HttpResponse:
    placed = placed_by(Sitting.objects.filter(pk=check.pk))
    context = {
        "result": result_of(check),
        "placed": [(lesson, placed[slug]) for slug, lesson in LESSONS.items() if slug in placed],
        "lessons_left": lessons_left(request.user, my_table(request.user)),
    }
    return push_url(page(request, "practice/placed.html", context), reverse("sitting", args=[check.pk]))

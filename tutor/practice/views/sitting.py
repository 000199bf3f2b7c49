"""Answering a sitting's questions, and its result."""

from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any

from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, signed_in
from tutor.accounts.throttle import spend_questions
from tutor.drills.generate import NotAskedError
from tutor.drills.typed import UnclearError
from tutor.drills.words.house import house_name
from tutor.drills.words.table import GAMES
from tutor.practice.sources import deal_next
from tutor.rulebook.lessons import lessons_in
from tutor.sittings import actions
from tutor.sittings.models import Attempt, Kind, Sitting, attempt_of, personal_best
from tutor.sittings.scoring import outcome_of
from tutor.ui.answering import read_answer
from tutor.ui.forms import whole_number
from tutor.ui.pages import as_download, is_fragment, notice, page
from tutor.ui.stage import Stage, answered_stage, open_stage

# A due date that is days away needs no countdown.
_CLOCK_FROM = timedelta(hours=5)
# A template is slow to find that a name is missing, and this page is rendered for every answer.
_OPTIONAL = ("verdicts", "milliseconds_left", "extra", "counter", "no_rule")


def _own_sitting(request: Request, sitting_id: int) -> Sitting:
    sitting = get_object_or_404(request.user.sittings, pk=sitting_id)
    if sitting.is_overdue(request.arrived_at):
        actions.finish(sitting)
    return sitting


@signed_in
def resume(request: Request, sitting_id: int) -> HttpResponse:
    return _onward(request, _own_sitting(request, sitting_id))


def _onward(request: Request, sitting: Sitting) -> HttpResponse:
    """The open question, dealt now if need be, or the result."""
    if sitting.finished_at:
        return _result(request, sitting)
    attempt = actions.open_attempt(sitting)
    if attempt is None:
        spend_questions(request, request.user, 1)
        try:
            attempt = actions.issue_next(sitting, deal_next)
        except NotAskedError:
            return notice(
                request,
                _("There is nothing to ask"),
                _("None of the imported hands shows the cards that a question needs."),
                200,
            )
    address = reverse("question", args=[sitting.pk, attempt.number])
    if not is_fragment(request):
        return redirect(address)
    response = _show(request, attempt)
    response["HX-Push-Url"] = address
    return response


@signed_in
def question(request: Request, sitting_id: int, number: int) -> HttpResponse:
    attempt = attempt_of(request.user, sitting_id, number)
    if attempt is None:
        raise Http404
    sitting = attempt.sitting
    if sitting.is_overdue(request.arrived_at):
        return redirect("sitting", sitting_id)
    is_open = attempt.answered_at is None and sitting.finished_at is None
    if is_open and attempt.shown_at is None and actions.open_attempt(sitting) != attempt:
        # A later question of a whole hand would give this one's answer away.
        return redirect("sitting", sitting_id)
    if is_open and request.method == "POST":
        try:
            answer = read_answer(attempt.question, request.POST)
        except UnclearError as error:
            return _page(request, attempt, open_stage(attempt.question, request.POST, str(error)))
        attempt = actions.give_answer(attempt, answer, request.arrived_at, _time_taken(request, attempt), request.user)
    if request.method == "POST" and sitting.kind in (Kind.EXAM, Kind.SPEED):
        return _onward(request, attempt.sitting) if is_fragment(request) else redirect("sitting", sitting_id)
    if request.method == "POST" and not is_fragment(request):
        return redirect(request.path)
    return (
        redirect("sitting", sitting_id)
        if (attempt.answered_at or attempt.sitting.finished_at) and sitting.withholds_keys
        else _show(request, attempt)
    )


@signed_in
@require_POST
def hand_in(request: Request, sitting_id: int) -> HttpResponse:
    sitting = _own_sitting(request, sitting_id)
    if sitting.kind == Kind.EXAM:
        actions.finish(sitting)
    return redirect("sitting", sitting_id)


@signed_in
def phh(request: Request, sitting_id: int) -> HttpResponseBase:
    sitting = _own_sitting(request, sitting_id)
    if not (sitting.finished_at and sitting.phh):
        raise Http404
    return as_download(
        HttpResponse(sitting.phh, content_type="application/toml; charset=utf-8"), f"hand-{sitting.pk}.phh"
    )


def result_context(sitting: Sitting) -> dict[str, Any]:
    attempts = list(sitting.attempts.order_by("number"))
    listed = [one for one in attempts if one.answered_at or sitting.kind != Kind.SPEED]
    return {"sitting": sitting, "attempts": listed, "outcome": outcome_of(sitting, attempts)}


def _result(request: Request, sitting: Sitting) -> HttpResponse:
    syllabus = sitting.syllabus
    context = result_context(sitting) | {
        "house": house_name(syllabus.house),
        "games": [GAMES[game] for game in syllabus.games],
    }
    if sitting.kind == Kind.SPEED:
        context["best"] = personal_best(request.user)
    if sitting.kind == Kind.LESSON:
        course = lessons_in(syllabus)
        context["next_lesson"] = next((after for one, after in pairwise(course) if one.slug == sitting.lesson), None)
    response = page(request, "practice/result.html", context)
    response["HX-Push-Url"] = reverse("sitting", args=[sitting.pk])
    return response


def _show(request: Request, attempt: Attempt) -> HttpResponse:
    if attempt.answered_at or attempt.sitting.finished_at:
        return _page(request, attempt, answered_stage(attempt.question, attempt.answer))
    if attempt.shown_at is None:
        Attempt.objects.filter(pk=attempt.pk, shown_at=None).update(shown_at=timezone.now())
    return _page(request, attempt, open_stage(attempt.question))


def _page(request: Request, attempt: Attempt, stage: Stage) -> HttpResponse:
    sitting = attempt.sitting
    context: dict[str, Any] = dict.fromkeys(_OPTIONAL) | {"attempt": attempt, "sitting": sitting, "stage": stage}
    context["next"] = context["resume"] = reverse("sitting", args=[sitting.pk])
    if sitting.finished_at and attempt.number < (sitting.length or 0):
        context["next"] = reverse("question", args=[sitting.pk, attempt.number + 1])
    if sitting.deadline and not sitting.finished_at and sitting.deadline - timezone.now() < _CLOCK_FROM:
        context["milliseconds_left"] = max(0, _milliseconds(timezone.now(), sitting.deadline))
    if sitting.kind == Kind.SPEED and not stage.feedback:
        context["verdicts"] = list(
            sitting.attempts.filter(answered_at__isnull=False).order_by("-number").values_list("right", flat=True)
        )
        context["right_so_far"] = sum(context["verdicts"])
    if stage.feedback and (sitting.finished_at or not stage.feedback.right):
        context["extra"] = "practice/after.html"
        context["may_dispute"] = not request.user.is_visitor and request.user.enrolments.exists()
    return page(request, "practice/question.html", context)


def _time_taken(request: Request, attempt: Attempt) -> int:
    """The browser knows how long the question was in view. It is believed, up to the time that really passed."""
    passed = _milliseconds(attempt.shown_at or request.arrived_at, request.arrived_at)
    visible = whole_number(request.POST.get("visible", ""), 11)
    return passed if visible is None else min(visible, passed)


def _milliseconds(start: datetime, end: datetime) -> int:
    return round((end - start).total_seconds() * 1000)

"""What a lesson adds to its questions: their words, the slides before them, and help after two misses."""

from dataclasses import replace
from random import Random
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from tutor.accounts.access import Request, signed_in
from tutor.accounts.throttle import spend_questions
from tutor.drills.chance import new_rng
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.lesson import Slide
from tutor.rulebook.rule_step import step_on_its_rule
from tutor.rulebook.slides import draw_slide
from tutor.rulebook.step_text import StepText, text_of_step
from tutor.sittings.finish import close_if_overdue
from tutor.sittings.kinds.lesson import deal_again, deal_like
from tutor.sittings.models import Attempt, Exclusion, Sitting
from tutor.sittings.points import MISSES_BEFORE_HELP, misses_on, points_of, step_due
from tutor.sittings.start import open_attempt
from tutor.sittings.terms import Kind
from tutor.ui.pages import is_fragment, page
from tutor.ui.stage import answered_stage


def lead_in_page(request: Request, attempt: Attempt) -> HttpResponse | None:
    """The worked example or the first slide that comes before its question, if it has either."""
    if _needs_help(attempt):
        address, draw = _example_address(attempt), _example_page
    elif _slides_of(attempt):
        address, draw = _slide_address(attempt, 1), _slide_page
    else:
        return None
    return push_url(draw(request, attempt), address) if is_fragment(request) else redirect(address)


@signed_in
def slide(request: Request, sitting_id: int, number: int, place: int) -> HttpResponse:
    attempt = _own_attempt(request, sitting_id, number)
    is_due = not attempt.sitting.finished_at and open_attempt(attempt.sitting) == attempt
    if not (is_due and 1 <= place <= len(_slides_of(attempt))):
        return redirect("sitting", sitting_id)
    return _slide_page(request, attempt, place)


@signed_in
def example(request: Request, sitting_id: int, number: int) -> HttpResponse:
    attempt = _own_attempt(request, sitting_id, number)
    if attempt.sitting.finished_at or not attempt.is_open or not _needs_help(attempt):
        return redirect("sitting", sitting_id)
    return _example_page(request, attempt)


@signed_in
@require_POST
def try_again(request: Request, sitting_id: int, number: int) -> HttpResponse:
    """Deals a miss again now, and not at the lesson's end."""
    attempt = _own_attempt(request, sitting_id, number)
    sitting = attempt.sitting
    if not sitting.finished_at:
        for missed in points_of(sitting).missed:
            if missed.point == attempt.point:
                spend_questions(request, request.user, 1)
                deal_again(missed, new_rng())
    again = next((one for one in points_of(sitting).waiting if one.point == attempt.point and one.excluded), None)
    if again is None:
        return redirect("sitting", sitting.pk)
    # A question out of its turn opens only once it counts as shown.
    sitting.attempts.filter(pk=again.pk, shown_at=None).update(shown_at=timezone.now())
    return redirect(_example_address(again) if _needs_help(again) else _question_address(again))


def about_the_step(attempt: Attempt) -> dict[str, Any]:
    sitting = attempt.sitting
    return {
        # Once it is answered, the feedback takes the words' place.
        "teaching": _teaching(attempt) if attempt.is_open else None,
        "progress": _progress(attempt, len(_slides_of(attempt))),
        "is_in_lesson": not sitting.finished_at,
    }


def _teaching(attempt: Attempt) -> StepText | None:
    """No words are shown more than twice: first the step's own, and then its easier ones."""
    question, misses = attempt.question.read(), len(misses_on(attempt))
    step = step_due(attempt) or step_on_its_rule(question)
    if step is None:
        return None
    if misses >= MISSES_BEFORE_HELP * (2 if step.easier else 1):
        step = step._replace(text=_("Your turn. Work it out as the example did."))
    teaching = text_of_step(step, question, attempt.sitting.syllabus)
    return replace(teaching, is_repeated=0 < misses < MISSES_BEFORE_HELP)


def _slide_page(request: Request, attempt: Attempt, place: int = 1) -> HttpResponse:
    sitting, slides = attempt.sitting, _slides_of(attempt)
    before = slides[place - 2] if place > 1 else None
    context = {
        "slide": draw_slide(LESSONS[sitting.lesson], slides[place - 1], sitting.syllabus, before),
        "previous": _slide_address(attempt, place - 1) if before else "",
        "next": _slide_address(attempt, place + 1) if place < len(slides) else _question_address(attempt),
    }
    return page(request, "practice/slide.html", _heading(attempt, place - 1) | context)


def _example_page(request: Request, attempt: Attempt) -> HttpResponse:
    """It has the trap that they last fell for, and is the same after a reload."""
    trap = next(iter(misses_on(attempt)[-1].misconceptions), "")
    context = {
        "stage": answered_stage(deal_like(attempt, Random(attempt.pk), trap)),
        "next": _question_address(attempt),
    }
    return page(request, "practice/example.html", _heading(attempt) | context)


def _heading(attempt: Attempt, slides_seen: int = 0) -> dict[str, Any]:
    sitting = attempt.sitting
    return {
        "attempt": attempt,
        "sitting": sitting,
        "progress": _progress(attempt, slides_seen),
        "way_out": reverse("home"),
    }


def _progress(attempt: Attempt, slides_seen: int) -> tuple[int, int]:
    """How many of the lesson's slides and steps are behind, of how many. `slides_seen` is of those before this one."""
    points = points_of(attempt.sitting)
    seen = total = 0
    for one in points.attempts:
        count = len(_slides_of(one))
        total += count
        seen += slides_seen if one == attempt else count * (one.answered_at is not None)
    return points.right + seen, points.total + total


def _slides_of(attempt: Attempt) -> list[Slide]:
    if attempt.excluded == Exclusion.DEALT_AGAIN:
        return []
    lesson = LESSONS[attempt.sitting.lesson]
    return lesson.slides_before(attempt.step, lesson.game_at(attempt.sitting.syllabus))


def _needs_help(attempt: Attempt) -> bool:
    return len(misses_on(attempt)) >= MISSES_BEFORE_HELP


def _own_attempt(request: Request, sitting_id: int, number: int) -> Attempt:
    sitting: Sitting = get_object_or_404(request.user.sittings, pk=sitting_id, kind=Kind.LESSON)
    close_if_overdue(sitting, request.arrived_at)
    return get_object_or_404(sitting.attempts, number=number)


def _question_address(attempt: Attempt) -> str:
    return reverse("question", args=[attempt.sitting_id, attempt.number])


def _slide_address(attempt: Attempt, place: int) -> str:
    return reverse("lesson-slide", args=[attempt.sitting_id, attempt.number, place])


def _example_address(attempt: Attempt) -> str:
    return reverse("lesson-example", args=[attempt.sitting_id, attempt.number])

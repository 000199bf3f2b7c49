"""Answering a sitting's questions."""

from datetime import datetime
from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import push_url

from tutor.accounts.access import Request, signed_in
from tutor.accounts.throttle import spend_questions
from tutor.box.reviewable import past_mistakes, review_for_trainee, reviewable_by
from tutor.drills.chance import new_rng
from tutor.drills.difficulty import DIFFICULTIES
from tutor.drills.generate import NotAskedError
from tutor.drills.typed import UnclearError
from tutor.practice.audition import ask_the_hand_instead, take_the_box
from tutor.practice.borrowed_limit import borrowed_limit_note
from tutor.practice.unseen import update_unseen
from tutor.practice.views.kinds import pages_of
from tutor.sittings.answers import Given, give_answer
from tutor.sittings.finish import close, close_if_overdue, restart_clock
from tutor.sittings.house_rules import QuestionRules
from tutor.sittings.kinds import kind_of
from tutor.sittings.kinds.base import Next
from tutor.sittings.models import Attempt, Sitting
from tutor.sittings.review import class_to_dispute_in
from tutor.sittings.start import note_shown, open_attempt
from tutor.ui.answer_forms import read_answer
from tutor.ui.forms import whole_number
from tutor.ui.pages import is_fragment, leave_for, notice, page
from tutor.ui.stage import open_stage


@signed_in
def resume(request: Request, sitting_id: int) -> HttpResponse:
    return _onward(request, _own_sitting(request, sitting_id))


@signed_in
def question(request: Request, sitting_id: int, number: int) -> HttpResponse:
    attempts = Attempt.objects.select_related("sitting", "question")
    attempt = get_object_or_404(attempts, user=request.user.pk, sitting=sitting_id, number=number)
    attempt.sitting.user = request.user
    if attempt.question.is_act:
        return _to_the_box(request, attempt)
    if attempt.is_open and update_unseen(attempt.sitting, new_rng()):
        attempt.refresh_from_db()
    if not _may_be_shown(attempt, request.arrived_at):
        return redirect("sitting", sitting_id)
    if request.method == "POST":
        return _answer(request, attempt)
    if attempt.answered_at is None and attempt.sitting.may_be_reopened and "review" not in request.GET:
        # A tab that was left open on this question must not be shown its key by a reload.
        return redirect("sitting", sitting_id)
    return _show(request, attempt)


@signed_in
@require_POST
def hand_in(request: Request, sitting_id: int) -> HttpResponse:
    sitting = _own_sitting(request, sitting_id)
    if sitting.terms.is_exam:
        close(sitting)
    return redirect("sitting", sitting_id)


@signed_in
@require_POST
def without_the_box(request: Request, sitting_id: int) -> HttpResponse:
    ask_the_hand_instead(_own_sitting(request, sitting_id), new_rng())
    return redirect("sitting", sitting_id)


def _own_sitting(request: Request, sitting_id: int) -> Sitting:
    sitting = get_object_or_404(request.user.sittings, pk=sitting_id)
    restart_clock(sitting)
    close_if_overdue(sitting, request.arrived_at)
    return sitting


def _to_the_box(request: Request, act: Attempt) -> HttpResponse:
    if act.is_void or not reviewable_by(request.user).filter(pk=act.pk).exists():
        return redirect("sitting", act.sitting_id)
    if "mistakes" in request.GET:
        return _answered_page(request, act)
    return redirect("box-error", act.sitting_id, act.number)


def _may_be_shown(attempt: Attempt, now: datetime) -> bool:
    sitting = attempt.sitting
    if sitting.terms.is_led:
        return attempt.released_at is not None
    if sitting.finished_at:
        return True
    if sitting.is_overdue(now) or sitting.clock_stopped_at:
        return False
    if not attempt.is_open:
        return True
    if attempt.is_void:
        return False
    # A later question of a whole hand would give an earlier one's answer away.
    is_reached = attempt.shown_at is not None or open_attempt(sitting) == attempt
    return is_reached and attempt.question.replay.is_current


def _answer(request: Request, attempt: Attempt) -> HttpResponse:
    sitting = attempt.sitting
    if attempt.is_open and not sitting.finished_at:
        try:
            answer = read_answer(attempt.question.read(), request.POST)
        except UnclearError as error:
            return _asking_page(request, attempt, str(error))
        attempt = give_answer(attempt, Given(request.user, answer, request.arrived_at, _time_taken(request, attempt)))
    if sitting.terms.stops_for_feedback and (attempt.answered_at or attempt.is_open):
        return _show(request, attempt) if is_fragment(request) else redirect(request.path)
    return _onward(request, attempt.sitting) if is_fragment(request) else redirect("sitting", sitting.pk)


def _onward(request: Request, sitting: Sitting) -> HttpResponse:
    """The open question, dealt now if need be, or whatever else comes next."""
    update_unseen(sitting, new_rng())
    kind = kind_of(sitting)
    try:
        coming = kind.what_is_next(lambda: spend_questions(request, request.user, 1), new_rng())
    except NotAskedError as error:
        # Left open, it would stay the first page's next step, and lead back here.
        kind.cut_short()
        close(sitting)
        reason = str(error) or _("None of the imported hands shows the cards that a question needs.")
        return notice(request, _("There is nothing to ask"), reason, 200)
    if isinstance(coming, Next):
        return _go_on_to(request, sitting, coming)
    if not coming.shown_at and (lead_in := pages_of(sitting).lead_in(request, coming)):
        return lead_in
    address = reverse("question", args=[sitting.pk, coming.number])
    return push_url(_show(request, coming), address) if is_fragment(request) else redirect(address)


def _go_on_to(request: Request, sitting: Sitting, coming: Next) -> HttpResponse:
    match coming:
        case Next.EXAM_HANDS:
            take_the_box(sitting)
            return _go_on_to(request, sitting, Next.BOX)
        case Next.BOX:
            return leave_for(request, reverse("shift", args=[sitting.pk]))
        case Next.END:
            close(sitting)
            return _go_on_to(request, sitting, Next.RESULT)
        case Next.RESULT:
            return push_url(pages_of(sitting).result_page(request), reverse("sitting", args=[sitting.pk]))


def _show(request: Request, attempt: Attempt) -> HttpResponse:
    sitting = attempt.sitting
    if attempt.is_open and not sitting.finished_at:
        note_shown(attempt)
        return _asking_page(request, attempt)
    if attempt.shows_key:
        return _answered_page(request, attempt)
    if sitting.shows_keys:
        return notice(request, _("This question is kept for an exam"), _("It opens again once that has closed."), 200)
    return redirect("sitting", sitting.pk)


def _asking_page(request: Request, attempt: Attempt, error: str = "") -> HttpResponse:
    """With an `error`, it shows again what was sent."""
    sitting = attempt.sitting
    difficulty = DIFFICULTIES[sitting.difficulty]
    totals = _shows_totals(request, sitting)
    stage = open_stage(attempt.question.read(), request.POST if error else None, error, totals=totals)
    context = {
        "stage": stage,
        "remark": borrowed_limit_note(attempt),
        "is_exam": sitting.terms.is_exam,
        "hints": difficulty.hints and not sitting.terms.is_exam,
        **pages_of(sitting).while_asking(),
    }
    return page(request, "practice/asking.html", _about(attempt) | context)


def _shows_totals(request: Request, sitting: Sitting) -> bool:
    """While a question is open. Its answer always shows them."""
    return sitting.terms.allows_totals and DIFFICULTIES[sitting.difficulty].totals and not request.user.hides_totals


def _answered_page(request: Request, attempt: Attempt) -> HttpResponse:
    sitting, context = attempt.sitting, _about(attempt)
    # The answer that ends a round leads on to its result, like any other.
    is_looking_back = sitting.finished_at is not None and request.method == "GET"
    is_review = is_looking_back and sitting.length is not None
    may_disagree = is_looking_back or not attempt.right
    # An answer that htmx has sent comes from the page that shows the question's table.
    is_swapped_in = request.method == "POST" and is_fragment(request)
    is_drawn = is_swapped_in and _shows_totals(request, sitting)

    def place(number: int) -> str:
        is_there = is_review and 0 < number <= (sitting.length or 0)
        return sitting.review_address(number) if is_there else ""

    context |= {
        "review": review_for_trainee(attempt, is_drawn=is_drawn),
        "next": place(attempt.number + 1) or context["resume"],
        "previous": place(attempt.number - 1),
        "is_review": is_review,
        "terms_from": request.path if is_swapped_in else "",
        "may_dispute": may_disagree and class_to_dispute_in(attempt, request.user) is not None,
    }
    if "mistakes" in request.GET:
        context |= _among_mistakes(request, attempt)
    return page(request, "practice/answered.html", context)


def _among_mistakes(request: Request, attempt: Attempt) -> dict[str, Any]:
    """Next and Back follow the list of past mistakes, the latest first, and not the attempt's sitting."""
    mistakes, the_list = past_mistakes(request.user), reverse("me", fragment="mistakes")
    older, newer = mistakes.filter(pk__lt=attempt.pk).first(), mistakes.filter(pk__gt=attempt.pk).last()
    return {
        "next": older.address_among_mistakes if older else the_list,
        "previous": newer.address_among_mistakes if newer else "",
        "is_review": False,
        "way_out": the_list,
        "among_mistakes": True,
        "progress": None,
    }


def _about(attempt: Attempt) -> dict[str, Any]:
    """What heads a question's page, open or answered."""
    sitting, rules = attempt.sitting, QuestionRules(attempt)
    return {
        "attempt": attempt,
        "sitting": sitting,
        "table_id": f"table-{attempt.question_id}",
        "resume": reverse("sitting", args=[sitting.pk]),
        "way_out": reverse("home"),
        "other_rules": rules.differences,
        "keeps_earlier_rules": rules.is_exam_under_earlier_rules,
        "rule_notes": rules.notes,
        **pages_of(sitting).beside(attempt),
    }


def _time_taken(request: Request, attempt: Attempt) -> int:
    """The browser knows how long the question was in view. It is believed, up to the time that really passed."""
    passed = _milliseconds(attempt.shown_at or request.arrived_at, request.arrived_at)
    visible = whole_number(request.POST.get("visible", ""), 11)
    return passed if visible is None else min(visible, passed)


def _milliseconds(start: datetime, end: datetime) -> int:
    return round((end - start).total_seconds() * 1000)

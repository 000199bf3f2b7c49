"""A trainee's side of a live class."""

from functools import lru_cache
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from tutor.accounts.access import Request, known_user, signed_in, user_or_new_visitor
from tutor.accounts.codes import read_code
from tutor.accounts.once import sent_once
from tutor.accounts.throttle import guess
from tutor.accounts.views import wrong_code
from tutor.classroom import rooms
from tutor.classroom.frames import Frame, frame_of
from tutor.classroom.models import LiveClass, Participant, Round, extra_times
from tutor.classroom.votes import vote
from tutor.drills.typed import UnclearError
from tutor.sittings.models import Attempt, Exclusion, StoredQuestion
from tutor.sittings.review import in_one_line
from tutor.sittings.scores import score_of
from tutor.ui.answer_forms import read_answer
from tutor.ui.forms import whole_number
from tutor.ui.pages import is_fragment, notice, page


def present_frame(live: LiveClass, *, totals: bool = True) -> Frame:
    return frame_of(live.stream_key, live.version, get_language(), totals)


def join_by_code(request: HttpRequest, code: str) -> HttpResponse:
    live = guess(request, LiveClass.objects.running().filter(code=read_code(code)).only("token").first)
    return redirect("phone", live.token) if live else wrong_code(request)


@sent_once
def phone(request: HttpRequest, token: str) -> HttpResponse:
    live, user = get_object_or_404(LiveClass, token=token), known_user(request)
    participant = live.participants.filter(user=user).first() if user else None
    if participant is None:
        refusal = rooms.why_not_let_in(live, user)
        if refusal or request.method != "POST":
            context = {"live": live, "refusal": refusal, "has_account": user and not user.is_visitor}
            return page(request, "classroom/join.html", context, 403 if refusal else 200)
        rooms.join(live, user_or_new_visitor(request))
        return redirect(request.path)
    if is_fragment(request) and "removed" in request.GET:
        # A removed phone's page keeps asking, and reloads once it is let back in.
        return HttpResponse(status=204) if participant.removed else HttpResponseClientRefresh()
    if participant.removed:
        return page(request, "classroom/removed.html", {"live": live}, 403)
    if request.method == "POST":
        return redirect(request.path)
    hides_totals = bool(user and user.hides_totals)
    frame = present_frame(live, totals=not hides_totals)
    context = {"live": live, "participant": participant, "html": frame.html, "hides_totals": hides_totals}
    return page(request, "classroom/phone.html", context | _personal(participant))


@signed_in
def state(request: Request, token: str) -> HttpResponse:
    """All that a phone shows, for when it wakes or its stream fails."""
    participant = get_object_or_404(Participant.objects.select_related("live"), live__token=token, user=request.user)
    frame = present_frame(participant.live, totals=not request.user.hides_totals)
    return HttpResponse(frame.message(**_personal(participant)), content_type="application/json")


@signed_in
@require_POST
def answer(request: Request, token: str) -> HttpResponse:
    """Safe to repeat: it always tells of the first answer."""
    number = whole_number(request.POST.get("round", ""), 8)
    if number is None:
        raise Http404
    asked = _asked(token, number)
    present = Participant.objects.select_related("sitting")
    participant = get_object_or_404(present, live=asked.live_id, user=request.user.pk, removed=False)
    attempt, problem, status = None, _("That came too late to count."), 409
    if asked.question.replay.is_current:
        try:
            given = read_answer(asked.question.read(), request.POST)
            attempt = vote(participant, request.user, asked.round_id, asked.question, given, request.arrived_at)
        except UnclearError as error:
            problem, status = str(error), 422
    if is_fragment(request):
        return HttpResponse(_receipt(attempt)) if attempt else HttpResponse(_mine(problem=problem), status=status)
    return redirect("phone", token) if attempt else notice(request, _("Your answer is not saved"), problem, status)


class _Asked(NamedTuple):
    live_id: int
    round_id: int
    question: StoredQuestion


@lru_cache(maxsize=64)
def _asked(token: str, number: int) -> _Asked:
    """What never changes about a round, so that it is read once, not once a phone."""
    round = get_object_or_404(Round.objects.select_related("question"), live__token=token, number=number)
    return _Asked(round.live_id, round.pk, round.question)


def _personal(participant: Participant) -> dict[str, Any]:
    live = participant.live
    theirs = Attempt.objects.filter(sitting=participant.sitting_id)
    number = 0 if live.ended_at else live.round_number
    attempt = theirs.select_related("question").filter(number=number).first()
    if live.ended_at:
        mine = _mine(score=score_of(theirs.marked()), sitting_id=participant.sitting_id)
    else:
        mine = _receipt(attempt) if attempt else ""
    return {
        "mine": mine,
        "about": number,
        "saved": bool(attempt and attempt.answered_at),
        "extra": extra_times(live).get(participant.user_id, 0),
    }


def _receipt(attempt: Attempt) -> str:
    """Until the attempt is released, nothing here depends on whether it is right."""
    if attempt.answered_at is None:
        return "" if attempt.excluded else _mine(unanswered=True)
    given = in_one_line(attempt.question, attempt.answer or {})
    if attempt.released_at is None:
        return _mine(given=given)
    is_second = attempt.excluded == Exclusion.SECOND_VOTE
    first = Attempt.objects.filter(sitting=attempt.sitting_id, number=attempt.number - 1).first() if is_second else None
    if not attempt.question.is_graded or (first or attempt).is_void:
        return _mine(given=given, counts_for_nothing=True)
    return _mine(given=given, revealed=attempt, is_second=is_second, first=first)


def _mine(**context: object) -> str:
    return render_to_string("classroom/mine.html", context).strip()

from functools import lru_cache
from typing import Any, NamedTuple

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, known_user, signed_in, user_or_new_visitor
from tutor.accounts.codes import read_code
from tutor.accounts.throttle import guess
from tutor.accounts.views import wrong_code
from tutor.classroom import voting
from tutor.classroom.frames import Frame, frame_of
from tutor.classroom.models import LiveClass, Participant, Round, Vote, extra_times
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Question
from tutor.drills.typed import UnclearError
from tutor.drills.words.answers import answer_lines
from tutor.ui.answering import read_answer
from tutor.ui.forms import whole_number
from tutor.ui.pages import is_fragment, notice, page


def present_frame(live: LiveClass) -> Frame:
    return frame_of(live.stream_key, live.version, get_language())


def join_by_code(request: HttpRequest, code: str) -> HttpResponse:
    live = guess(request, LiveClass.objects.running().filter(code=read_code(code)).only("token").first)
    return redirect("phone", live.token) if live else wrong_code(request)


def phone(request: HttpRequest, token: str) -> HttpResponse:
    live, user = get_object_or_404(LiveClass.objects.defer("stored_plan"), token=token), known_user(request)
    participant = live.participants.filter(user=user).first() if user else None
    if participant is None:
        refusal = voting.why_not_let_in(live, user)
        if refusal or request.method != "POST":
            return page(request, "classroom/join.html", {"live": live, "refusal": refusal}, 403 if refusal else 200)
        voting.join(live, user_or_new_visitor(request))
        return redirect(request.path)
    if participant.removed:
        return notice(
            request, _("You were removed from this live class"), _("Ask your instructor if that was a mistake."), 403
        )
    if request.method == "POST":
        return redirect(request.path)
    context = {"live": live, "participant": participant, "html": present_frame(live).html, **_personal(participant)}
    return page(request, "classroom/phone.html", context)


@signed_in
def state(request: Request, token: str) -> HttpResponse:
    """All that a phone shows, for when it wakes or its stream fails."""
    participant = _participant(request, token)
    frame = present_frame(participant.live)
    return HttpResponse(frame.message(**_personal(participant)), content_type="application/json")


@signed_in
@require_POST
def answer(request: Request, token: str) -> HttpResponse:
    """Safe to repeat: it always tells of the first answer."""
    number = whole_number(request.POST.get("round", ""), 8)
    if number is None:
        raise Http404
    asked = _asked(token, number)
    participant = get_object_or_404(Participant, live=asked.live_id, user=request.user.pk)
    if participant.removed:
        raise Http404
    try:
        vote = voting.vote(participant, asked.round_id, read_answer(asked.question, request.POST), request.arrived_at)
        problem, status = ("", 200) if vote else (_("That came too late to count."), 409)
    except UnclearError as error:
        vote, problem, status = None, str(error), 422
    if is_fragment(request):
        return HttpResponse(_mine(vote, problem), status=status)
    return notice(request, _("Your answer is not saved"), problem, status) if problem else redirect("phone", token)


class _Asked(NamedTuple):
    live_id: int
    round_id: int
    question: Question


@lru_cache(maxsize=64)
def _asked(token: str, number: int) -> _Asked:
    """What never changes about a round, so that it is read once, not once a phone."""
    round = get_object_or_404(Round.objects.defer("stored_question"), live__token=token, number=number)
    return _Asked(round.live_id, round.pk, round.question)


def _participant(request: Request, token: str) -> Participant:
    return get_object_or_404(
        Participant.objects.select_related("live").defer("live__stored_plan"), live__token=token, user=request.user
    )


def _personal(participant: Participant) -> dict[str, Any]:
    round = None if participant.live.ended_at else participant.live.current_round()
    vote = round.votes.filter(participant=participant).first() if round else None
    return {
        "mine": _mine(vote) if round else "",
        "about": round.number if round else 0,
        "saved": vote is not None,
        "extra": extra_times(participant.live).get(participant.user_id, 0),
    }


def _mine(vote: Vote | None, problem: str = "") -> str:
    context: dict[str, Any] = {"problem": problem}
    if vote:
        context["given"] = answer_lines(vote.round.question, vote.answer)
        if vote.round.revealed:
            context |= {"revealed": True, "right": vote.right, "misconception": MISCONCEPTIONS.get(vote.misconception)}
    return render_to_string("classroom/mine.html", context).strip()

"""The dealer's seat: its page, and the messages that it sends."""

from dataclasses import replace

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, signed_in
from tutor.accounts.throttle import spend_questions
from tutor.box import replies
from tutor.box.forms import MessageForm, PreferencesForm
from tutor.box.frames import FrameRecorder
from tutor.box.messages import Signal, handle_message
from tutor.box.models import DealtHand, Shift
from tutor.box.offers import tray_of
from tutor.box.shifts import deal_next, end_shift, length_in_words, milliseconds_played, record_unhurried
from tutor.box.spoken_calls import Transcript
from tutor.box.unit_hands import UnitDealer
from tutor.box.views.access import latest_hand
from tutor.box.views.review import review_page
from tutor.drills.chance import new_rng
from tutor.drills.question import Shape
from tutor.drills.words.gestures import DEEDS, PHRASES
from tutor.jobs.queues import Queue, in_queue
from tutor.stud.routine import Duty
from tutor.ui.controls import Tapping
from tutor.ui.movable_chips import money_facts
from tutor.ui.pages import notice, page


@signed_in
def shift(request: Request, shift_id: int) -> HttpResponse:
    dealt = latest_hand(request, shift_id)
    sitting = dealt.shift.sitting
    if sitting.finished_at:
        return review_page(request, dealt.shift) if sitting.shows_keys else redirect("sitting", sitting.pk)
    # In an exam the box comes last.
    return redirect("sitting", sitting.pk) if sitting.attempts.waiting().exists() else _table_page(request, dealt)


@signed_in
@require_POST
@in_queue(Queue.ACTS)
def act(request: Request, shift_id: int) -> HttpResponse:
    dealt, form, user = latest_hand(request, shift_id), MessageForm(request.POST), request.user
    if not form.is_valid():
        reasons = " ".join(f"{name}: {errors[0]}" for name, errors in form.errors.items())
        return notice(request, _("The box did not understand that"), reasons, 400)
    message, sitting = form.message, dealt.shift.sitting
    if isinstance(message.word, Transcript) and not dealt.shift.takes_spoken_calls:
        text = _("Calls can be made aloud only in practice that has no pass mark.")
        return notice(request, _("The microphone is not used here"), text, 403)
    if sitting.finished_at or (sitting.length and sitting.attempts.waiting().exists()):
        return JsonResponse(replies.leave_for_the_result(dealt))
    record_unhurried(dealt.shift)
    if message.word is Signal.NEXT and dealt.is_over:
        spend_questions(request, user, 1)
        deal_next(dealt, user, new_rng())
        return JsonResponse(replies.whole_table(latest_hand(request, shift_id), user, dealt))
    if outcome := handle_message(dealt, user, message, request.arrived_at):
        return JsonResponse(replies.after(dealt, user, message, outcome))
    return JsonResponse(replies.whole_table(latest_hand(request, shift_id), user))


@signed_in
@require_POST
def set_preferences(request: Request, shift_id: int) -> HttpResponse:
    found = latest_hand(request, shift_id).shift
    form = PreferencesForm(request.POST, may_be_unhurried=found.may_be_unhurried)
    if form.is_valid() and not found.sitting.finished_at:
        Shift.objects.filter(pk=found.pk).update(**form.cleaned_data)
    return redirect("shift", found.pk)


@signed_in
@require_POST
def end(request: Request, shift_id: int) -> HttpResponse:
    found = latest_hand(request, shift_id).shift
    if _may_end_early(found):
        end_shift(found)
    return redirect("shift", found.pk)


def _may_end_early(found: Shift) -> bool:
    """Work that has a pass mark is dealt to its end, or waits."""
    return found.sitting.terms.pass_mark is None


def _table_page(request: Request, dealt: DealtHand) -> HttpResponse:
    found, totals = dealt.shift, replies.shows_totals(dealt, request.user)
    level_settings, scene = (
        found.level_settings,
        FrameRecorder(found, None, totals=totals).scene(dealt.played_hand.position()),
    )
    with found.in_the_calls_language():
        calls_language = translation.get_language()
        phrases = {verb.name.lower(): str(words) for verb, words in PHRASES.items()}
    # In a unit's hand, a control that serves none of these is neither shown nor introduced.
    duties = UnitDealer.of(found.unit, found.sitting.syllabus).duties if found.unit else set(Duty)
    players_wait = found.players_wait
    record_unhurried(found)
    setup = {
        "reply": replies.whole_table(dealt, request.user),
        "money": money_facts(dealt.position.moment.situation, totals),
        "patience": None if players_wait else level_settings.patience,
        "promptsAfter": None if players_wait else level_settings.prompts_after,
        "appDeals": level_settings.app_deals,
        "isUnhurried": players_wait,
        "language": calls_language,
        "length": 60_000 * found.least_minutes,
        "played": milliseconds_played(found),
    }
    context = {
        "shift": found,
        "setup": setup,
        "length": length_in_words(found.least_minutes, found.least_hands),
        # The muck is drawn, and hidden until there is one.
        "scene": replace(scene, dealer=replace(scene.dealer, has_muck=True)),
        "words": phrases | {verb.name.lower(): words for verb, words in DEEDS.items()},
        "calls_language": calls_language,
        "preferences": PreferencesForm(initial=vars(found), may_be_unhurried=found.may_be_unhurried),
        "may_end": _may_end_early(found),
        "duties": duties,
        "may_hold": not level_settings.app_deals and not duties.isdisjoint({Duty.STOP, Duty.NAME_THE_CHIPS}),
        "seats": Tapping("seat", Shape.SEAT, tuple(seat.number for seat in scene.seats), []),
        "tray": tray_of(dealt.position.moment.situation),
    }
    return page(request, "box/table.html", context)

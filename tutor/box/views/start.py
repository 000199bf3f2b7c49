"""The ways into the box. A stranger becomes a visitor here."""

from dataclasses import asdict, replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, known_user, signed_in, user_or_new_visitor
from tutor.accounts.models import User
from tutor.accounts.throttle import spend_questions
from tutor.box.advice import level_for, recent_shifts, unit_to_deal, usual_level
from tutor.box.forms import PreferencesForm, ShiftForm
from tutor.box.hands import UnseenCardsError, ready_to_deal
from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.box.models import Shift
from tutor.box.reviewable import record_key_shown
from tutor.box.shifts import (
    MINUTES,
    USUAL_PLAYERS,
    PreparedShift,
    ShiftOptions,
    length_in_words,
    prepare,
    prepare_again,
    start_shift,
    usual_preferences,
)
from tutor.box.views.access import ended_act, reviewable_shift
from tutor.drills.chance import new_rng
from tutor.drills.syllabus import Syllabus
from tutor.library.models import RealHand
from tutor.school.models import syllabus_of
from tutor.school.table import my_table, table_name
from tutor.school.table_form import TableForm
from tutor.sittings.history import lessons_left
from tutor.sittings.terms import Kind
from tutor.ui.pages import notice, page


def box(request: HttpRequest) -> HttpResponse:
    form, table_form = ShiftForm(request.POST or None), TableForm(known_user(request), request.POST or None)
    if not (form.is_valid() and table_form.is_valid()):
        return _start_page(request, form, table_form)
    user, options = user_or_new_visitor(request), form.options
    table = table_form.table
    if options.rotates:
        table = replace(table, games=syllabus_of(user).games)
    shift = _begin(request, user, prepare(user, table, options), table)
    preferences = PreferencesForm(request.POST)
    if "preferences" in request.POST and preferences.is_valid():
        Shift.objects.filter(pk=shift.pk).update(**preferences.cleaned_data)
    return redirect("shift", shift.pk)


@require_POST
def real_hand(request: HttpRequest, hand_id: int) -> HttpResponse:
    real = get_object_or_404(RealHand, pk=hand_id)
    user = user_or_new_visitor(request)
    table = my_table(user)
    try:
        hand = ready_to_deal(new_rng(), real.hand(table.house))
    except UnseenCardsError:
        text = _("Its record does not name every upcard. It can still be used for questions.")
        return notice(request, _("This hand cannot be dealt in the box"), text, 200)
    prepared = replace(prepare(user, table, ShiftOptions(usual_level(user)), hand), credit=real.phh_credit)
    return redirect("shift", _begin(request, user, prepared, table, real=real.pk).pk)


@signed_in
@require_POST
def again(request: Request, shift_id: int, number: int) -> HttpResponse:
    shift = reviewable_shift(request, shift_id)
    dealt, attempt = ended_act(shift, number)
    record_key_shown(attempt)
    prepared = prepare_again(dealt, attempt.question.moment)
    # A unit belongs to the course of the whole table, and not only to the games that its hands are in.
    table = shift.sitting.syllabus if shift.unit else shift.table
    return redirect("shift", _begin(request, request.user, prepared, table, again=[shift.pk, number]).pk)


def _begin(request: HttpRequest, user: User, prepared: PreparedShift, table: Syllabus, **options: object) -> Shift:
    spend_questions(request, user, 1)
    return start_shift(user, prepared, table, **options, **asdict(prepared.options))


def _start_page(request: HttpRequest, form: ShiftForm, table_form: TableForm) -> HttpResponse:
    user = known_user(request)
    theirs = (
        Shift.objects.filter(sitting__user=user, sitting__kind=Kind.SHIFT, is_repeat=False, unit="") if user else None
    )
    latest = theirs.order_by("pk").last() if theirs is not None else None
    suggested = level_for(user)
    minutes, table = (
        latest.least_minutes if latest and latest.least_minutes in MINUTES else 0,
        table_name(my_table(user)),
    )
    form.initial = {"level": suggested, "minutes": minutes, "players": USUAL_PLAYERS}
    players = ngettext("{count} player", "{count} players", USUAL_PLAYERS).format(count=USUAL_PLAYERS)
    if len(syllabus_of(user).games) == 1:
        del form.fields["rotates"]
    context = {
        "form": form,
        "preferences": PreferencesForm(initial=usual_preferences(user.pk) if user else {}),
        "levels": [(level, LEVEL_SETTINGS[level].summary) for level in Level],
        "suggested": suggested,
        "unit": unit_to_deal(user),
        "lesson": next(iter(lessons_left(user, my_table(user))), None),
        "table_form": table_form,
        "table_name": table,
        "usual": " · ".join([length_in_words(minutes), players, table]),
        "reviewed": next(iter(recent_shifts(user, 1)), None) if user else None,
        "has_real_hands": RealHand.objects.exists(),
        "unfinished": latest if latest and not latest.sitting.finished_at else None,
    }
    return page(request, "box/start.html", context)

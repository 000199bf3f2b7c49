"""The page before a unit's hand, which says whose job is whose."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from tutor.accounts.access import known_user, user_or_new_visitor
from tutor.accounts.throttle import spend_questions
from tutor.box.shifts import start_shift
from tutor.box.unit_hands import UnitDealer
from tutor.drills.chance import new_rng
from tutor.drills.words.games import game_name
from tutor.drills.words.routine import DUTIES
from tutor.practice.unit_hand import prepare_unit_hand
from tutor.rulebook.lessons import UNITS, units_in
from tutor.school.table import my_table
from tutor.ui.pages import page


def unit_hand(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in UNITS:
        raise Http404
    table = my_table(known_user(request))
    unit = next((unit for unit in units_in(table) if unit.slug == slug), None)
    if unit is None or not unit.deals:
        # Their table has changed since the link was made.
        return redirect("home")
    dealer = UnitDealer(unit, table)
    if request.method == "POST":
        user = user_or_new_visitor(request)
        spend_questions(request, user, 1)
        return redirect("shift", start_shift(user, prepare_unit_hand(dealer, new_rng()), table, unit=slug).pk)
    context = {
        "unit": unit,
        "hands": dealer.hands,
        "duties": [DUTIES[duty] for duty in dealer.new_duties],
        "games": [game_name(game) for game in dealer.games] if unit.lessons[0].game else [],
        "are_new": bool(dealer.earlier_duties) and dealer.earlier_duties.isdisjoint(unit.deals),
        "has_earlier_duties": dealer.duties != unit.deals,
        "needs_the_floor": dealer.needs_the_floor,
    }
    return page(request, "practice/unit_hand.html", context)

"""Every way to begin a sitting. A stranger becomes a visitor here, with their first tap."""

from collections.abc import Callable, Container
from dataclasses import replace
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import known_user, user_or_new_visitor
from tutor.accounts.models import User
from tutor.accounts.throttle import spend_questions
from tutor.drills.catalogue import DRILLS
from tutor.drills.chance import new_rng
from tutor.drills.difficulty import ROUND
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.planned import Planned
from tutor.drills.players import play_hand
from tutor.drills.syllabus import TOPIC_OF, TOPICS, Syllabus
from tutor.library.items import Recipe, silent_items
from tutor.library.models import RealHand
from tutor.practice import plans
from tutor.practice.audition import box_follows
from tutor.practice.checkpoint import best_try, checkpoint_plan, checkpoint_tries, unit_at
from tutor.practice.five_minutes import practice_length
from tutor.practice.forms import WholeHandForm
from tutor.practice.latest import personal_best
from tutor.practice.lesson_plan import lesson_plan
from tutor.practice.paper import exam_plan
from tutor.practice.placement import PlacementCheck
from tutor.practice.rounds import new_round
from tutor.rulebook.lessons import LESSONS, UNITS
from tutor.school.table import my_table, table_name
from tutor.sittings.history import lessons_left, steps_left
from tutor.sittings.kinds.practice import REVIEW, open_to_practice
from tutor.sittings.kinds.real_hands import real_hand_plan
from tutor.sittings.marks import as_of_now
from tutor.sittings.models import Sitting, record_of
from tutor.sittings.models.sittings import extra_time_of
from tutor.sittings.question_store import store_hands
from tutor.sittings.result import as_minutes, what_it_certifies
from tutor.sittings.start import Wanted, resume_or_start, unfinished_like
from tutor.sittings.terms import EXAM_WITH_THE_BOX, TERMS, Kind, Terms
from tutor.stud.hand import Hand
from tutor.stud.phh import write_hand
from tutor.stud.replay import shown_down
from tutor.ui.pages import notice, page

_AUDITIONS_LISTED = 10


@require_POST
def start_drill(request: HttpRequest) -> HttpResponse:
    """A drill, a rule, or one misconception's traps. The form names it, or the address does."""
    known: dict[str, Container[object]] = {"drill": DRILLS, "rule": TOPIC_OF, "misconception": MISCONCEPTIONS}
    sent = request.GET.dict() | request.POST.dict()
    named = {name: value for name, values in known.items() if (value := str(sent.get(name, ""))) in values}
    if len(named) != 1:
        raise Http404
    (user, table), subject = _sit_down(request), ":".join(*named.items())
    if silent := silent_items([Recipe.about(subject)], table):
        return notice(request, _("There is no such question"), silent[0], 404)
    return _begin(request, user, Wanted(Kind.DRILL, table, named), **new_round(user, subject, table, new_rng()))


@require_POST
def start_real(request: HttpRequest) -> HttpResponse:
    if not RealHand.objects.exists():
        return redirect("real-hands")
    user, table = _sit_down(request)
    return _begin(request, user, Wanted(Kind.REAL, table), length=ROUND)


@require_POST
def start_practice(request: HttpRequest) -> HttpResponse:
    """Someone who has been taught nothing yet begins their first lesson instead."""
    (user, table), subject = _sit_down(request), REVIEW if REVIEW in request.POST else ""
    record = record_of(user)
    rules = open_to_practice(user, record, is_review=bool(subject)).rules
    if not rules and (lessons := lessons_left(user, table)):
        return start_lesson(request, lessons[0].slug)
    wanted = Wanted(Kind.ADAPTIVE, table, {"subject": subject} if subject else {})
    return _begin(request, user, wanted, length=practice_length(record, len(rules)), subject=subject)


@require_POST
def start_lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in LESSONS:
        raise Http404
    user, table = _sit_down(request)
    wanted = Wanted(Kind.LESSON, table, lesson=slug)
    return _begin(
        request, user, wanted, lambda: lesson_plan(LESSONS[slug], table, new_rng(), steps_left(user, table)[slug])
    )


def checkpoint(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in UNITS:
        raise Http404
    known = known_user(request)
    table = my_table(known)
    unit = unit_at(slug, table)
    if request.method == "POST":
        user, wanted = user_or_new_visitor(request), Wanted(Kind.CHECKPOINT, table, {"unit": slug})
        return _begin(request, user, wanted, lambda: checkpoint_plan(unit, table, new_rng()), subject=slug)
    return page(request, "practice/checkpoint.html", {"unit": unit, "best": best_try(checkpoint_tries(known)[slug])})


def speed_run(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        user, table = _sit_down(request)
        return _begin(request, user, Wanted(Kind.SPEED, table))
    known = known_user(request)
    best = personal_best(known) if known else None
    return page(
        request, "practice/speed.html", _before_the_clock(known, Kind.SPEED, TERMS[Kind.SPEED]) | {"best": best}
    )


def audition(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        user, table = _sit_down(request)
        return _begin(
            request, user, Wanted(Kind.EXAM, table), lambda: exam_plan(table, new_rng()), **box_follows(table)
        )
    known = known_user(request)
    theirs = Sitting.objects.filter(user=known, kind=Kind.EXAM, school_class=None) if known else Sitting.objects.none()
    table = my_table(known)
    terms = EXAM_WITH_THE_BOX if table.has_the_core else TERMS[Kind.EXAM]
    context = _before_the_clock(known, Kind.EXAM, terms)
    context |= {
        "ends_in_the_box": context["running"].is_in_parts if context["running"] else table.has_the_core,
        "earlier": as_of_now(theirs.order_by("-pk")[:_AUDITIONS_LISTED]),
        "terms": terms,
        "certifies": what_it_certifies([str(TOPICS[slug].title) for slug in table.topics]),
    }
    return page(request, "practice/audition.html", context)


def placement(request: HttpRequest) -> HttpResponse:
    known = known_user(request)
    table = my_table(known)
    check = PlacementCheck(lessons_left(known, table), table)
    if request.method == "POST" and check.asked:
        user = user_or_new_visitor(request)
        return _begin(request, user, check.wanted, lambda: check.plan(new_rng()), set_up=check.store_lessons)
    running = unfinished_like(known, check.wanted) if known else None
    context = {"check": check, "running": running, "table_name": table_name(table)}
    return page(request, "practice/placement.html", context)


def whole_hand(request: HttpRequest) -> HttpResponse:
    form = WholeHandForm(request.POST or None)
    if not form.is_valid():
        known = known_user(request)
        unfinished = known.sittings.filter(kind=Kind.HAND, finished_at=None).order_by("-pk").first() if known else None
        context = {"form": form, "unfinished": unfinished, "has_real_hands": RealHand.objects.exists()}
        return page(request, "practice/whole_hand.html", context | {"table_name": table_name(my_table(known))})
    (user, table), chosen, rng = _sit_down(request), form.cleaned_data, new_rng()
    room = replace(table.any_room(rng), fewest_players=chosen["players"], most_players=chosen["players"])
    return _deal_whole(request, user, table, shown_down(play_hand(rng, room, all_in=chosen["all_in"])), chosen)


@require_POST
def start_real_hand(request: HttpRequest, hand_id: int) -> HttpResponse:
    real = get_object_or_404(RealHand, pk=hand_id)
    user, table = _sit_down(request)
    if "deal" in request.POST:
        options = {"real": real.pk, "careless": request.POST["deal"] == "careless"}
        return _deal_whole(request, user, table, real.hand(table.house), options, real)
    wanted = Wanted(Kind.REAL, table, {"real": real.pk})
    return _begin(request, user, wanted, lambda: real_hand_plan(real, table, new_rng()))


def _before_the_clock(user: User | None, kind: Kind, terms: Terms) -> dict[str, Any]:
    """The time shown is what the clock will give: what is left of a run that is under way, or a new one's."""
    table, now = my_table(user), timezone.now()
    running = unfinished_like(user, Wanted(kind, table)) if user else None
    closes_at = running.deadline if running else terms.closes_at(now, extra_time_of(user.pk) if user else 0)
    return {"table_name": table_name(table), "running": running, "minutes": as_minutes((closes_at or now) - now)}


def _deal_whole(
    request: HttpRequest, user: User, table: Syllabus, hand: Hand, options: dict[str, Any], real: RealHand | None = None
) -> HttpResponse:
    def deal() -> list[Planned]:
        credit = real.credit if real else {}
        return plans.hand_plan(hand, table, new_rng(), careless=options["careless"], credit=credit)

    to_save = write_hand(shown_down(hand), real.phh_credit if real else {})
    return _begin(request, user, Wanted(Kind.HAND, table, options), deal, to_save)


def _sit_down(request: HttpRequest) -> tuple[User, Syllabus]:
    user = user_or_new_visitor(request)
    return user, my_table(user)


def _begin(
    request: HttpRequest,
    user: User,
    wanted: Wanted,
    deal_all: Callable[[], list[Planned]] | None = None,
    hand_to_save: str = "",
    set_up: Callable[[Sitting], None] | None = None,
    **fields: Any,
) -> HttpResponse:
    """Without `deal_all`, the questions are dealt one by one. Going on with an unfinished sitting costs nothing."""
    if unfinished := unfinished_like(user, wanted):
        return redirect("sitting", unfinished.pk)
    plan = deal_all() if deal_all else []
    if deal_all and not plan:
        text = _("Your house rules are silent on all of this. Choose something else.")
        return notice(request, _("There is nothing to ask"), text, 200)
    spend_questions(request, user, len(plan) or 1)
    if hand_to_save:
        [fields["whole_hand"]] = store_hands([hand_to_save])
    return redirect("sitting", resume_or_start(user, wanted, plan, set_up, **fields).pk)

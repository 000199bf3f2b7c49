"""Every way to begin a sitting. A stranger becomes a visitor here, with their first tap."""

from collections.abc import Container
from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import known_user, user_or_new_visitor
from tutor.accounts.models import User
from tutor.accounts.throttle import spend_questions
from tutor.authoring.items import Recipe, silent_items
from tutor.authoring.models import RealHand
from tutor.drills.catalogue import DRILLS
from tutor.drills.chance import new_rng
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.planned import Planned
from tutor.drills.players import play_hand
from tutor.drills.syllabus import TOPIC_OF, Syllabus
from tutor.drills.whole_hand import decisions
from tutor.practice import plans
from tutor.practice.forms import RoomForm, WholeHandForm
from tutor.rulebook.lessons import LESSONS
from tutor.school.models import class_of, syllabus_of
from tutor.sittings.actions import deadline_in, finish_overdue, resume_or_start
from tutor.sittings.models import Kind, lessons_done, personal_best, record_of
from tutor.stud.games import Game
from tutor.stud.hand import Hand
from tutor.stud.house import PRESETS
from tutor.stud.phh import write_hand
from tutor.ui.pages import notice, page

SPEED_MINUTES = 3


def room_form(user: User | None, data: Any = None) -> RoomForm:
    return RoomForm(syllabus_of(user), class_of(user) is not None, user.game if user else "", data)


@require_POST
def start_drill(request: HttpRequest) -> HttpResponse:
    """A drill, a rule, or one misconception's traps."""
    known: dict[str, Container[object]] = {"drill": DRILLS, "rule": TOPIC_OF, "misconception": MISCONCEPTIONS}
    subject = {name: value for name, values in known.items() if (value := request.POST.get(name, "")) in values}
    if len(subject) != 1:
        raise Http404
    user = user_or_new_visitor(request)
    syllabus = _picked(request, user)
    if silent := silent_items([Recipe.about(":".join(*subject.items()))], syllabus):
        return notice(request, _("There is no such question"), silent[0], 404)
    return _begin(request, user, Kind.DRILL, syllabus, source=subject)


@require_POST
def start_real(request: HttpRequest) -> HttpResponse:
    if not RealHand.objects.exists():
        return redirect("real-hands")
    user = user_or_new_visitor(request)
    return _begin(request, user, Kind.REAL, _picked(request, user))


@require_POST
def start_practice(request: HttpRequest) -> HttpResponse:
    user = user_or_new_visitor(request)
    _picked(request, user)
    return _begin(request, user, Kind.ADAPTIVE, syllabus_of(user), length=plans.practice_length(record_of(user)))


@require_POST
def start_mistakes(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    syllabus = syllabus_of(user)
    if not (user and (plan := plans.mistakes_plan(record_of(user), syllabus, new_rng()))):
        return notice(
            request,
            _("No mistakes to practise"),
            _("Do some practice first, and whatever you miss will wait here."),
            200,
        )
    return _begin(request, user, Kind.MISTAKES, syllabus, plan)


@require_POST
def start_lesson(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in LESSONS:
        raise Http404
    user = user_or_new_visitor(request)
    syllabus = syllabus_of(user)
    return _begin(
        request, user, Kind.LESSON, syllabus, plans.lesson_plan(LESSONS[slug], syllabus, new_rng()), lesson=slug
    )


def speed_run(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        known = _with_overdue_finished(request, Kind.SPEED)
        return page(request, "practice/speed.html", {"best": known and personal_best(known)})
    user = user_or_new_visitor(request)
    return _begin(request, user, Kind.SPEED, syllabus_of(user), deadline=deadline_in(SPEED_MINUTES, user))


def audition(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        known = _with_overdue_finished(request, Kind.EXAM)
        earlier = known.sittings.filter(kind=Kind.EXAM, school_class=None).order_by("-pk")[:10] if known else []
        context = {
            "earlier": earlier,
            "minutes": plans.EXAM_MINUTES,
            "pass_mark": plans.PASS_MARK,
            "minimum": plans.TOPIC_MINIMUM,
        }
        return page(request, "practice/audition.html", context)
    user = user_or_new_visitor(request)
    syllabus = syllabus_of(user)
    terms = {
        "deadline": deadline_in(plans.EXAM_MINUTES, user),
        "pass_mark": plans.PASS_MARK,
        "topic_minimum": plans.TOPIC_MINIMUM,
    }
    return _begin(request, user, Kind.EXAM, syllabus, plans.exam_plan(syllabus, new_rng()), **terms)


def whole_hand(request: HttpRequest) -> HttpResponse:
    form = WholeHandForm(request.POST or None)
    if not form.is_valid():
        known = known_user(request)
        unfinished = known.sittings.filter(kind=Kind.HAND, finished_at=None).order_by("-pk").first() if known else None
        return page(
            request, "practice/whole_hand.html", {"form": form, "room": room_form(known), "unfinished": unfinished}
        )
    user, chosen = user_or_new_visitor(request), form.cleaned_data
    syllabus = _picked(request, user)
    room = replace(syllabus.room(), fewest_players=chosen["players"], most_players=chosen["players"])
    return _deal_whole(request, user, syllabus, play_hand(new_rng(), room, all_in=chosen["all_in"]), chosen, {})


def real_hands(request: HttpRequest) -> HttpResponse:
    hands = Paginator(RealHand.objects.order_by("pk").defer("phh"), 50).get_page(request.GET.get("page"))
    return page(request, "practice/real_hands.html", {"hands": hands})


@require_POST
def start_real_hand(request: HttpRequest, hand_id: int) -> HttpResponse:
    real, user = get_object_or_404(RealHand, pk=hand_id), user_or_new_visitor(request)
    syllabus = syllabus_of(user)
    if "deal" in request.POST:
        options = {"real": real.pk, "careless": request.POST["deal"] == "careless"}
        return _deal_whole(request, user, syllabus, real.hand(syllabus.house), options, real.credit)
    return _begin(request, user, Kind.REAL, syllabus, source={"first": real.pk})


def lessons(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    syllabus, done = syllabus_of(user), lessons_done(user)
    rows = [(lesson, lesson.slug in done, lesson.counts_in(syllabus)) for lesson in LESSONS.values()]
    return page(request, "practice/lessons.html", {"lessons": rows})


def _with_overdue_finished(request: HttpRequest, kind: Kind) -> User | None:
    if user := known_user(request):
        finish_overdue(user.sittings.filter(kind=kind))
    return user


def _deal_whole(
    request: HttpRequest, user: User, syllabus: Syllabus, hand: Hand, options: dict[str, Any], credit: dict[str, str]
) -> HttpResponse:
    questions = decisions(hand, new_rng(), careless=options["careless"], currency=syllabus.currency, notes=credit)
    return _begin(
        request, user, Kind.HAND, syllabus, [Planned(one) for one in questions], source=options, phh=write_hand(hand)
    )


def _picked(request: HttpRequest, user: User) -> Syllabus:
    """The syllabus, narrowed to the game that is picked. A choice on the form is remembered."""
    form, syllabus = room_form(user, request.POST), syllabus_of(user)
    if not form.is_valid():
        return syllabus
    if (preset := form.cleaned_data.get("rules")) and preset != syllabus.house.based_on:
        syllabus = replace(syllabus, house=PRESETS[preset])
        user.syllabus = syllabus.stored()
    user.game = form.cleaned_data["game"] or user.game
    user.save(update_fields=["syllabus", "game"])
    return replace(syllabus, games=(Game(form.cleaned_data["game"]),)) if form.cleaned_data["game"] else syllabus


def _begin(
    request: HttpRequest, user: User, kind: Kind, syllabus: Syllabus, plan: list[Planned] | None = None, **fields: Any
) -> HttpResponse:
    if plan == []:
        return notice(
            request,
            _("There is nothing to ask"),
            _("Your house rules are silent on all of this. Choose something else."),
            200,
        )
    spend_questions(request, user, len(plan or [None]))
    fields["source"] = {"syllabus": syllabus.stored(), **fields.get("source", {})}
    return redirect("sitting", resume_or_start(user, kind, plan or (), **fields).pk)

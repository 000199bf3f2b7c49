"""The first page, and the box that takes every kind of code."""

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tutor.accounts import codes
from tutor.accounts.access import known_user
from tutor.accounts.views import wrong_code
from tutor.classroom.models import LiveClass
from tutor.courses.models import Assignment, Dispute
from tutor.courses.standing import standings_of
from tutor.drills.catalogue import DRILLS
from tutor.drills.words.house import house_name
from tutor.practice.views.starting import room_form
from tutor.school.models import SchoolClass, class_of, syllabus_of
from tutor.sittings.actions import finish_overdue
from tutor.sittings.models import Sitting, lessons_left
from tutor.ui.pages import next_page, page

_CODE_PAGES = {codes.LIVE_CODE: "join-live", codes.CLASS_CODE: "join-class", codes.PERSONAL_CODE: "slip"}


def home(request: HttpRequest) -> HttpResponse:
    user = known_user(request)
    syllabus, school_class = syllabus_of(user), class_of(user)
    context = {
        "room": room_form(user),
        "drills": DRILLS.values(),
        "next_lesson": next(iter(lessons_left(user, syllabus)), None),
        "school_class": school_class,
        "house": house_name(syllabus.house),
    }
    if user and school_class:
        finish_overdue(Sitting.objects.filter(user=user, school_class=school_class))
        standings = standings_of(
            user, Assignment.objects.given_to(user).order_by(F("due_at").asc(nulls_last=True), "pk")
        )
        context |= {
            "standings": sorted(
                standings, key=lambda one: bool(one.best and one.best.passed) or not (one.may_start or one.unfinished)
            ),
            "running": LiveClass.objects.running()
            .filter(school_class__in=SchoolClass.objects.attended_by(user))
            .only("title", "token")
            .order_by("-pk")[:1],
            "disputes": Dispute.objects.filter(school_class=school_class, attempt__user=user)
            .select_related("attempt")
            .order_by("-pk")[:3],
        }
    return page(request, "site/home.html", context)


def join(request: HttpRequest) -> HttpResponse:
    """One box for every kind of code."""
    if request.method != "POST":
        return page(request, "accounts/code.html", {})
    code = codes.read_code(request.POST.get("code", ""))
    if len(code) not in _CODE_PAGES:
        return wrong_code(request)
    after = next_page(request, "")
    return redirect(reverse(_CODE_PAGES[len(code)], args=[code], query={"next": after} if after else None))

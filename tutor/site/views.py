"""The pages that span apps."""

import tempfile

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import Error, connection
from django.db.models import F
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts import codes
from tutor.accounts.access import Request, founder_only, instructors_only, known_user, signed_in
from tutor.accounts.models import Role, User
from tutor.accounts.views import EARLIER_VISITOR, sign_out, wrong_code
from tutor.classroom.models import LiveClass
from tutor.courses.models import Assignment, Dispute
from tutor.courses.standing import standings_of
from tutor.drills.catalogue import DRILLS
from tutor.drills.words.house import house_name
from tutor.practice.actions import finish_overdue
from tutor.practice.models import Sitting, lessons_left
from tutor.practice.views.starting import room_form
from tutor.school.models import SchoolClass, class_of, syllabus_of
from tutor.site.backup import write_backup
from tutor.site.personal import answers_given, erase, personal_data, take_over
from tutor.ui.pages import as_download, next_page, page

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


def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return HttpResponse("the database does not answer\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


@signed_in
def my_data(request: Request) -> HttpResponseBase:
    return as_download(
        StreamingHttpResponse(personal_data(request.user), content_type="application/json"), "stud-tutor-data.json"
    )


@signed_in
def delete_account(request: Request) -> HttpResponse:
    if request.user.is_instructor:
        raise PermissionDenied
    if "sure" not in request.POST:
        return page(request, "site/delete.html", {})
    erase(request.user)
    return sign_out(request)


@founder_only
def backup(request: Request) -> HttpResponseBase:
    if request.method != "POST":
        return page(request, "site/backup.html", {})
    file = tempfile.TemporaryFile(dir=settings.DATA_FOLDER)  # noqa: SIM115 - the response closes it
    write_backup(file)
    file.seek(0)
    return as_download(FileResponse(file, content_type="application/zip"), f"stud-tutor-{timezone.localdate()}.zip")


@instructors_only
def deployment(request: Request) -> HttpResponse:
    """The guide itself, so that it can be read with no internet and no checkout."""
    text = (settings.ASSETS / "docs" / "deployment.md").read_text(encoding="utf-8")
    return page(request, "site/deployment.html", {"text": text})


@signed_in
def merge(request: Request) -> HttpResponse:
    """On a shared device the visitor may have been someone else, so it asks."""
    visitor = User.objects.filter(pk=request.session.get(EARLIER_VISITOR, 0), role=Role.VISITOR).first()
    count = answers_given(visitor) if visitor else 0
    if count and request.method != "POST":
        return page(request, "site/merge.html", {"count": count})
    if visitor and "keep" in request.POST:
        take_over(visitor, request.user)
        messages.success(request, _("Those answers are now part of your progress."))
    elif visitor:
        visitor.delete()
    request.session.pop(EARLIER_VISITOR, None)
    return redirect(next_page(request, "/"))

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.courses.forms import ReplyForm
from tutor.courses.models import Dispute
from tutor.practice.overview import overview
from tutor.practice.views.sitting import result_context
from tutor.reports.gradebook import attempt_rows, gradebook, gradebook_rows
from tutor.reports.morning import morning
from tutor.school.access import own_class, own_trainee
from tutor.sittings.models import Attempt, Sitting, record_of
from tutor.ui.links import situation_query
from tutor.ui.pages import page
from tutor.ui.spreadsheets import spreadsheet
from tutor.ui.stage import answered_stage


@instructors_only
def class_page(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    disputes = school_class.disputes.filter(
        status=Dispute.Status.OPEN, attempt__user__enrolments__school_class=school_class
    )
    context = {
        "class": school_class,
        "disputes": disputes.select_related("attempt__user"),
        "running": school_class.live_classes.running().defer("stored_plan"),
    }
    return page(request, "reports/class.html", context | morning(school_class, timezone.localdate()))


@instructors_only
def trainee_report(request: Request, class_id: int, user_id: int) -> HttpResponse:
    enrolment = own_trainee(request, class_id, user_id)
    school_class, only_wrong = enrolment.school_class, "wrong" in request.GET
    attempts = (
        enrolment.user.attempts.seen_by(school_class).filter(Q(right=False) if only_wrong else Q()).order_by("-pk")
    )
    context = {
        "class": school_class,
        "person": enrolment.user,
        "only_wrong": only_wrong,
        "attempts": Paginator(attempts, 25).get_page(request.GET.get("page")),
    }
    return page(request, "reports/trainee.html", context | overview(record_of(enrolment.user), school_class.syllabus))


@instructors_only
def attempt(request: Request, class_id: int, attempt_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    found = get_object_or_404(Attempt.objects.seen_by(school_class), pk=attempt_id)
    dispute = school_class.disputes.filter(attempt=found).first()
    context = {
        "class": school_class,
        "attempt": found,
        "stage": answered_stage(found.question, found.answer),
        "dispute": dispute,
        "form": ReplyForm(initial={"reply": dispute.reply if dispute else ""}),
        "author_query": found.rule and situation_query(found.question.situation),
        "shared": found.origin and found.sitting.school_class_id,
    }
    return page(request, "reports/attempt.html", context)


@instructors_only
def sitting(request: Request, class_id: int, sitting_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    theirs = Sitting.objects.filter(
        school_class=school_class, user__enrolments__school_class=school_class, finished_at__isnull=False
    )
    return page(
        request,
        "reports/sitting.html",
        {"class": school_class, **result_context(get_object_or_404(theirs, pk=sitting_id))},
    )


@instructors_only
def marks(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    assignments = list(school_class.assignments.all())
    return page(
        request,
        "reports/gradebook.html",
        {"class": school_class, "assignments": assignments, "lines": gradebook(school_class, assignments)},
    )


@instructors_only
def results(request: Request, class_id: int, assignment_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    assignment = get_object_or_404(school_class.assignments, pk=assignment_id)
    lines = gradebook(school_class, [assignment])
    answered = Attempt.objects.seen_by(school_class).filter(sitting__submission__assignment=assignment)
    counts = {"total": Count("pk"), "correct": Count("pk", filter=Q(right=True)), "example": Max("pk")}
    groups: list[Any] = [
        *answered.exclude(origin="").values("origin").annotate(**counts),
        *answered.filter(origin="", voided=False).values("rule").annotate(**counts),
    ]
    examples = Attempt.objects.in_bulk([group["example"] for group in groups])
    questions = [(examples[group["example"]], group["correct"] / group["total"], group["total"]) for group in groups]
    context = {
        "assignment": assignment,
        "lines": lines,
        "questions": sorted(questions, key=lambda row: (not row[0].origin, row[1])),
    }
    return page(request, "reports/results.html", {"class": school_class, **context})


@instructors_only
def export_marks(request: Request, class_id: int, kind: str) -> HttpResponseBase:
    school_class = own_class(request, class_id)
    return spreadsheet(school_class.name, kind, gradebook_rows(school_class))


@instructors_only
def export_attempts(request: Request, class_id: int, kind: str) -> HttpResponseBase:
    school_class = own_class(request, class_id)
    name = " - ".join([school_class.name, _("Answers")])
    return spreadsheet(name, kind, attempt_rows(school_class, request.user.zone))

"""The instructor's reports. Opening one writes nothing."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q
from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.box.charts import shift_charts
from tutor.box.figures import errors_by_hand, figures_of
from tutor.box.models import Shift
from tutor.courses.exams.leaks import leaks_in
from tutor.courses.exams.room import Examinee
from tutor.courses.forms import WhyForm
from tutor.courses.models import ExamDevice
from tutor.courses.standings import tried_in
from tutor.drills.acts.moment import SLUG as ACTS
from tutor.jobs.queues import long_work
from tutor.practice.overview import overview
from tutor.reports.by_duty import by_duty
from tutor.reports.by_question import by_question
from tutor.reports.exports import attempt_rows, gradebook_rows
from tutor.reports.gradebook import gradebook, grid
from tutor.school.access import own_class, own_trainee
from tutor.school.names import distinct_names
from tutor.school.table import table_name
from tutor.sittings.marks import as_of_now
from tutor.sittings.models import Sitting, record_of
from tutor.sittings.result import result_of
from tutor.sittings.terms import Kind
from tutor.ui.pages import page
from tutor.ui.spreadsheets import spreadsheet

_RESULT_TEMPLATES = {Kind.SHIFT.value: "reports/shift_result.html"}
_ANSWERS_A_PAGE = 25


@instructors_only
def trainee_report(request: Request, class_id: int, user_id: int) -> HttpResponse:
    enrolment = own_trainee(request, class_id, user_id)
    school_class, only_wrong = enrolment.school_class, "wrong" in request.GET
    answers = enrolment.user.attempts.seen_by(school_class).filter(answered_at__isnull=False)
    # A shift has hundreds of right acts, which its own page counts.
    answers = answers.exclude(right=True, sitting__shift__isnull=False, question__content__drill=ACTS)
    listed = (answers.filter(right=False) if only_wrong else answers).select_related("question").order_by("-pk")
    context = {
        "class": school_class,
        "person": enrolment.user,
        "name": distinct_names(school_class)[user_id],
        "only_wrong": only_wrong,
        "standings": tried_in(school_class, enrolment.user),
        "shifts": shift_charts(enrolment.user, school_class),
        "attempts": Paginator(listed, _ANSWERS_A_PAGE).get_page(request.GET.get("page")),
    }
    return page(request, "reports/trainee.html", context | overview(record_of(enrolment.user), school_class.syllabus))


@instructors_only
def sitting(request: Request, class_id: int, sitting_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    is_ours = Q(school_class=school_class) | Q(school_class=None, shift__isnull=False)
    theirs = Sitting.objects.filter(is_ours, user__enrolments__school_class=school_class)
    for found in as_of_now(theirs.filter(pk=sitting_id)):
        if found.finished_at or found.terms.is_reported_meanwhile:
            name = distinct_names(school_class)[found.user_id]
            context = {"class": school_class, "sitting": found, "name": name, "result": result_of(found)}
            place = Examinee(name, timezone.now(), found, ExamDevice.objects.filter(sitting=found).first())
            context["result_template"] = _RESULT_TEMPLATES.get(found.kind, "reports/questions_result.html")
            return page(request, "reports/sitting.html", context | {"place": place} | _its_shift(found))
    raise Http404


def _its_shift(sitting: Sitting) -> dict[str, Any]:
    shift = Shift.objects.filter(sitting=sitting).first()
    if shift is None:
        return {}
    [figures] = figures_of([shift])
    return {"shift": shift, "figures": figures, "hands": errors_by_hand(shift), "table_name": table_name(shift.table)}


@instructors_only
def marks(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    asked = request.GET
    shown = grid(
        school_class, part=asked.get("only", ""), search=asked.get("q", "").strip(), page=asked.get("page", "")
    )
    return page(request, "reports/gradebook.html", {"class": school_class} | shown)


@instructors_only
def results(request: Request, class_id: int, assignment_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    assignment = get_object_or_404(school_class.assignments.theory(), pk=assignment_id)
    outdated = assignment.hands_under_other_rules()
    lines = [(line, standing) for line in gradebook(school_class, [assignment]) if (standing := line.standings[0])]
    best_tries = [standing.best_sitting for _line, standing in lines if standing.best_sitting]
    context = {
        "class": school_class,
        "assignment": assignment,
        "lines": lines,
        "questions": [] if assignment.shift else by_question(assignment),
        "shifts": by_duty(best_tries) if assignment.shift else None,
        "keys_seen": assignment.keys_wait_for_class and assignment.sittings.filter(keys_shown=True).exists(),
        "leaks": [pair for pair in leaks_in(school_class) if assignment in pair],
        "why_form": WhyForm(),
        "mismatches": outdated,
        "keys_change": any(mismatch.key_changes for mismatch in outdated),
        "can_rekey": any(mismatch.rekeyed for mismatch in outdated),
    }
    return page(request, "reports/results.html", context)


@instructors_only
@long_work()
def export_marks(request: Request, class_id: int, kind: str) -> HttpResponseBase:
    school_class = own_class(request, class_id)
    return spreadsheet(school_class.name, kind, gradebook_rows(school_class, school_class.zone))


@instructors_only
@long_work()
def export_attempts(request: Request, class_id: int, kind: str) -> HttpResponseBase:
    school_class = own_class(request, class_id)
    name = " - ".join([school_class.name, _("Answers")])
    return spreadsheet(name, kind, attempt_rows(school_class, school_class.zone))

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only, signed_in
from tutor.accounts.throttle import spend_questions
from tutor.authoring.actions import create_set
from tutor.authoring.items import Recipe
from tutor.authoring.models import DrillSet
from tutor.courses import actions
from tutor.courses.forms import AssignmentForm, CopyForm, DisputeForm, ReplyForm
from tutor.courses.models import Assignment, Dispute
from tutor.courses.standing import standings_of
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.practice.plans import EXAM_QUESTIONS
from tutor.school.access import own_class
from tutor.school.models import class_of, extra_time_of
from tutor.sittings.actions import finish_overdue
from tutor.sittings.models import Attempt
from tutor.ui.pages import notice, page
from tutor.ui.stage import answered_stage


@instructors_only
def assignments(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    return page(
        request, "courses/assignments.html", {"class": school_class, "assignments": school_class.assignments.all()}
    )


@instructors_only
def assign(request: Request, class_id: int, assignment_id: int | None = None) -> HttpResponse:
    school_class = own_class(request, class_id)
    assignment = (
        get_object_or_404(school_class.assignments, pk=assignment_id)
        if assignment_id
        else Assignment(school_class=school_class)
    )
    unused = bool(assignment.pk) and not assignment.submissions.exists()
    if "delete" in request.POST and unused:
        assignment.delete()
        return redirect("assignments", class_id)
    form = AssignmentForm(assignment, request.user, request.POST or None, request.GET.get("what", ""))
    if form.is_valid():
        actions.save_assignment(assignment, **form.cleaned_data)
        return redirect("assignments", class_id)
    return page(
        request,
        "courses/assign.html",
        {"class": school_class, "assignment": assignment, "form": form, "unused": unused},
    )


@signed_in
def assignment(request: Request, assignment_id: int) -> HttpResponse:
    found = get_object_or_404(Assignment.objects.given_to(request.user), pk=assignment_id)
    finish_overdue(request.user.sittings.filter(submission__assignment=found))
    if request.method != "POST":
        minutes = found.minutes and found.minutes * (100 + extra_time_of(request.user)) // 100
        context = {"standing": standings_of(request.user, [found])[0], "assignment": found, "minutes": minutes}
        return page(request, "courses/assignment.html", context)
    spend_questions(request, request.user, sum(item.length for item in found.items) or EXAM_QUESTIONS)
    try:
        return redirect("sitting", actions.begin_assignment(found, request.user).pk)
    except actions.NotOpenError as error:
        return notice(request, _("This assignment cannot be started"), str(error), 403)


@signed_in
def dispute(request: Request, attempt_id: int) -> HttpResponse:
    attempt = get_object_or_404(request.user.attempts.reviewable(), pk=attempt_id)
    school_class = attempt.sitting.school_class or class_of(request.user)
    if school_class is None or not request.user.enrolments.filter(school_class=school_class).exists():
        raise Http404
    form = DisputeForm(request.POST or None)
    if form.is_valid():
        Dispute.objects.get_or_create(attempt=attempt, defaults={"school_class": school_class, **form.cleaned_data})
        return redirect(request.path)
    context = {
        "form": form,
        "dispute": Dispute.objects.filter(attempt=attempt).first(),
        "stage": answered_stage(attempt.question, attempt.answer),
    }
    return page(request, "courses/dispute.html", context)


@instructors_only
@require_POST
def settle(request: Request, class_id: int, attempt_id: int) -> HttpResponse:
    """Answers a dispute, or voids a question with or without one."""
    school_class = own_class(request, class_id)
    attempt = get_object_or_404(Attempt.objects.seen_by(school_class), pk=attempt_id)
    form, void = ReplyForm(request.POST), "void" in request.POST
    if not form.is_valid():
        return notice(request, _("Your reply was not saved"), str(form.errors["reply"][0]), 400)
    if raised := school_class.disputes.filter(attempt=attempt).first():
        actions.settle_dispute(raised, form.cleaned_data["reply"], void=void)
    elif void:
        actions.void_question(school_class, attempt)
    messages.success(
        request, _("The question is void. Scores and mastery have followed.") if void else _("Your reply is saved.")
    )
    return redirect("class", class_id)


@instructors_only
@require_POST
def reteach(request: Request, class_id: int) -> HttpResponse:
    own_class(request, class_id)
    if (slug := request.POST.get("misconception", "")) not in MISCONCEPTIONS:
        raise Http404
    wrong = MISCONCEPTIONS[slug]
    # Half are ordinary questions, so that the surprising answer is not always the right one.
    items = [Recipe(5, misconception=slug), Recipe(5, drill=wrong.drills[0])]
    return redirect(
        "set", create_set(request.user, str(wrong.name), items, str(wrong.correction), DrillSet.Status.READY).pk
    )


@instructors_only
def copy_course(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    form = CopyForm(request.POST or None, initial={"first_day": timezone.localdate()})
    if form.is_valid():
        return redirect("people", actions.copy_course(school_class, **form.cleaned_data).pk)
    return page(request, "courses/copy.html", {"class": school_class, "form": form})

"""A class's certificates: what they ask for, who has earned one, and the log."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.certificates import actions
from tutor.certificates.audit import audit_sheets
from tutor.certificates.claims import claims
from tutor.certificates.forms import RequirementsForm
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.requirements import must_be_passed, required_but_withdrawn, requirements_of, title_of
from tutor.jobs.queues import long_work
from tutor.school.access import own_class
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass
from tutor.school.names import distinct_names
from tutor.ui.forms import whole_numbers
from tutor.ui.pages import page
from tutor.ui.spreadsheets import workbook

_LINES_A_PAGE = 50


@instructors_only
def certificates(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    requirements, names = requirements_of(school_class), distinct_names(school_class)
    found = sorted(claims(requirements), key=lambda claim: not claim.qualifies) if requirements.pk else []
    listed = {claim.enrolment.user_id for claim in found}
    issued = list(school_class.certificates.named().defer("marks", "wording"))
    context = {
        "class": school_class,
        "requirements": requirements,
        "required": [title_of(one) for one in must_be_passed(school_class)],
        "required_but_withdrawn": required_but_withdrawn(school_class),
        "claims": [(names.get(claim.enrolment.user_id), claim) for claim in found],
        "due": [claim.enrolment.user_id for claim in found if claim.is_due],
        "any_valid": any(one.status == "valid" for one in issued),
        "recertifications": school_class.assignments.recertifications().order_by("-pk"),
        "of_leavers": [one for one in issued if one.user_id not in listed],
    }
    return page(request, "certificates/class.html", context)


@instructors_only
def edit_requirements(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    if request.method != "POST":
        form = RequirementsForm(requirements_of(school_class))
    else:
        with transaction.atomic():
            # Checked under the lock, so that nothing that is ticked can be removed before it is saved.
            form = RequirementsForm(requirements_of(lock_class(class_id)), request.POST)
            if form.is_valid():
                name_what_must_be_passed(school_class, by=request.user, **form.cleaned_data)
                return redirect("certificates", class_id)
    return page(request, "certificates/requirements.html", {"class": school_class, "form": form})


@instructors_only
@require_POST
@long_work()
@sent_once
def issue(request: Request, class_id: int) -> HttpResponse:
    """The button names the trainees, so that nobody is certified whom the instructor was not shown."""
    school_class, asked = own_class(request, class_id), whole_numbers(request.POST.get("trainees", "").split(","))
    try:
        issued = actions.issue(school_class, asked, request.user)
    except actions.UnnamedSchoolError as error:
        messages.error(request, str(error))
        return redirect("requirements", class_id)
    if issued:
        messages.success(request, _("Certificates issued: {count}.").format(count=len(issued)))
    if len(issued) < len(asked) or not asked:
        messages.warning(request, _("None was issued to anyone who has one already, or who does not qualify now."))
    return (
        redirect("certificate", issued[0].pk) if len(asked) == len(issued) == 1 else redirect("certificates", class_id)
    )


@instructors_only
def log(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    changes = school_class.mark_changes.select_related("user__kept_name").order_by("-pk")
    shown, names = Paginator(changes, _LINES_A_PAGE).get_page(request.GET.get("page")), distinct_names(school_class)
    lines = [(names.get(one.user_id) if one.user_id else None, one) for one in shown]
    context = {"class": school_class, "page": shown, "lines": lines}
    return page(request, "certificates/log.html", context)


@instructors_only
@long_work()
def export_class(request: Request, class_id: int) -> HttpResponseBase:
    school_class = own_class(request, class_id)
    return workbook(" - ".join([school_class.name, _("Audit")]), audit_sheets([school_class]))


@instructors_only
@long_work()
def export_school(request: Request) -> HttpResponseBase:
    classes = SchoolClass.objects.taught_by(request.user)
    if request.user.is_founder:
        classes = SchoolClass.objects.filter(is_sample=False)
    return workbook(_("Audit"), audit_sheets(list(classes.order_by("pk"))))

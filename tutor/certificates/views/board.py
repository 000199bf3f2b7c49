"""Who expires next."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.certificates.forms import RecertifyForm
from tutor.certificates.models import Certificate
from tutor.certificates.recertification import (
    SOON_DAYS,
    assign_recertification,
    cancel_recertification,
    expiring,
    lines_of,
)
from tutor.school.models import SchoolClass
from tutor.ui.forms import whole_numbers
from tutor.ui.pages import page

_LINES_A_PAGE = 50


@instructors_only
@sent_once
def board(request: Request) -> HttpResponse:
    ticked = whole_numbers(request.POST.getlist("certificate"))
    classes = SchoolClass.objects.taught_by(request.user).filter(certificates__in=ticked).distinct()
    form = RecertifyForm(classes, request.POST or None)
    if form.is_bound and not ticked:
        form.add_error(None, _("Tick at least one person."))
    if form.is_valid():
        if count := assign_recertification(request.user, ticked, form.cleaned_data["due"]):
            messages.success(request, _("Recertifications assigned: {count}.").format(count=count))
        else:
            messages.warning(request, _("They have their recertification already, or no longer need one."))
        return redirect(request.get_full_path())
    certificates = expiring(request.user)
    shown = Paginator(certificates, _LINES_A_PAGE).get_page(request.GET.get("page"))
    lines = lines_of(list(shown))
    context = {
        "form": form,
        "errors": [error for errors in form.errors.values() for error in errors],
        "page": shown,
        "lines": lines,
        "ticked": ticked if form.is_bound else {line.certificate.pk for line in lines if line.is_soon},
        "can_assign": any(line.exam is None for line in lines),
        "expired": sum(one.days_left < 0 for one in certificates),
        "soon": sum(0 <= one.days_left <= SOON_DAYS for one in certificates),
        "later": sum(one.days_left > SOON_DAYS for one in certificates),
    }
    return page(request, "certificates/board.html", context)


@instructors_only
@require_POST
def cancel(request: Request, certificate_id: int) -> HttpResponse:
    found = get_object_or_404(Certificate.objects.in_charge_of(request.user), pk=certificate_id)
    if cancel_recertification(found, request.user):
        messages.success(request, _("The recertification is cancelled."))
    else:
        messages.warning(request, _("The recertification has been passed, or was cancelled already."))
    return redirect("expiry-board")

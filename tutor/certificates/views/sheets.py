"""A certificate itself: to print, to revoke or correct, and for anyone to check."""

from typing import Any

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from tutor.accounts.access import Request, instructors_only, signed_in
from tutor.accounts.once import sent_once
from tutor.certificates import corrections
from tutor.certificates.forms import CorrectionForm, ReasonForm
from tutor.certificates.models import MAX_MARKS, Certificate, Status
from tutor.jobs.queues import long_work
from tutor.school.access import own_class
from tutor.school.names import listed_order
from tutor.ui.pages import page, qr_code
from tutor.ui.public_address import address

# The most marks that each of the sheet's layouts holds, from the largest type to the smallest.
_LAYOUTS = {"roomy": 6, "middling": 16, "dense": 30, "densest": MAX_MARKS}
_SHORT_HEADING, _LONG_HEADING = 32, 55  # in characters


@signed_in
def certificate(request: Request, certificate_id: int) -> HttpResponse:
    found = get_object_or_404(Certificate.objects.visible_to(request.user), pk=certificate_id)
    return _certificate_page(request, found)


@instructors_only
@require_POST
def revoke(request: Request, certificate_id: int) -> HttpResponse:
    found = get_object_or_404(Certificate.objects.in_charge_of(request.user), pk=certificate_id)
    form = ReasonForm(request.POST)
    if not form.is_valid():
        return _certificate_page(request, found, form=form)
    if not corrections.revoke(found, request.user, form.cleaned_data["why"]):
        messages.warning(request, _("It had been revoked already."))
    return redirect("certificate", found.pk)


@instructors_only
@require_POST
@sent_once
def correct(request: Request, certificate_id: int) -> HttpResponse:
    found = get_object_or_404(Certificate.objects.in_charge_of(request.user), pk=certificate_id)
    form = CorrectionForm(found, request.POST)
    if not form.offered:
        messages.warning(request, _("Nothing was changed."))
        return redirect("certificate", found.pk)
    if not form.is_valid():
        return _certificate_page(request, found, correction=form)
    try:
        replacement = corrections.correct(found, form.cleaned_data["wrong"], request.user, form.cleaned_data["why"])
    except corrections.NotCorrectedError as error:
        messages.warning(request, str(error))
        return redirect("certificate", found.pk)
    messages.success(request, _("This is the corrected certificate. {serial} is revoked.").format(serial=found.serial))
    return redirect("certificate", replacement.pk)


@instructors_only
@long_work()
def print_all(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    issued = school_class.certificates.named().select_related("replaces").order_by(listed_order(), "pk")
    sheets = [_sheet(request, one) for one in issued if one.status == Status.VALID]
    return page(request, "certificates/print_all.html", {"class": school_class, "sheets": sheets})


@require_safe
def verify(request: HttpRequest, token: str) -> HttpResponse:
    """The page is handed only what anyone may see."""
    found = Certificate.objects.named().filter(token=token).first()
    shown = ("name", "course", "issued_on", "expires_on", "status")
    context = {name: getattr(found, name) for name in shown} if found else {}
    response = page(request, "certificates/verify.html", context, 200 if found else 404)
    response["X-Robots-Tag"] = "noindex, nofollow, noarchive"
    return response


def _certificate_page(
    request: Request, certificate: Certificate, form: ReasonForm | None = None, correction: CorrectionForm | None = None
) -> HttpResponse:
    context = {
        "sheet": _sheet(request, certificate),
        "certificate": certificate,
        "form": form or ReasonForm(),
        "correction": correction or CorrectionForm(certificate),
        "teaches_it": request.user.classes_taught.filter(pk=certificate.school_class_id or 0).exists(),
    }
    return page(request, "certificates/certificate.html", context)


def _sheet(request: Request, certificate: Certificate) -> dict[str, Any]:
    link, marks = address(request, certificate.public_path), certificate.marks
    longest = max(map(len, (certificate.name, certificate.course, certificate.school)))
    return {
        "certificate": certificate,
        "link": link,
        # On paper, an address in a classroom's network would lead nowhere.
        "qr": qr_code(link) if settings.PUBLIC_URL else None,
        "layout": _layout(len(marks), has_long_heading=longest > _LONG_HEADING),
        "is_wordy": longest > _SHORT_HEADING,
        "any_changed": certificate.final_was_changed or any(mark["was_changed"] for mark in marks),
        "any_supervised": any(mark["is_supervised"] for mark in marks),
        "practical_examiners": sorted({mark["examiner"] for mark in marks} - {""}),
    }


def _layout(marks: int, *, has_long_heading: bool) -> str:
    """A heading of two lines takes the room of several marks."""
    needed = marks + (_LAYOUTS["middling"] if has_long_heading else 0)
    return next((name for name, most in _LAYOUTS.items() if needed <= most), "densest")

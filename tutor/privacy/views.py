from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, founder_only, instructors_only, signed_in
from tutor.accounts.models import Role, User
from tutor.accounts.once import sent_once
from tutor.accounts.views import EARLIER_VISITOR, sign_out
from tutor.certificates.forms import ReasonForm
from tutor.certificates.models import KeptName
from tutor.courses.models import years_kept
from tutor.jobs.queues import Queue, long_work
from tutor.privacy.download import personal_data
from tutor.privacy.erasure import erase
from tutor.privacy.forms import DoubleForm, RetentionForm
from tutor.privacy.merge import StaleMergeError, drop_visitor, merge_trainees, move_work
from tutor.privacy.retention import erase_name, name_to_keep, set_years_kept
from tutor.privacy.wipe import COPIES_KEPT_DAYS
from tutor.school.access import own_trainee
from tutor.school.names import distinct_names
from tutor.sittings.log import Cause, Reason
from tutor.sittings.models import MarkChange
from tutor.sittings.upkeep import catch_up
from tutor.ui.pages import as_download, next_page, page

_NAMES_A_PAGE, _ERASURES_LISTED = 50, 10


@signed_in
@long_work(Queue.TRAINEES)
def my_data(request: Request) -> HttpResponseBase:
    response = StreamingHttpResponse(personal_data(request.user), content_type="application/json")
    return as_download(response, "stud-tutor-data.json")


@signed_in
@long_work(Queue.TRAINEES, only="POST")
def delete_account(request: Request) -> HttpResponse:
    if request.user.is_instructor:
        raise PermissionDenied
    if "sure" not in request.POST:
        kept = name_to_keep(request.user)
        is_kept = kept and kept.until >= timezone.localdate()
        context = {"kept": kept if is_kept else None, "copies_kept_days": COPIES_KEPT_DAYS}
        return page(request, "privacy/delete.html", context)
    user_id = request.user.pk
    erase(request.user)
    catch_up(user_id)
    response = sign_out(request)
    messages.success(request, _("Your account is deleted."))
    return response


@signed_in
@long_work(Queue.TRAINEES, only="POST")
def merge(request: Request) -> HttpResponse:
    """On a shared device the visitor may have been someone else, so it asks."""
    visitor = User.objects.filter(pk=request.session.get(EARLIER_VISITOR, 0), role=Role.VISITOR).first()
    count = visitor.attempts.filter(answered_at__isnull=False).count() if visitor else 0
    if count and request.method != "POST":
        return page(request, "privacy/merge.html", {"count": count})
    if visitor and "keep" in request.POST:
        move_work(visitor, request.user)
        catch_up(request.user.pk)
        messages.success(request, _("Those answers are now part of your progress."))
    elif visitor:
        drop_visitor(visitor)
    request.session.pop(EARLIER_VISITOR, None)
    return redirect(next_page(request, "/"))


@instructors_only
@long_work(only="POST")
@sent_once
def merge_doubles(request: Request, class_id: int, user_id: int) -> HttpResponse:
    kept = own_trainee(request, class_id, user_id)
    form = DoubleForm(kept, request.POST or None)
    if not form.is_valid():
        context = {"class": kept.school_class, "name": distinct_names(kept.school_class)[user_id], "form": form}
        return page(request, "privacy/merge_trainees.html", context)
    try:
        ended = merge_trainees(kept, form.doubles[form.cleaned_data["double"]], request.user)
    except StaleMergeError:
        messages.error(request, _("Nothing was merged, since one of the two has just been changed or deleted."))
        return redirect("people", class_id)
    catch_up(user_id)
    messages.success(request, _("The two are now one. Give {name} their slip.").format(name=kept))
    for sitting in ended:
        text = _("Both had an open try at “{title}”. The one used last goes on, and the other is marked as it stood.")
        messages.info(request, text.format(title=sitting.assignment))
    return redirect("trainee", class_id, user_id)


@founder_only
def kept_names(request: Request) -> HttpResponse:
    form = RetentionForm(request.POST or None, initial={"years": years_kept()})
    if form.is_valid():
        set_years_kept(form.cleaned_data["years"])
        messages.success(request, _("The period is saved."))
        return redirect(request.path)
    erasures = MarkChange.objects.filter(reason__in=MarkChange.OF_ERASURES)
    context = {
        "form": form,
        "page": Paginator(KeptName.objects.order_by("until", "pk"), _NAMES_A_PAGE).get_page(request.GET.get("page")),
        "erasures": erasures.order_by("-pk")[:_ERASURES_LISTED],
    }
    return page(request, "privacy/kept_names.html", context)


@founder_only
@sent_once
def erase_kept_name(request: Request, user_id: int) -> HttpResponse:
    kept, form = get_object_or_404(KeptName, pk=user_id), ReasonForm(request.POST or None)
    if form.is_valid():
        erase_name(user_id, Cause(Reason.ERASED, request.user, form.cleaned_data["why"]))
        messages.success(request, _("The name is erased, and the log says so."))
        return redirect("kept-names")
    context = {
        "kept": kept,
        "form": form,
        "exams": kept.user.sittings.exclude(candidate=None).select_related("school_class"),
        "certificates": kept.user.certificates.all(),
        "copies_kept_days": COPIES_KEPT_DAYS,
    }
    return page(request, "privacy/erase_name.html", context)

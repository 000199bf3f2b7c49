from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, signed_in
from tutor.accounts.models import Role, User
from tutor.accounts.views import EARLIER_VISITOR, sign_out
from tutor.personal.actions import answers_given, erase, personal_data, take_over
from tutor.ui.pages import as_download, next_page, page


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
        return page(request, "personal/delete.html", {})
    erase(request.user)
    return sign_out(request)


@signed_in
def merge(request: Request) -> HttpResponse:
    """On a shared device the visitor may have been someone else, so it asks."""
    visitor = User.objects.filter(pk=request.session.get(EARLIER_VISITOR, 0), role=Role.VISITOR).first()
    count = answers_given(visitor) if visitor else 0
    if count and request.method != "POST":
        return page(request, "personal/merge.html", {"count": count})
    if visitor and "keep" in request.POST:
        take_over(visitor, request.user)
        messages.success(request, _("Those answers are now part of your progress."))
    elif visitor:
        visitor.delete()
    request.session.pop(EARLIER_VISITOR, None)
    return redirect(next_page(request, "/"))

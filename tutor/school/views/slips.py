"""The sign-in slips of a class, to be printed."""

from django.http import HttpResponse
from django.urls import reverse

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.models import User
from tutor.jobs.queues import long_work
from tutor.school.access import own_class
from tutor.school.names import distinct_names
from tutor.ui.pages import page, qr_code
from tutor.ui.public_address import address


@long_work()
@instructors_only
def slips(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    users = [one.user for one in school_class.enrolments.exclude(user__code=None).select_related("user")]
    names, only = distinct_names(school_class), request.GET.get("only")
    chosen = [user for user in users if not only or str(user.pk) == only]
    context = {
        "class": school_class,
        "slips": [_slip(request, user, names[user.pk]) for user in chosen],
        "join_address": address(request, reverse("join")),
    }
    return page(request, "school/slips.html", context)


def _slip(request: Request, user: User, name: str) -> dict[str, str]:
    link = address(request, reverse("slip", args=[user.code]))
    return {"name": name, "code": user.written_code, "link": link, "qr": qr_code(link)}

"""All that a trainee's classes have given them: marks, certificates, and the replies to their disputes."""

from django.db.models import F
from django.http import HttpResponse

from tutor.accounts.access import Request, signed_in
from tutor.courses.models import Assignment, Dispute
from tutor.courses.standings import standings_of
from tutor.school.models import SchoolClass
from tutor.ui.pages import page

_DISPUTES_LISTED = 20


@signed_in
def marks(request: Request) -> HttpResponse:
    user = request.user
    given = Assignment.objects.given_to(user).select_related("school_class")
    standings = standings_of(user, list(given.order_by(F("due_at").asc(nulls_last=True), "pk")))
    disputes = Dispute.objects.filter(school_class__in=SchoolClass.objects.attended_by(user), attempt__user=user)
    context = {
        "standings": [one for one in standings if not one.assignment.school_class.archived],
        "earlier_standings": [one for one in standings if one.best and one.assignment.school_class.archived],
        "certificates": user.certificates.defer("marks", "wording").order_by("-pk"),
        "disputes": disputes.select_related("attempt__question").order_by("-pk")[:_DISPUTES_LISTED],
    }
    return page(request, "site/marks.html", context)

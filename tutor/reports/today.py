"""The class page, which is one screen, and the table of trainees that it leads to."""

from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.access import Request, instructors_only
from tutor.courses.models import Dispute
from tutor.courses.plan.items import items_of
from tutor.courses.plan.overview import lines_of
from tutor.drills.syllabus import TOPICS
from tutor.reports.class_status import morning
from tutor.school.access import own_class
from tutor.school.names import distinct_names
from tutor.sittings.models import Progress
from tutor.ui.pages import page

_WEAKEST_TOPICS = 4


@instructors_only
def class_page(request: Request, class_id: int) -> HttpResponse:
    school_class, today = own_class(request, class_id), timezone.localdate()
    standing, names = morning(school_class, today), distinct_names(school_class)
    disputes = Dispute.objects.raised_in(school_class).filter(status=Dispute.Status.OPEN)
    items = [item for item in items_of(school_class) if not item.is_withdrawn]
    plan_day = min((item.day for item in items if item.day and item.day >= today), default=None)
    judged = [(title, accuracy) for title, accuracy in standing.topics if accuracy.judged is not None]
    context = {
        "class": school_class,
        "morning": standing,
        "plan_day": plan_day,
        "lines": lines_of(school_class, [item for item in items if item.day == plan_day], today),
        "weakest": sorted(judged, key=lambda topic: topic[1].share or 0)[:_WEAKEST_TOPICS],
        "disputes": [(names[one.attempt.user_id], one) for one in disputes],
        "running": school_class.live_classes.running(),
        "behind": Progress.objects.filter(is_behind=True, user__enrolments__school_class=school_class).count(),
    }
    return page(request, "reports/class.html", context)


@instructors_only
def trainees(request: Request, class_id: int) -> HttpResponse:
    school_class = own_class(request, class_id)
    standing = morning(school_class, timezone.localdate())
    groups = {
        "": (_("Everyone"), standing.trainees),
        "help": (_("May need help"), standing.need_help),
        "idle": (_("Away for three days"), standing.idle),
    }
    only = request.GET.get("only", "") if request.GET.get("only") in groups else ""
    context = {
        "class": school_class,
        "only": only,
        "filters": [(value, label, len(people)) for value, (label, people) in groups.items()],
        "shown": groups[only][1],
        "topics": [TOPICS[slug].title for slug in standing.syllabus.topics],
        "rule_count": len(standing.syllabus.rules),
    }
    return page(request, "reports/trainees.html", context)

"""Adds a whole course to a plan. What that does depends on whether the class has had certificates."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from tutor.accounts.access import Request, instructors_only
from tutor.accounts.once import sent_once
from tutor.certificates.recertification import class_for_holders
from tutor.courses.errors import RefusedError
from tutor.courses.plan.forms import TemplateForm
from tutor.courses.plan.items import items_of
from tutor.courses.plan.outlines import TEMPLATES, make_plan
from tutor.courses.plan.views import back_to_plan, change_plan, may_change
from tutor.jobs.queues import Queue, long_work
from tutor.school.access import own_class

_HAS_A_PLAN = _("The class has a plan already, so nothing was added. For a second course, use “Add a whole course”.")
_IN_A_NEW_CLASS = _(
    "The recertification is in this new class, with everyone who holds a certificate. The finished course is unchanged."
)


@long_work(Queue.PLANS)
@instructors_only
@require_POST
@sent_once
def add_course(request: Request, class_id: int) -> HttpResponse:
    school_class, form = own_class(request, class_id), TemplateForm(request.POST)
    if not may_change(request, school_class, form):
        return back_to_plan(school_class)
    template, day = TEMPLATES[form.cleaned_data["template"]], form.cleaned_data["day"]
    if template.is_for_holders and school_class.certificates.exists():
        # The finished course keeps its plan, its final marks and what its certificate asks for.
        with transaction.atomic():
            successor = class_for_holders(school_class)
            make_plan(successor, template, day, request.user)
        messages.success(request, _IN_A_NEW_CLASS)
        return back_to_plan(successor)

    def make() -> None:
        if "is_first" in request.POST and items_of(school_class):
            raise RefusedError(_HAS_A_PLAN)
        # Marks that have earned one certificate earn no second, so asking for them again would bar every holder.
        make_plan(school_class, template, day, request.user, replaces_required=school_class.certificates.exists())

    change_plan(request, school_class, make)
    return back_to_plan(school_class)

from django.shortcuts import get_object_or_404
from django.utils import timezone

from tutor.accounts.access import Request
from tutor.school.models import Enrolment, SchoolClass


def own_class(request: Request, class_id: int) -> SchoolClass:
    """Someone else's class is not found, so that its existence is not given away either.

    The rest of the request reads and writes times in the class's zone.
    """
    school_class = get_object_or_404(SchoolClass.objects.taught_by(request.user), pk=class_id)
    timezone.activate(school_class.zone)
    return school_class


def own_trainee(request: Request, class_id: int, user_id: int) -> Enrolment:
    enrolments = own_class(request, class_id).enrolments.select_related("user")
    return get_object_or_404(enrolments, user_id=user_id, user__is_active=True)

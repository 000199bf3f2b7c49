"""An instructor's way to the work of a class that they teach. Anything else is not found."""

from django.shortcuts import get_object_or_404

from tutor.accounts.access import Request
from tutor.courses.models import Assignment
from tutor.courses.practicals.models import PracticalResult
from tutor.school.access import own_class


def own_assignment(request: Request, class_id: int, assignment_id: int) -> Assignment:
    return get_object_or_404(own_class(request, class_id).assignments.theory(), pk=assignment_id)


def own_test(request: Request, class_id: int, test_id: int) -> Assignment:
    return get_object_or_404(own_class(request, class_id).assignments.practicals(), pk=test_id)


def own_result(request: Request, class_id: int, result_id: int) -> PracticalResult:
    """Of someone who is still in the class."""
    school_class = own_class(request, class_id)
    theirs = PracticalResult.objects.filter(
        assignment__school_class=school_class, user__enrolments__school_class=school_class
    )
    return get_object_or_404(theirs.select_related("assignment__school_class"), pk=result_id)

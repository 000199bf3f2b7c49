from django.shortcuts import get_object_or_404

from tutor.accounts.access import Request
from tutor.assessment.models import PracticalResult, PracticalTest
from tutor.school.access import own_class


def own_test(request: Request, class_id: int, test_id: int) -> PracticalTest:
    return get_object_or_404(own_class(request, class_id).practical_tests, pk=test_id)


def own_result(request: Request, class_id: int, result_id: int) -> PracticalResult:
    """Of someone who is still in the class."""
    school_class = own_class(request, class_id)
    theirs = PracticalResult.objects.filter(
        test__school_class=school_class, user__enrolments__school_class=school_class
    )
    return get_object_or_404(theirs.select_related("test__school_class"), pk=result_id)

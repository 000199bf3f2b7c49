"""A class is locked first, then an assignment, and then any trainee's progress."""

from django.utils.translation import gettext as _

from tutor.courses.errors import RemovedError
from tutor.courses.models import Assignment


def lock_assignment(assignment: Assignment) -> Assignment:
    """As it is now. Until the transaction ends, nobody else can change its terms, remove it or begin a try at it."""
    if present := Assignment.objects.select_for_update(no_key=True).filter(pk=assignment.pk).first():
        return present
    if assignment.is_practical:
        raise RemovedError(_("This test has been removed meanwhile."))
    raise RemovedError(_("This assignment has just been removed."))

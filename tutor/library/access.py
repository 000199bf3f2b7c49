from django.shortcuts import get_object_or_404

from tutor.accounts.access import Request
from tutor.library.models import DrillSet
from tutor.ui.forms import whole_number


def own_set(request: Request, set_id: int) -> DrillSet:
    return get_object_or_404(DrillSet.objects.visible_to(request.user), pk=set_id)


def set_named(request: Request, text: str) -> DrillSet | None:
    """From a query or a form. None if it is not a set that they may change."""
    return DrillSet.objects.visible_to(request.user).filter(pk=whole_number(text, 18) or 0).first()

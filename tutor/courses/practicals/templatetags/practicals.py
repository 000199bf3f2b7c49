from typing import Any

from django import template
from django.db.models import Q

from tutor.accounts.models import User
from tutor.courses.marks import class_marks
from tutor.courses.models import WorkKind
from tutor.school.models import SchoolClass

register = template.Library()


@register.inclusion_tag("courses/practicals/practicals.html")
def practicals(user: User, school_class: SchoolClass | None = None) -> dict[str, Any]:
    """A trainee's practical tests and final marks. With a class, it is for that one's instructor."""
    if not user.is_authenticated or user.is_visitor:
        return {}
    has_a_final_mark = Q(assignments__kind=WorkKind.PRACTICAL) | Q(requirements__isnull=False)
    classes = SchoolClass.objects.filter(has_a_final_mark, enrolments__user=user).distinct()
    courses = [
        (one, theirs.final, [mark for mark in theirs.marks if mark and mark.assignment.is_practical])
        for one in (classes.filter(pk=school_class.pk) if school_class else classes.order_by("archived", "-pk"))
        for theirs in class_marks(one, [user.pk]).trainees
    ]
    shown = [(one, final, tests) for one, final, tests in courses if tests or final.share is not None]
    return {"courses": shown, "for_instructor": school_class is not None}

from typing import Any

from django import template

from tutor.accounts.models import User
from tutor.assessment.marks import class_marks
from tutor.school.models import SchoolClass

register = template.Library()


@register.inclusion_tag("assessment/practicals.html")
def practicals(user: User, school_class: SchoolClass | None = None) -> dict[str, Any]:
    """A trainee's practical tests and final marks. With a class, it is for that one's instructor."""
    if not user.is_authenticated or user.is_visitor:
        return {}
    classes = SchoolClass.objects.filter(enrolments__user=user, practical_tests__isnull=False).distinct()
    courses = [
        (one, theirs.final, [mark for mark in theirs.marks if mark and mark.is_practical])
        for one in (classes.filter(pk=school_class.pk) if school_class else classes.order_by("archived", "-pk"))
        for theirs in class_marks(one, user.pk).trainees
    ]
    return {"courses": [course for course in courses if course[2]], "for_instructor": school_class is not None}

from django import template

from tutor.accounts.models import User
from tutor.school.models import SchoolClass
from tutor.school.names import name_in

register = template.Library()


@register.filter
def listed_in(user: User | None, school_class: SchoolClass | None) -> str:
    """For one person. A list takes its names from `distinct_names`."""
    return name_in(school_class, user) if user and school_class else str(user or "")

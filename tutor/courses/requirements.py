"""What a course's certificate asks for."""

from django.utils.translation import gettext as _

from tutor.courses.models import Assignment, Requirements
from tutor.school.models import SchoolClass


def requirements_of(school_class: SchoolClass) -> Requirements:
    """Unsaved if there are none yet. The school's name is typed once: they take the one that was last used."""
    if saved := Requirements.objects.filter(school_class=school_class).first():
        return saved
    named = Requirements.objects.exclude(school="").filter(school_class__is_sample=False).order_by("-pk")
    latest = named.filter(school_class__instructors__in=school_class.instructors.all()).first() or named.first()
    return Requirements(school_class=school_class, school=latest.school if latest else "", course=school_class.name)


def must_be_passed(school_class: SchoolClass) -> list[Assignment]:
    """Withdrawn work too, or withdrawing an exam would certify those who failed it."""
    return list(school_class.assignments.filter(is_required=True).theory_first())


def required_but_withdrawn(school_class: SchoolClass) -> list[Assignment]:
    return [one for one in must_be_passed(school_class) if one.withdrawn]


def title_of(work: Assignment) -> str:
    return _("{title} (withdrawn)").format(title=work) if work.withdrawn else str(work)


def copy_requirements(original: SchoolClass, new: SchoolClass, **fields: object) -> None:
    """Their words and figures. A copy of an assignment says for itself whether it must be passed."""
    if saved := Requirements.objects.filter(school_class=original).first():
        terms = {
            "school": saved.school,
            # A course that was only called after its intake takes the new intake's name.
            "course": new.name if saved.course == original.name else saved.course,
            "valid_months": saved.valid_months,
            "final_minimum": saved.final_minimum,
        }
        Requirements.objects.create(school_class=new, **terms | fields)

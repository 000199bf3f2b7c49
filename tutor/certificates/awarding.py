"""Naming what a course's certificate asks for."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db import transaction

from tutor.assessment.marks import Column
from tutor.assessment.models import PracticalTest
from tutor.certificates.models import Award
from tutor.courses.models import Assignment
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass


def award_of(school_class: SchoolClass) -> Award:
    """An unsaved one if there is none yet. The school's name is typed once: it takes the one that was last used."""
    if award := Award.objects.filter(school_class=school_class).first():
        return award
    named = Award.objects.exclude(school="").filter(school_class__is_sample=False).order_by("-pk")
    latest = named.filter(school_class__instructors__in=school_class.instructors.all()).first() or named.first()
    return Award(school_class=school_class, school=latest.school if latest else "", course=school_class.name)


def must_be_passed(award: Award) -> list[Column]:
    """Nobody can begin what is withdrawn, so it is not asked for until it is put back."""
    return [*award.assignments.filter(withdrawn=False), *award.tests.filter(withdrawn=False)] if award.pk else []


@transaction.atomic
def name_what_must_be_passed(school_class: SchoolClass, columns: Iterable[Column] = (), **fields: Any) -> Award:
    """Replaces the list. `fields` are the Award's own, such as `valid_months`; those left out stay as they are."""
    award, columns = award_of(lock_class(school_class.pk)), list(columns)
    for name, value in fields.items():
        setattr(award, name, value)
    award.save()
    award.assignments.set(one for one in columns if isinstance(one, Assignment))
    award.tests.set(one for one in columns if isinstance(one, PracticalTest))
    return award


def copy_award(original: SchoolClass, copy: SchoolClass, copies: Mapping[Column, Column], **fields: Any) -> None:
    """`copies` gives the copy of each assignment and practical test. One that has none is no longer asked for."""
    award = award_of(original)
    if not award.pk:
        return
    terms = {
        "school": award.school,
        # A course that was only called after its intake takes the new intake's name.
        "course": copy.name if award.course == original.name else award.course,
        "valid_months": award.valid_months,
        "final_minimum": award.final_minimum,
    }
    name_what_must_be_passed(copy, [copies[one] for one in must_be_passed(award) if one in copies], **terms | fields)

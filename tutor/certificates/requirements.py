"""Naming what a course's certificate asks for."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.assessment.marks import Column, anyone_has_begun
from tutor.assessment.models import PracticalTest
from tutor.certificates.models import Award
from tutor.courses.models import Assignment
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Marked, Reason, log_change, log_terms


def award_of(school_class: SchoolClass) -> Award:
    """An unsaved one if there is none yet. The school's name is typed once: it takes the one that was last used."""
    if award := Award.objects.filter(school_class=school_class).first():
        return award
    named = Award.objects.exclude(school="").filter(school_class__is_sample=False).order_by("-pk")
    latest = named.filter(school_class__instructors__in=school_class.instructors.all()).first() or named.first()
    return Award(school_class=school_class, school=latest.school if latest else "", course=school_class.name)


def must_be_passed(award: Award) -> list[Column]:
    """Withdrawn work too, or withdrawing an exam would certify those who failed it."""
    return [*award.assignments.all(), *award.tests.all()] if award.pk else []


def title_of(work: Column) -> str:
    return _("{title} (withdrawn)").format(title=work) if work.withdrawn else str(work)


def is_required(work: Column) -> bool:
    return work.awards.exists()


def required_but_withdrawn(school_class: SchoolClass) -> list[Column]:
    withdrawn = {"awards__school_class": school_class, "withdrawn": True}
    return [*Assignment.objects.filter(**withdrawn), *PracticalTest.objects.filter(**withdrawn)]


@transaction.atomic
def name_what_must_be_passed(
    school_class: SchoolClass, columns: Iterable[Column] = (), by: User | None = None, why: str = "", **fields: Any
) -> Award:
    """Replaces the list, and logs each change to a certificate that was set up before.

    `fields` are the Award's own, such as `valid_months`; those left out stay as they are.
    """
    before, columns = award_of(lock_class(school_class.pk)), list(columns)
    asked_before, award = must_be_passed(before), copy(before)
    for name, value in fields.items():
        setattr(award, name, value)
    award.save()
    award.assignments.set(one for one in columns if isinstance(one, Assignment))
    award.tests.set(one for one in columns if isinstance(one, PracticalTest))
    if before.pk:
        _log_requirements(before, asked_before, award, by, why)
        if anyone_has_begun(school_class):
            log_terms(school_class, school_class, _terms_of(before), _terms_of(award), by, why)
    return award


def _log_requirements(before: Award, asked_before: list[Column], after: Award, by: User | None, why: str) -> None:
    school_class, asked = after.school_class, must_be_passed(after)
    for column in dict.fromkeys([*asked_before, *asked]):
        if (column in asked) != (column in asked_before):
            reason = Reason.REQUIRED if column in asked else Reason.NOT_REQUIRED
            log_change(Cause(reason, by, why), None, school_class, column)
    if after.final_minimum != before.final_minimum:
        was, now = (Marked(pass_mark=award.final_minimum or 0) for award in (before, after))
        log_change(Cause(Reason.FINAL_MINIMUM, by, why), None, school_class, school_class, was, now)


def _terms_of(award: Award) -> dict[str, Any]:
    return {"school": award.school, "course": award.course, "valid_months": award.valid_months}


def copy_award(original: SchoolClass, new: SchoolClass, copies: Mapping[Column, Column], **fields: Any) -> None:
    """The `new` class's certificate asks for the `copies` of what the original's asks for."""
    award = award_of(original)
    if not award.pk:
        return
    terms: dict[str, Any] = {
        "school": award.school,
        # A course that was only called after its intake takes the new intake's name.
        "course": new.name if award.course == original.name else award.course,
        "valid_months": award.valid_months,
        "final_minimum": award.final_minimum,
    }
    name_what_must_be_passed(new, [copies[one] for one in must_be_passed(award) if one in copies], **terms | fields)

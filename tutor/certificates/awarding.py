"""Naming what a course's certificate asks for."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.db import transaction

from tutor.accounts.models import User
from tutor.assessment.marks import Column
from tutor.assessment.models import PracticalResult, PracticalTest
from tutor.certificates.models import Award
from tutor.courses.models import Assignment
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Marked, Reason, log_change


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
    """Replaces the list, but for what is withdrawn, which no form shows and which may be put back.

    `fields` are the Award's own, such as `valid_months`; those left out stay as they are.
    """
    award, columns = award_of(lock_class(school_class.pk)), list(columns)
    for name, value in fields.items():
        setattr(award, name, value)
    award.save()
    columns += [*award.assignments.filter(withdrawn=True), *award.tests.filter(withdrawn=True)]
    award.assignments.set(one for one in columns if isinstance(one, Assignment))
    award.tests.set(one for one in columns if isinstance(one, PracticalTest))
    return award


@contextmanager
def logging_requirements(school_class: SchoolClass, by: User) -> Iterator[None]:
    """Once the class has marks, asking for less could certify someone who failed. So each change is logged."""
    with transaction.atomic():
        before = award_of(school_class)
        asked_before = must_be_passed(before)
        yield
        if not (before.pk and _has_marks(school_class)):
            return
        after = award_of(school_class)
        asked = must_be_passed(after)
        for column in dict.fromkeys([*asked_before, *asked]):
            if (column in asked) != (column in asked_before):
                reason = Reason.REQUIRED if column in asked else Reason.NOT_REQUIRED
                log_change(Cause(reason, by), None, school_class, column)
        if after.final_minimum != before.final_minimum:
            was, now = (Marked(pass_mark=award.final_minimum or 0) for award in (before, after))
            log_change(Cause(Reason.FINAL_MINIMUM, by), None, school_class, school_class, was, now)


def _has_marks(school_class: SchoolClass) -> bool:
    practical = PracticalResult.objects.filter(test__school_class=school_class, finished_at__isnull=False)
    return school_class.assignments.filter(sittings__finished_at__isnull=False).exists() or practical.exists()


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

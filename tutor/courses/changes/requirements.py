"""Naming what a course's certificate asks for."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from django.db import transaction

from tutor.accounts.models import User
from tutor.courses.log import log_change, log_terms
from tutor.courses.models import Assignment, Requirements
from tutor.courses.requirements import must_be_passed, requirements_of
from tutor.school.actions import lock_class
from tutor.school.models import SchoolClass
from tutor.sittings.log import Cause, Marked, Reason


@transaction.atomic
def name_what_must_be_passed(
    school_class: SchoolClass, columns: Iterable[Assignment] = (), by: User | None = None, why: str = "", **fields: Any
) -> Requirements:
    """Replaces the list, and logs each change to a certificate that was set up before.

    `fields` are those of `Requirements`, such as `valid_months`; those left out stay as they are.
    """
    before = requirements_of(lock_class(school_class.pk))
    after = copy(before)
    for name, value in fields.items():
        setattr(after, name, value)
    after.save()
    asked_before = must_be_passed(school_class)
    school_class.assignments.filter(is_required=True).update(is_required=False)
    school_class.assignments.filter(pk__in=[one.pk for one in columns]).update(is_required=True)
    if before.pk:
        _log_work(school_class, asked_before, by, why)
        _log_figures(before, after, by, why)
    return after


def _log_work(school_class: SchoolClass, asked_before: list[Assignment], by: User | None, why: str) -> None:
    asked = must_be_passed(school_class)
    for work in dict.fromkeys([*asked_before, *asked]):
        if (work in asked) != (work in asked_before):
            reason = Reason.REQUIRED if work in asked else Reason.NOT_REQUIRED
            log_change(Cause(reason, by, why), None, school_class, work)


def _log_figures(before: Requirements, after: Requirements, by: User | None, why: str) -> None:
    school_class = after.school_class
    if after.final_minimum != before.final_minimum:
        was, now = (Marked(pass_mark=one.final_minimum or 0) for one in (before, after))
        log_change(Cause(Reason.FINAL_MINIMUM, by, why), None, school_class, None, was, now)
    if school_class.assignments.begun().exists():
        log_terms(school_class, None, _as_logged(before), _as_logged(after), by, why)


def _as_logged(requirements: Requirements) -> dict[str, Any]:
    return {name: getattr(requirements, name) for name in ("school", "course", "valid_months")}

"""Marks by trainee and assignment, and the tables that are exported."""

from collections.abc import Iterator, Sequence
from datetime import tzinfo
from itertools import chain
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.courses.models import Assignment, Submission
from tutor.courses.standing import Standing, sittings_by_assignment_and_user
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.actions import finish_overdue
from tutor.sittings.models import Attempt, Sitting
from tutor.ui.spreadsheets import Cell


class Line(NamedTuple):
    enrolment: Enrolment
    standings: list[Standing | None]  # None where it was not given to them


def gradebook(school_class: SchoolClass, assignments: Sequence[Assignment]) -> list[Line]:
    finish_overdue(Sitting.objects.filter(school_class=school_class))
    sittings = sittings_by_assignment_and_user(
        Submission.objects.filter(assignment__in=assignments).select_related("sitting").defer("sitting__source")
    )
    chosen = set(
        Assignment.trainees.through.objects.filter(assignment__in=assignments).values_list("assignment_id", "user_id")
    )

    def standing(assignment: Assignment, user_id: int) -> Standing | None:
        key = (assignment.pk, user_id)
        return (
            Standing(assignment, sittings.get(key, []))
            if assignment.for_everyone or key in chosen or key in sittings
            else None
        )

    return [
        Line(one, [standing(each, one.user_id) for each in assignments])
        for one in school_class.enrolments.select_related("user")
    ]


def gradebook_rows(school_class: SchoolClass) -> list[list[Cell]]:
    assignments = list(school_class.assignments.all())
    headings = [
        text for one in assignments for text in (f"{one.title} (%)", _("{title}: result").format(title=one.title))
    ]
    rows: list[list[Cell]] = [[_("Name"), _("E-mail"), _("Id"), *headings]]
    for enrolment, standings in gradebook(school_class, assignments):
        rows.append(
            [
                str(enrolment.user),
                enrolment.user.email,
                enrolment.student_id,
                *chain.from_iterable(map(_marks, standings)),
            ]
        )
    return rows


def _marks(standing: Standing | None) -> tuple[Cell, Cell]:
    if not (standing and (best := standing.best)):
        return None, _("Not done") if standing else None
    if not best.total:
        return None, _("Void")
    verdict = (_("Passed late") if standing.is_late else _("Passed")) if best.passed else _("Not passed")
    return 100 * best.right // best.total, verdict


def attempt_rows(school_class: SchoolClass, zone: tzinfo) -> Iterator[Sequence[Cell]]:
    names = {one.user_id: (str(one.user), one.student_id) for one in school_class.enrolments.select_related("user")}
    headings = [_("Name"), _("Id"), _("When"), _("Drill"), _("Rule"), _("Right"), _("Milliseconds"), _("Misconception")]
    counted = Attempt.objects.seen_by(school_class).counted().order_by("pk")
    columns = ("pk", "answered_at", "drill", "rule", "right", "milliseconds", "misconceptions")

    def rows() -> Iterator[Sequence[Cell]]:
        for user_id, name in names.items():
            last = 0
            # In short queries, so that no cursor stays open for as long as a slow download.
            while batch := list(counted.filter(user=user_id, pk__gt=last).values_list(*columns)[:500]):
                for last, at, drill, rule, right, milliseconds, wrong in batch:  # noqa: B007
                    yield [
                        *name,
                        f"{at.astimezone(zone):%Y-%m-%d %H:%M}",
                        drill,
                        rule,
                        int(right),
                        milliseconds,
                        "".join(wrong[:1]),
                    ]

    return chain([headings], rows())

"""The auditor's workbook. Other programs may read it, so a new column goes after the present ones.

Each sheet reads all the classes in one query, and takes its rows a few at a time.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.certificates.models import Certificate
from tutor.certificates.rolls import AuditedPerson, Roll, rolls_of
from tutor.courses.exams.presence import absences_until
from tutor.courses.models import Assignment, AssignmentQuerySet, Candidate, ExamDevice
from tutor.courses.practicals.models import PracticalResult
from tutor.school.models import Enrolment, SchoolClass
from tutor.school.names import listed_order
from tutor.sittings.log import verdict_of
from tutor.sittings.marks import as_of_now
from tutor.sittings.models import MarkChange, Sitting
from tutor.ui.spreadsheets import Cell
from tutor.ui.templatetags.figures import whole_percent

Row = Sequence[Cell]
Rolls = Mapping[int | None, Roll]

_NOT_IN_A_ROOM: Row = (None,) * 5
_READ_AT_ONCE = 500


class _FinishedTry(NamedTuple):
    work: Assignment
    result: Sitting | PracticalResult
    kind: str
    sat_as: str = ""
    examiner: str = ""
    in_the_room: Row = _NOT_IN_A_ROOM


def audit_sheets(classes: Sequence[SchoolClass]) -> dict[str, Iterator[Row]]:
    rolls = rolls_of(classes)
    who = [_("Class"), _("Person number"), _("Name"), _("Staff id")]
    people = [_("E-mail"), _("Joined"), _("Status"), _("Name kept until")]
    results = [
        *(_("Work"), _("Kind"), _("Try"), _("When"), _("Mark (%)"), _("Pass mark (%)"), _("Result")),
        *(_("Sat under the name"), _("Examiner"), _("Lines of the log")),
        *(_("Times out of view"), _("Seconds out of view"), _("Minutes added"), _("Times moved")),
        *(_("Finished early by"), _("Why not passed")),
    ]
    certificates = [
        *(_("Serial number"), _("School"), _("Course"), _("Issued"), _("Valid until"), _("Status"), _("Examiner")),
        *(_("Games"), _("Topics"), _("House rules"), _("Marks"), _("Final mark (%)")),
        *(_("Revoked on"), _("Revoked by"), _("Why"), _("Name erased on")),
        *(_("Passed on"), _("Replaces"), _("Time zone")),
    ]
    log = [
        *(_("Line"), _("When"), _("Changed by"), _("Work"), _("What happened"), _("Why")),
        *(_("Mark before (%)"), _("Mark after (%)"), _("Result before"), _("Result after")),
        *(_("Pass mark before (%)"), _("Pass mark after (%)"), _("Terms changed")),
    ]
    return {
        _("People"): chain([who + people], _people(rolls)),
        _("Results"): chain([who + results], _results(rolls)),
        _("Certificates"): chain([who + certificates], _certificates(rolls)),
        _("Log"): chain([who + log], _log(rolls)),
    }


def _people(rolls: Rolls) -> Iterator[Row]:
    for roll in rolls.values():
        for user in roll.in_listed_order:
            membership = roll.memberships.get(user.pk)
            joined_at = membership.joined_at if isinstance(membership, Enrolment) else None
            status = _("In the class") if joined_at else _("No longer in the class")
            yield [
                roll.school_class.name,
                *roll.person(user.pk),
                user.email,
                roll.moment(joined_at),
                status if user.is_active else _("Deleted account"),
                user.kept_name.until.isoformat() if hasattr(user, "kept_name") else None,
            ]


def _results(rolls: Rolls) -> Iterator[Row]:
    """Every finished try, and not only the best. A class's practical tests follow its theory."""
    assignments = Assignment.objects.filter(school_class__in=rolls)
    lines_of_the_log = defaultdict(list)
    for line, *whose in MarkChange.objects.filter(assignment__in=assignments).values_list("pk", "assignment", "user"):
        lines_of_the_log[tuple(whose)].append(str(line))
    tries = heapq.merge(_sittings(assignments), _practicals(assignments), key=lambda one: one.work.school_class_id)
    for (work, user_id), theirs in groupby(tries, lambda one: (one.work, one.result.user_id)):
        roll = rolls[work.school_class_id]
        for number, one in enumerate(theirs, 1):
            yield [
                roll.school_class.name,
                *roll.person(user_id),
                str(work),
                one.kind,
                number,
                roll.moment(one.result.finished_at),
                _percent(one.result.score),
                one.result.pass_mark,
                verdict_of(one.result.passed) or _("Void"),
                one.sat_as,
                one.examiner,
                ", ".join(lines_of_the_log.get((work.pk, user_id), ())),
                *one.in_the_room,
                one.result.why_not_passed,
            ]


def _sittings(assignments: AssignmentQuerySet) -> Iterator[_FinishedTry]:
    theory = assignments.theory().in_bulk()
    sittings = Sitting.objects.filter(assignment__in=assignments).defer("stored_syllabus")
    names = dict(Candidate.objects.filter(sitting__in=sittings).values_list("pk", "name"))
    devices = ExamDevice.objects.filter(sitting__in=sittings).in_bulk()
    unsettled = {one.pk: one for one in as_of_now(sittings.filter(Q(finished_at=None) | ~Q(marking_task=None)))}
    in_order = sittings.order_by("assignment__school_class", "assignment_id", listed_order(), "user_id", "pk")
    for stored in in_order.iterator(_READ_AT_ONCE):
        sitting = unsettled.get(stored.pk, stored)
        if sitting.finished_at and sitting.assignment_id in theory:
            sitting.assignment = work = theory[sitting.assignment_id]
            kind = _("Supervised exam") if sitting.pk in names else _("Not supervised")
            in_the_room = _in_the_room(sitting, devices.get(sitting.pk))
            yield _FinishedTry(work, sitting, kind, sat_as=names.get(sitting.pk, ""), in_the_room=in_the_room)


def _practicals(assignments: AssignmentQuerySet) -> Iterator[_FinishedTry]:
    finished = PracticalResult.objects.filter(assignment__in=assignments).exclude(finished_at=None)
    finished = finished.select_related("assignment").defer("checklist", "script", "entries", "assignment__checklist")
    to_class = "assignment__school_class"
    for result in finished.order_by(to_class, "assignment_id", listed_order(to_class), "user_id", "pk").iterator(
        _READ_AT_ONCE
    ):
        yield _FinishedTry(result.assignment, result, _("Practical test"), examiner=result.examiner_name)


def _in_the_room(sitting: Sitting, device: ExamDevice | None) -> Row:
    if device is None or sitting.finished_at is None:
        return _NOT_IN_A_ROOM
    absences = absences_until(device, sitting.finished_at)
    return [
        len(absences),
        sum(one.seconds for one in absences),
        sitting.minutes_added,
        device.moves,
        device.ended_by_name,
    ]


def _certificates(rolls: Rolls) -> Iterator[Row]:
    issued = Certificate.objects.filter(school_class__in=rolls).select_related("school_class", "replaces")
    for one in issued.order_by("school_class", "pk").iterator(_READ_AT_ONCE):
        roll = rolls[one.school_class_id]
        yield [
            roll.school_class.name,
            *AuditedPerson(one.user_id, one.name, one.student_id),
            one.serial,
            one.school,
            one.course,
            one.issued_on.isoformat(),
            one.expires_on.isoformat(),
            str(one.status.label),
            one.examiner,
            one.words["games"],
            one.words["topics"],
            one.house_rules,
            "; ".join(f"{mark['title']}: {mark['percent']}%" for mark in one.marks),
            one.final_percent,
            roll.moment(one.revoked_at),
            one.revoked_by_name,
            one.revoked_because,
            roll.moment(one.erased_at),
            one.passed_on.isoformat() if one.passed_on else None,
            one.replaces.serial if one.replaces else None,
            one.zone.key,
        ]


def _log(rolls: Rolls) -> Iterator[Row]:
    lines = MarkChange.objects.filter(school_class__in=rolls).order_by("school_class", "pk")
    for line in lines.iterator(_READ_AT_ONCE):
        roll = rolls[line.school_class_id]
        person = AuditedPerson(None, _("The whole class"), "") if line.is_for_everyone else roll.person(line.user_id)
        with timezone.override(roll.school_class.zone):
            terms = "; ".join(line.terms_in_words)
        yield [
            line.class_name,
            *person,
            line.pk,
            roll.moment(line.changed_at),
            line.changed_by_name,
            line.work,
            line.get_reason_display(),
            line.note,
            _percent(line.score_before),
            _percent(line.score_after),
            verdict_of(line.passed_before),
            verdict_of(line.passed_after),
            line.pass_mark_before,
            line.pass_mark_after,
            terms,
        ]


def _percent(score: float | None) -> int | None:
    return None if score is None else whole_percent(score)

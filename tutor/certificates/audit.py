"""The auditor's workbook. Other programs may read it, so a new column goes after the present ones.

It is made from the records and not from the class's list, so that removing someone hides nothing.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import NamedTuple

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.certificates.models import Candidate
from tutor.courses.exams.presence import absences_until
from tutor.courses.models import Assignment, Desk
from tutor.courses.practicals.models import PracticalResult
from tutor.school.models import SchoolClass
from tutor.school.names import listed_order
from tutor.sittings.log import Changes, verdict_of
from tutor.sittings.marks import as_of_now
from tutor.sittings.models import MarkChange, Sitting
from tutor.ui.spreadsheets import Cell
from tutor.ui.templatetags.figures import whole_percent

Row = Sequence[Cell]

_NOT_IN_A_ROOM: Row = (None,) * 5


class AuditedPerson(NamedTuple):
    number: int | None  # the same on every sheet, which tells namesakes apart
    name: str
    student_id: str


class _Roll:
    """Everyone of whom a class has any record."""

    def __init__(self, school_class: SchoolClass) -> None:
        self.school_class = school_class
        self.members = {one.user_id: one for one in school_class.enrolments.select_related("user")}
        self._places = {one.user_id: one for one in school_class.removals.select_related("user")} | self.members
        records = (
            school_class.enrolments.all(),
            school_class.removals.all(),
            school_class.certificates.all(),
            school_class.mark_changes.all(),
            Sitting.objects.filter(assignment__school_class=school_class),
            PracticalResult.objects.filter(assignment__school_class=school_class),
        )
        anyone = Q(*(Q(pk__in=rows.values("user")) for rows in records), _connector=Q.OR)
        users = User.objects.filter(anyone).select_related("kept_name")
        in_order = sorted(users, key=lambda user: ((self._places.get(user.pk) or user).sort_name, user.pk))
        self.users = {one.pk: one for one in in_order}

    def moment(self, at: datetime | None) -> Cell:
        """In the class's time zone, with its offset, since the auditor may be in another."""
        return timezone.localtime(at, self.school_class.zone).isoformat(" ", "minutes") if at else None

    def person(self, user_id: int | None) -> AuditedPerson:
        user = self.users.get(user_id) if user_id else None
        if user is None:
            return AuditedPerson(None, _("Deleted account"), "")
        if hasattr(user, "kept_name"):
            return AuditedPerson(user.pk, user.kept_name.name, user.kept_name.student_id)
        place = self._places.get(user.pk)
        return (
            AuditedPerson(user.pk, place.name_on_record, place.student_id)
            if place
            else AuditedPerson(user.pk, str(user), "")
        )


def audit_sheets(classes: Sequence[SchoolClass]) -> dict[str, Iterator[Row]]:
    rolls, who = [_Roll(one) for one in classes], [_("Class"), _("Person number"), _("Name"), _("Staff id")]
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
    sheets = (
        (_("People"), people, _people),
        (_("Results"), results, _results),
        (_("Certificates"), certificates, _certificates),
        (_("Log"), log, _log),
    )
    return {title: chain([[*who, *headings]], *map(rows, rolls)) for title, headings, rows in sheets}


def _people(roll: _Roll) -> Iterator[Row]:
    for user in roll.users.values():
        place = roll.members.get(user.pk)
        status = (
            _("Deleted account") if not user.is_active else _("In the class") if place else _("No longer in the class")
        )
        until = user.kept_name.until.isoformat() if hasattr(user, "kept_name") else None
        joined = roll.moment(place.joined_at) if place else None
        yield [roll.school_class.name, *roll.person(user.pk), user.email, joined, status, until]


def _results(roll: _Roll) -> Iterator[Row]:
    """Every finished try, and not only the best."""
    school_class, tries = roll.school_class, Counter[tuple[Assignment, int]]()
    changes = Changes(school_class.mark_changes.all())

    def row(work: Assignment, kind: str, one: Sitting | PracticalResult, sat_as: str = "", examiner: str = "") -> Row:
        tries[work, one.user_id] += 1
        return [
            *(school_class.name, *roll.person(one.user_id), str(work), kind, tries[work, one.user_id]),
            *(roll.moment(one.finished_at), _percent(one.score), one.pass_mark, verdict_of(one.passed) or _("Void")),
            *(sat_as, examiner, ", ".join(str(line.pk) for line in changes.to(work, one.user_id))),
        ]

    for assignment in school_class.assignments.theory():
        names = dict(Candidate.objects.filter(sitting__assignment=assignment).values_list("pk", "name"))
        desks = Desk.objects.filter(sitting__assignment=assignment).in_bulk()
        for sitting in as_of_now(assignment.sittings.defer("stored_syllabus").order_by(listed_order(), "user", "pk")):
            if sitting.finished_at:
                kind = _("Supervised exam") if sitting.pk in names else _("Not supervised")
                result_cells = row(assignment, kind, sitting, sat_as=names.get(sitting.pk, ""))
                yield [*result_cells, *_in_the_room(sitting, desks.get(sitting.pk)), sitting.why_not_passed]
    for test in school_class.assignments.practicals():
        finished = test.practical_results.exclude(finished_at=None).defer("checklist", "script", "entries")
        for result in finished.order_by(listed_order("assignment__school_class"), "user", "pk"):
            result_cells = row(test, _("Practical test"), result, examiner=result.examiner_name)
            yield [*result_cells, *_NOT_IN_A_ROOM, result.why_not_passed]


def _in_the_room(sitting: Sitting, desk: Desk | None) -> Row:
    if desk is None or sitting.finished_at is None:
        return _NOT_IN_A_ROOM
    absences = absences_until(desk, sitting.finished_at)
    return [len(absences), sum(one.seconds for one in absences), sitting.minutes_added, desk.moves, desk.ended_by_name]


def _certificates(roll: _Roll) -> Iterator[Row]:
    for one in roll.school_class.certificates.select_related("replaces"):
        yield [
            *(roll.school_class.name, one.user_id, one.name, one.student_id, one.serial, one.school, one.course),
            *(one.issued_on.isoformat(), one.expires_on.isoformat(), str(one.status.label), one.examiner),
            *(one.words["games"], one.words["topics"], one.house_rules),
            "; ".join(f"{mark['title']}: {mark['percent']}%" for mark in one.marks),
            *(one.final_percent, roll.moment(one.revoked_at), one.revoked_by_name, one.revoked_because),
            roll.moment(one.erased_at),
            one.passed_on.isoformat() if one.passed_on else None,
            one.replaces.serial if one.replaces else None,
            one.zone.key,
        ]


def _log(roll: _Roll) -> Iterator[Row]:
    for line in MarkChange.objects.filter(school_class=roll.school_class):
        person = AuditedPerson(None, _("The whole class"), "") if line.is_for_everyone else roll.person(line.user_id)
        with timezone.override(roll.school_class.zone):
            terms = "; ".join(line.terms_in_words)
        yield [
            *(line.class_name, *person, line.pk, roll.moment(line.changed_at), line.changed_by_name),
            *(
                line.work,
                line.get_reason_display(),
                line.note,
                _percent(line.score_before),
                _percent(line.score_after),
            ),
            *(
                verdict_of(line.passed_before),
                verdict_of(line.passed_after),
                line.pass_mark_before,
                line.pass_mark_after,
            ),
            terms,
        ]


def _percent(score: float | None) -> int | None:
    return None if score is None else whole_percent(score)

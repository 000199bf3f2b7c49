"""Whose certificate expires next, and assigning their recertification."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.certificates.models import Certificate, Renewal
from tutor.courses.changes.terms import change_terms, create_assignment, withdraw
from tutor.courses.models import MAX_TITLE, Assignment, Requirements, WorkKind
from tutor.courses.requirements import copy_requirements, requirements_of
from tutor.courses.standings import Standing, Standings
from tutor.school.actions import lock_class
from tutor.school.models import Enrolment, SchoolClass
from tutor.school.names import listed_order
from tutor.sittings.terms import EXAM_WITH_THE_BOX, PASS_MARK
from tutor.sittings.titles import usual_title

SOON_DAYS = 60
_LEAST_NOTICE = timedelta(days=14)
_END_OF_DAY = time(23, 59)


class ExpiringCertificate(NamedTuple):
    certificate: Certificate
    exam: Standing | None  # their recertification, once it is assigned

    @property
    def is_soon(self) -> bool:
        return self.certificate.days_left <= SOON_DAYS


def expiring(instructor: User) -> list[Certificate]:
    """The soonest first. Whoever has left the class, or has a later certificate for the same games, is left out."""
    theirs = Certificate.objects.filter(
        school_class__instructors=instructor,
        revoked_at=None,
        user__is_active=True,
        user__enrolments__school_class=F("school_class"),
    )
    held = defaultdict(list)
    for one in Certificate.objects.filter(user__in=theirs.values("user"), revoked_at=None).defer("marks", "wording"):
        held[one.user_id].append(one)
    listed = theirs.select_related("school_class").defer("marks", "wording")
    return [
        one
        for one in listed.order_by("expires_on", listed_order(), "pk")
        if not any(_supersedes(other, one) for other in held[one.user_id])
    ]


def _supersedes(later: Certificate, earlier: Certificate) -> bool:
    """By when they were earned, since an old one may be issued late, or corrected."""
    is_later = (later.valid_from, later.first_issued_at) > (earlier.valid_from, earlier.first_issued_at)
    return is_later and set(later.games) >= set(earlier.games)


def lines_of(certificates: Sequence[Certificate]) -> list[ExpiringCertificate]:
    exams = _exams_for(certificates)
    standings = Standings(list(set(exams.values())), [one.user_id for one in certificates if one.user_id])
    return [
        ExpiringCertificate(one, standings.of(exams[one.pk], one.user_id) if one.pk in exams and one.user_id else None)
        for one in certificates
    ]


def _exams_for(certificates: Sequence[Certificate]) -> dict[int, Assignment]:
    """By certificate. One that its holder can no longer reach is left out, so that another may be assigned."""
    holder = F("certificate__user")
    renewals = Renewal.objects.filter(
        Q(assignment__for_everyone=True) | Q(assignment__trainees=holder),
        certificate__in=certificates,
        assignment__withdrawn=False,
        assignment__school_class__archived=False,
        assignment__school_class__enrolments__user=holder,
    )
    return {one.certificate_id: one.assignment for one in renewals.select_related("assignment__school_class")}


@transaction.atomic
def assign_recertification(instructor: User, certificate_ids: Collection[int], due: date | None = None) -> int:
    """One supervised exam for each class's holders. Returns how many people were given one."""
    classes = SchoolClass.objects.taught_by(instructor).filter(certificates__in=certificate_ids)
    for class_id in sorted(set(classes.values_list("pk", flat=True))):
        lock_class(class_id)
    ticked = [one for one in expiring(instructor) if one.pk in certificate_ids]
    assigned, by_class = _exams_for(ticked), defaultdict(list)
    for one in ticked:
        if one.school_class and one.pk not in assigned:
            by_class[one.school_class].append(one)
    for school_class, certificates in by_class.items():
        _assign(school_class, certificates, due or _usual_due_date(school_class, certificates), instructor)
    return sum(map(len, by_class.values()))


@transaction.atomic
def cancel_recertification(certificate: Certificate, by: User, why: str = "") -> bool:
    """Takes its holder off their exam, unless they have passed it. False if there was nothing to cancel."""
    renewals = Renewal.objects.filter(certificate=certificate).select_related("assignment")
    if found := renewals.first():
        lock_class(found.assignment.school_class_id)
    if not (renewal := renewals.first()):
        return False
    exam, holder = renewal.assignment, certificate.user_id
    if exam.sittings.filter(user=holder, passed=True).exists():
        return False
    renewal.delete()
    if holder is None or exam.renewals.filter(certificate__user=holder).exists():
        return True
    given = exam.school_class.enrolments.values_list("user", flat=True)
    others = set(given if exam.for_everyone else exam.trainees.values_list("pk", flat=True)) - {holder}
    exam.another_try_for.remove(holder)
    change_terms(exam, sorted(others), by, why, for_everyone=False)
    if not others:
        withdraw(exam, by, why)
    return True


def _usual_due_date(school_class: SchoolClass, certificates: Sequence[Certificate]) -> date:
    today = timezone.localdate(timezone=school_class.zone)
    return max(min(one.expires_on for one in certificates), today + _LEAST_NOTICE)


def _assign(school_class: SchoolClass, certificates: Sequence[Certificate], due: date, instructor: User) -> None:
    """Those who are due on the same day share one exam, and so one column of the gradebook."""
    holders = [one.user_id for one in certificates if one.user_id]
    host = _reopened(school_class, holders, instructor) if school_class.archived else school_class
    due_at = datetime.combine(due, _END_OF_DAY, host.zone)
    alike = host.assignments.recertifications().filter(due_at=due_at, is_supervised=True, withdrawn=False)
    exam = alike.exclude(sittings__user__in=holders).first() or _new_exam(host, due_at, _pass_mark_in(school_class))
    exam.trainees.add(*holders)
    Renewal.objects.filter(certificate__in=certificates).delete()
    Renewal.objects.bulk_create(Renewal(certificate=one, assignment=exam) for one in certificates)


def _pass_mark_in(school_class: SchoolClass) -> int:
    latest = school_class.assignments.filter(is_supervised=True).last()
    return latest.pass_mark if latest else PASS_MARK


def _new_exam(school_class: SchoolClass, due_at: datetime, pass_mark: int) -> Assignment:
    return create_assignment(
        school_class,
        WorkKind.RECERTIFICATION,
        **usual_title("recertification"),
        is_supervised=True,
        for_everyone=False,
        due_at=due_at,
        minutes=EXAM_WITH_THE_BOX.minutes,
        tries=1,
        pass_mark=pass_mark,
    )


@transaction.atomic
def class_for_holders(finished: SchoolClass) -> SchoolClass:
    """A new class that carries on its rules and its certificate, for those of its trainees who hold one."""
    successor = _successor_of(lock_class(finished.pk))
    holders = finished.certificates.filter(revoked_at=None, user__is_active=True).values_list("user", flat=True)
    _carry_over(finished, list(holders), successor)
    return successor


def _reopened(archived: SchoolClass, holders: Collection[int], instructor: User) -> SchoolClass:
    """An archived class takes no work, so its holders join one that carries on its rules and its certificate."""
    earlier = Requirements.objects.filter(
        continues=archived, school_class__archived=False, school_class__instructors=instructor
    ).first()
    successor = earlier.school_class if earlier else _successor_of(archived)
    _carry_over(archived, holders, successor)
    return successor


def _carry_over(finished: SchoolClass, holders: Collection[int], successor: SchoolClass) -> None:
    successor.removals.filter(user__in=holders).delete()
    places = finished.enrolments.filter(user__in=holders).exclude(user__enrolments__school_class=successor)
    Enrolment.objects.bulk_create(
        Enrolment(school_class=successor, user_id=one.user_id, **one.details | {"joined_at": timezone.now()})
        for one in places
    )


def _successor_of(finished: SchoolClass) -> SchoolClass:
    successor = SchoolClass.objects.create(
        name=_("Recertification: {course}").format(course=finished.name)[:MAX_TITLE],
        stored_syllabus=finished.stored_syllabus,
        stored_notes=finished.stored_notes,
        time_zone=finished.time_zone,
        is_sample=finished.is_sample,
        open_to_join=False,
    )
    successor.instructors.set(finished.instructors.all())
    course = requirements_of(finished).course
    copy_requirements(finished, successor, course=course, final_minimum=None, continues=finished)
    return successor

from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from tests.certificates.marked import certified, sat
from tests.factories import AssignmentFactory, ClassFactory, EnrolmentFactory
from tests.steps import reread, words
from tutor.accounts.models import Role, User
from tutor.certificates.actions import issue
from tutor.certificates.models import Certificate, Renewal
from tutor.certificates.recertification import assign_recertification
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.models import Assignment
from tutor.school.models import Enrolment, SchoolClass
from tutor.site.actions import remove_trainee
from tutor.stud.games.razz import RAZZ

BOARD = "/certificates/"


def expiring_in(days, certificate):
    Certificate.objects.filter(pk=certificate.pk).update(expires_on=timezone.localdate() + timedelta(days))
    return reread(certificate)


def listed(teacher):
    return [line.certificate for line in teacher.get(BOARD).context["lines"]]


def test_the_soonest_come_first_and_are_ticked(teacher, exam):
    later, soon, lapsed, left = (expiring_in(days, certified(exam)) for days in (200, 30, -3, 1))
    remove_trainee(left.user.enrolments.get())

    assert listed(teacher) == [lapsed, soon, later]
    assert teacher.get(BOARD).context["ticked"] == {lapsed.pk, soon.pk}


@pytest.mark.parametrize("archived", [False, True])
def test_a_recertification_is_assigned_once_and_earns_the_next_certificate(
    teacher, pupil, instructor, trainee, school_class, exam, archived
):
    old, other = expiring_in(30, certified(exam, trainee)), certified(exam)
    type(school_class).objects.update(archived=archived, stored_syllabus={"house": "tda"})

    for _tap in range(2):
        teacher.post(BOARD, {"certificate": [old.pk]})

    again = Assignment.objects.exclude(pk=exam.pk).get()
    assert (again.is_supervised, again.is_mixed_exam, list(again.trainees.all())) == (True, True, [trainee])
    assert (timezone.localdate(again.due_at), again.school_class.syllabus.house.based_on) == (old.expires_on, "tda")
    assert not again.is_closed
    assert again.title in pupil.get("/").text
    assert issue(again.school_class, [trainee.pk], instructor) == []

    sat(trainee, again, 85)
    [new] = issue(again.school_class, [trainee.pk, other.user_id], instructor)

    assert (new.course, [mark["percent"] for mark in new.marks]) == ("Stud dealer", [85])
    assert set(listed(teacher)) == {other, new}
    assert issue(again.school_class, [trainee.pk], instructor) == []


def test_those_who_have_lapsed_get_two_weeks_and_share_one_exam(teacher, exam):
    for days in (-40, -1):
        teacher.post(BOARD, {"certificate": [expiring_in(days, certified(exam)).pk]})

    again = Assignment.objects.exclude(pk=exam.pk).get()
    assert (timezone.localdate(again.due_at), again.trainees.count()) == (timezone.localdate() + timedelta(14), 2)


def test_a_certificate_for_other_games_does_not_stand_in(teacher, instructor, trainee, exam):
    stud = certified(exam, trainee)
    razz_class = ClassFactory(instructor=instructor, stored_syllabus={"games": [RAZZ.code]})
    EnrolmentFactory(school_class=razz_class, user=trainee)
    name_what_must_be_passed(razz_class, [razz_exam := AssignmentFactory(school_class=razz_class)])

    razz = certified(razz_exam, trainee)

    assert listed(teacher) == [stud, razz]


@pytest.mark.parametrize(
    ("class_zone", "own_zone", "has_passed"),
    [("Pacific/Auckland", "America/Los_Angeles", True), ("America/Los_Angeles", "Pacific/Auckland", False)],
)
def test_a_due_date_has_passed_when_it_has_in_the_class_s_zone(
    client_for, instructor, exam, class_zone, own_zone, has_passed
):
    certificate = certified(exam)
    SchoolClass.objects.update(time_zone=class_zone)
    User.objects.update(time_zone=own_zone)
    evening = timezone.now().replace(hour=20)

    with time_machine.travel(evening):
        page = client_for(instructor).post(BOARD, {"certificate": certificate.pk, "due": evening.date()})

    assert ("That day has passed" in words(page), Renewal.objects.exists()) == (has_passed, not has_passed)


def test_bad_input_and_a_colleague_s_holders_get_nothing(teacher, client_for, exam):
    certificate, colleague = certified(exam), ClassFactory().instructors.get()

    assert "Tick at least one person" in words(teacher.post(BOARD, {"certificate": "x"}))
    assert "That day has passed" in words(teacher.post(BOARD, {"certificate": certificate.pk, "due": "2001-01-01"}))
    client_for(colleague).post(BOARD, {"certificate": certificate.pk})

    assert not Renewal.objects.exists()
    assert listed(client_for(colleague)) == []


@pytest.mark.parametrize("sizes", [(4, 16), pytest.param((30, 270), marks=pytest.mark.sweep)])
def test_many_trainees_take_as_many_queries_as_a_few(teacher, instructor, school_class, exam, sizes):
    counts = []
    for newcomers in sizes:
        users = User.objects.bulk_create(User(name=f"Dealer {n}", role=Role.TRAINEE) for n in range(newcomers))
        Enrolment.objects.bulk_create(Enrolment(school_class=school_class, user=user) for user in users)
        for user in users:
            sat(user, exam)
        issued = issue(school_class, [user.pk for user in users], instructor)
        assert assign_recertification(instructor, {one.pk for one in issued[::2]}) == newcomers // 2
        for address in (BOARD, reverse("certificates", args=[school_class.pk])):
            with CaptureQueriesContext(connection) as queries:
                assert teacher.get(address).status_code == 200
            counts.append(len(queries))

    assert counts[:2] == counts[2:]

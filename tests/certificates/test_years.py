"""Days and years pass between the marks, the certificate, its correction and its renewal."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.urls import reverse

from tests.certificates.marked import certified, sat, sheets_of
from tests.factories import AssignmentFactory
from tests.steps import reread, words
from tutor.certificates.actions import issue
from tutor.certificates.corrections import revoke
from tutor.certificates.models import Certificate
from tutor.certificates.recertification import assign_recertification, expiring
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.marks import class_marks
from tutor.courses.plan.items import items_of
from tutor.courses.practicals.actions import create_test
from tutor.courses.practicals.tries import enter_mark
from tutor.school.models import SchoolClass
from tutor.sittings.models import MarkChange

LAS_VEGAS = ZoneInfo("America/Los_Angeles")


@pytest.fixture(autouse=True)
def go_to():
    """Sets the clock to noon on a day, or to a moment. It begins on 1 March 2027."""
    with time_machine.travel(datetime(2027, 3, 1, 12, tzinfo=UTC)) as clock:
        yield lambda *when, zone=UTC: clock.move_to(
            datetime(*when, *([12] if len(when) == 3 else []), tzinfo=zone).timestamp()
        )


def issued_to(trainee, exam):
    [certificate] = issue(exam.school_class, [trainee.pk], exam.school_class.instructors.first())
    return certificate


def dates_of(certificate):
    return certificate.passed_on, certificate.issued_on, certificate.expires_on


def recertification_of(certificate, instructor):
    assign_recertification(instructor, {certificate.pk})
    return reread(certificate).renewal.assignment


def correct_the_name(teacher, certificate, name):
    certificate.user.enrolments.update(listed_name=name)
    teacher.post(reverse("correct-certificate", args=[certificate.pk]), {"wrong": "name", "why": "Misspelt"})
    return reread(certificate).replacement


def test_the_months_run_from_the_last_thing_that_had_to_be_passed(go_to, instructor, trainee, school_class, exam):
    test = create_test(school_class, "At the table")
    name_what_must_be_passed(school_class, [exam, test])
    sat(trainee, exam)
    enter_mark(test, trainee, instructor, 40)
    go_to(2027, 3, 5)
    enter_mark(test, trainee, instructor, 90)

    go_to(2027, 9, 1)

    assert dates_of(issued_to(trainee, exam)) == (date(2027, 3, 5), date(2027, 9, 1), date(2028, 3, 5))


def test_marks_from_three_years_ago_earn_no_valid_certificate(go_to, client, client_for, instructor, trainee, exam):
    sat(trainee, exam)
    go_to(2030, 3, 1)

    tab = client_for(instructor).get(reverse("certificates", args=[exam.school_class_id]))
    certificate = issued_to(trainee, exam)

    assert tab.context["due"] == []
    assert "would be issued as expired on 1.03.2028" in words(tab)
    assert "Check a certificate Expired" in words(client.get(certificate.public_path))
    assert expiring(instructor) == [certificate]


@pytest.mark.parametrize(("exam_too", "expiry"), [(False, date(2028, 3, 1)), (True, date(2031, 3, 1))])
def test_old_marks_are_renewed_only_by_passing_everything_again(go_to, trainee, school_class, exam, exam_too, expiry):
    lesson = AssignmentFactory(school_class=school_class)
    name_what_must_be_passed(school_class, [lesson, exam])
    sat(trainee, lesson, 85)
    sat(trainee, exam, 95)

    go_to(2030, 3, 1)
    sat(trainee, lesson, 100)
    if exam_too:
        sat(trainee, exam, 85)

    assert issued_to(trainee, exam).expires_on == expiry


def test_revoking_and_issuing_again_keeps_the_dates(go_to, instructor, trainee, school_class, exam):
    first = latest = certified(exam, trainee)
    name_what_must_be_passed(school_class, [exam], valid_months=24)

    for month in (1, 2):
        go_to(2028, month, 10)
        revoke(latest, instructor, "Misspelt")
        earlier, latest = latest, issued_to(trainee, exam)

        assert (dates_of(latest), latest.replaces) == (dates_of(first), earlier)


def test_passing_again_after_a_revocation_earns_new_dates(go_to, instructor, trainee, exam):
    revoke(certified(exam, trainee), instructor, "Copied the answers")
    go_to(2027, 6, 1)

    again = certified(exam, trainee)

    assert (again.expires_on, again.replaces) == (date(2028, 6, 1), None)


def test_a_holder_is_corrected_recertified_and_renewed_over_three_years(
    go_to, client, client_for, instructor, trainee, school_class, exam
):
    def status_of(certificate):
        return client.get(certificate.public_path).context["status"]

    misspelt = certified(exam, trainee)
    go_to(2028, 2, 1)
    again = recertification_of(misspelt, instructor)
    sat(trainee, again, 85)
    go_to(2028, 2, 10)
    first = correct_the_name(client_for(instructor), misspelt, "Anna Ozola")
    assert (status_of(misspelt), status_of(first), dates_of(first)) == ("revoked", "valid", dates_of(misspelt))

    go_to(2028, 3, 2)
    second = issued_to(trainee, exam)
    assert (status_of(first), status_of(second), second.expires_on) == ("expired", "valid", date(2029, 2, 1))

    correct_the_name(client_for(instructor), first, "Anna Liepa")
    assert expiring(instructor) == [second]
    assert issue(school_class, [trainee.pk], instructor) == []

    go_to(2030, 1, 1)
    assert status_of(second) == "expired"
    sat(trainee, recertification_of(second, instructor), 85)
    assert issued_to(trainee, exam).expires_on == date(2031, 1, 1)


@pytest.mark.parametrize("mark", [54, None])
def test_a_recertification_is_no_part_of_the_course(go_to, instructor, trainee, school_class, exam, mark):
    again = recertification_of(certified(exam, trainee), instructor)
    if mark:
        sat(trainee, again, mark)

    for year in (2027, 2029):
        go_to(year, 6, 1)
        final = class_marks(school_class).trainees[0].final
        assert (final.score, final.is_complete) == (0.9, True)
    assert [item.row for item in items_of(school_class)] == [exam]
    assert not MarkChange.objects.exists()


def test_in_las_vegas_it_is_dated_and_expires_by_the_class_s_clock(
    go_to, client, client_for, instructor, trainee, exam
):
    SchoolClass.objects.update(time_zone=LAS_VEGAS.key)
    go_to(2027, 3, 1, 17, 30, zone=LAS_VEGAS)
    sat(trainee, exam)
    examiner_in_riga = client_for(instructor)
    type(instructor).objects.update(time_zone="Europe/Riga")

    examiner_in_riga.post(reverse("issue-certificates", args=[exam.school_class_id]), {"trainees": trainee.pk})
    examiner_in_riga.post(reverse("expiry-board"), {"certificate": Certificate.objects.get().pk})

    certificate = Certificate.objects.get()
    assert dates_of(certificate) == (date(2027, 3, 1), date(2027, 3, 1), date(2028, 3, 1))
    assert certificate.renewal.assignment.due_at == datetime(2028, 3, 1, 23, 59, tzinfo=LAS_VEGAS)
    [result] = sheets_of(examiner_in_riga.get(reverse("audit")))["Results"]
    assert result["When"] == "2027-03-01 17:30-08:00"
    SchoolClass.objects.update(time_zone="Asia/Tokyo")
    for moment, status in (((1, 17, 30), "valid"), ((1, 23, 59), "valid"), ((2, 0, 1), "expired")):
        go_to(2028, 3, *moment, zone=LAS_VEGAS)
        assert client.get(certificate.public_path).context["status"] == status


def test_the_class_that_carries_on_an_archived_one_keeps_its_clock(instructor, exam):
    certificate = certified(exam)
    SchoolClass.objects.update(archived=True, time_zone=LAS_VEGAS.key)

    assert recertification_of(certificate, instructor).school_class.zone == LAS_VEGAS


def test_work_that_holds_up_the_final_mark_is_named(go_to, client_for, instructor, trainee, school_class, exam):
    def tab():
        return words(client_for(instructor).get(reverse("certificates", args=[school_class.pk])))

    name_what_must_be_passed(school_class, [exam], final_minimum=50)
    due = datetime(2027, 3, 8, tzinfo=UTC)
    homework = AssignmentFactory(school_class=school_class, title="Side pots", due_at=due)
    sat(trainee, exam, 97)
    assert "Still to do for the final mark: Side pots" in tab()
    assert "Still to pass" not in tab()
    assert issue(school_class, [trainee.pk], instructor) == []

    go_to(*(due + timedelta(1)).timetuple()[:3])
    assert "Still to pass: A final mark of 50% (now 48%) Still to do for the final mark: Side pots" in tab()

    sat(trainee, homework, 10)
    assert issued_to(trainee, exam).final_percent == 53

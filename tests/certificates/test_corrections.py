import re

import pytest
from django.db import transaction
from django.urls import reverse

from tests.certificates.marked import certified, sat, sheets_of
from tests.factories import InstructorFactory
from tests.steps import reread, words
from tutor.certificates.actions import issue
from tutor.certificates.corrections import revoke
from tutor.certificates.dates import months_after
from tutor.certificates.models import Certificate, Renewal
from tutor.certificates.recertification import assign_recertification
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.models import Assignment
from tutor.privacy.erasure import erase
from tutor.school.models import SchoolClass


def correct(client, certificate, *wrong, why="Misspelt"):
    return client.post(reverse("correct-certificate", args=[certificate.pk]), {"wrong": wrong, "why": why}, follow=True)


@pytest.fixture
def misspelt(trainee, exam):
    certificate = certified(exam, trainee)
    trainee.enrolments.update(listed_name="Anna Ozola")
    return certificate


def test_a_correction_changes_only_what_is_ticked_and_only_once(teacher, trainee, school_class, exam, misspelt):
    name_what_must_be_passed(school_class, [], course="Another course", valid_months=24)
    sat(trainee, exam, 100)
    assert "The certificate has another name" in teacher.get(reverse("certificates", args=[school_class.pk])).text

    for _tap in range(2):
        page = correct(teacher, misspelt, "name")

    old, new = Certificate.objects.all()
    assert (new.name, new.course, new.marks, new.expires_on) == ("Anna Ozola", old.course, old.marks, old.expires_on)
    assert (old.name, old.status, old.revoked_because, new.status) == (trainee.name, "revoked", "Misspelt", "valid")
    assert new.token != old.token
    assert f"Replaced by {new.serial}" in words(page)
    rows = sheets_of(teacher.get(reverse("audit")))["Certificates"]
    assert [row["Replaces"] for row in rows] == [None, old.serial]


def test_months_that_were_set_wrongly_are_counted_again_from_the_passing(teacher, school_class, exam, misspelt):
    name_what_must_be_passed(school_class, [exam], valid_months=24)

    correct(teacher, misspelt, "expires_on")

    assert reread(misspelt).replacement.expires_on == months_after(misspelt.passed_on, 24)


@pytest.mark.parametrize(
    ("wrong", "why", "told"),
    [([], "Misspelt", "Tick at least one"), (["name"], " ", "Give a reason"), (["marks"], "Too low", "Check the list")],
)
def test_a_bad_correction_changes_nothing(teacher, misspelt, wrong, why, told):
    assert told in words(correct(teacher, misspelt, *wrong, why=why))
    assert Certificate.objects.get().status == "valid"


def test_a_deleted_account_s_certificate_keeps_its_name(teacher, trainee, misspelt):
    erase(trainee)

    assert "Nothing was changed" in words(correct(teacher, misspelt, "name"))


def test_outsiders_neither_correct_nor_cancel(client_for, pupil, instructor, misspelt):
    assign_recertification(instructor, {misspelt.pk})

    for outsider in (pupil, client_for(InstructorFactory())):
        assert correct(outsider, misspelt, "name").status_code in (403, 404)
        assert outsider.post(reverse("cancel-recertification", args=[misspelt.pk])).status_code in (403, 404)
    assert Renewal.objects.get().certificate.status == "valid"


@pytest.mark.parametrize("archived", [False, True])
@pytest.mark.parametrize("route", ["revoke-certificate", "cancel-recertification"])
def test_a_recertification_is_taken_from_that_holder_alone(teacher, instructor, exam, route, archived):
    first, second = certified(exam), certified(exam)
    SchoolClass.objects.update(archived=archived)
    assign_recertification(instructor, {first.pk, second.pk})
    again = Assignment.objects.recertifications().get()

    teacher.post(reverse(route, args=[first.pk]), {"why": "Copied the answers"})
    assert [again in Assignment.objects.given_to(one.user) for one in (first, second)] == [False, True]

    teacher.post(reverse(route, args=[second.pk]), {"why": "Copied the answers"})
    assert list(Assignment.objects.all()) == [exam]


def test_a_failed_recertification_stays_on_record_after_a_revocation(teacher, instructor, trainee, exam):
    certificate = certified(exam, trainee)
    assign_recertification(instructor, {certificate.pk})
    sat(trainee, Renewal.objects.get().assignment, 40)

    revoke(certificate, instructor, "Copied the answers")

    assert list(Assignment.objects.given_to(trainee)) == [exam]
    assert [row["Mark (%)"] for row in sheets_of(teacher.get(reverse("audit")))["Results"]] == [90, 40]


def test_a_passed_recertification_follows_a_certificate_that_is_issued_again(
    instructor, trainee, school_class, misspelt
):
    assign_recertification(instructor, {misspelt.pk})
    sat(trainee, Renewal.objects.get().assignment, 85)
    revoke(misspelt, instructor, "Misspelt")

    issued = [one for _tap in range(3) for one in issue(school_class, [trainee.pk], instructor)]

    assert [(one.marks[0]["percent"], one.replaces) for one in issued] == [(90, misspelt), (85, None)]


def test_a_count_that_is_used_again_after_a_restore_gives_another_serial_number(exam):
    with transaction.atomic():
        lost = certified(exam)
        transaction.set_rollback(True)

    later = certified(exam)
    later.pk = lost.pk

    assert later.serial != lost.serial
    assert re.fullmatch(r"\d{4}-\d{5}-[2-9A-Z]{6}", later.serial)

"""The name that outlasts a deleted account."""

from datetime import timedelta

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from tests.certificates.marked import certified, sat, sheets_of
from tests.factories import AssignmentFactory, EnrolmentFactory, InstructorFactory
from tests.steps import words
from tutor.accounts.models import User
from tutor.certificates.dates import months_after
from tutor.certificates.models import KeptName
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.models import years_kept
from tutor.privacy.erasure import erase
from tutor.privacy.retention import erase_expired_names
from tutor.sittings.models import MarkChange

NAME, STAFF_ID = "Liga Ozolina", "S-4471"


@pytest.fixture
def trainee(school_class):
    return EnrolmentFactory(school_class=school_class, user__name=NAME, student_id=STAFF_ID).user


@pytest.fixture
def exam(school_class):
    exam = AssignmentFactory(school_class=school_class, as_exam=True, is_supervised=True)
    name_what_must_be_passed(school_class, [exam], school="A school")
    return exam


@pytest.fixture
def founder(client_for):
    return client_for(InstructorFactory(is_founder=True, name="The head"))


def is_stored(text):
    return any(text in str(list(model._base_manager.values())) for model in apps.get_models())


def test_a_dealer_who_failed_cannot_erase_her_name_even_by_changing_it_first(teacher, pupil, trainee, exam):
    assert "for 5 years, even if you delete" in words(pupil.get(reverse("assignment", args=[exam.pk])))
    sitting = sat(trainee, exam, 8)
    User.objects.filter(pk=trainee.pk).update(name="Nobody")
    until = months_after(timezone.localdate(), 60)
    assert f"{NAME} and your staff id until {until:%-d.%m.%Y}" in words(pupil.get(reverse("delete-account")))

    pupil.post(reverse("delete-account"), {"sure": "on"})

    [row] = sheets_of(teacher.get(reverse("audit")))["Results"]
    assert (row["Name"], row["Staff id"], row["Mark (%)"]) == (NAME, STAFF_ID, 8)
    for route, row_id in (("results", exam.pk), ("sitting-report", sitting.pk)):
        assert NAME in teacher.get(reverse(route, args=[exam.school_class_id, row_id])).text


def test_an_exam_that_was_only_begun_keeps_the_name(trainee, exam):
    begin_assignment(exam, trainee, browser="a phone")

    erase(trainee)

    assert KeptName.objects.get().name == NAME


def test_other_work_keeps_no_name_even_if_it_is_called_supervised_afterwards(pupil, trainee, school_class):
    sat(trainee, AssignmentFactory(school_class=school_class, as_exam=True))
    school_class.assignments.update(is_supervised=True)
    assert "keep the name" not in words(pupil.get(reverse("delete-account")))

    erase(trainee)

    assert not is_stored(NAME)


def test_the_first_instructor_erases_it_with_a_reason_which_is_logged(client, founder, teacher, trainee, exam):
    certificate = certified(exam, trainee)
    erase(trainee)
    address = reverse("erase-name", args=[trainee.pk])
    assert "Give a reason" in founder.post(address, {"why": ""}).text
    assert NAME in client.get(certificate.public_path).text

    founder.post(address, {"why": "She asked"})

    assert not (is_stored(NAME) or is_stored(STAFF_ID))
    assert client.get(certificate.public_path).status_code == 404
    sheets = sheets_of(teacher.get(reverse("audit")))
    assert [(row["Changed by"], row["Why"]) for row in sheets["Log"]] == [("The head", "She asked")]
    assert [row["Serial number"] for row in sheets["Certificates"]] == [certificate.serial]


def test_it_goes_by_itself_after_its_last_day(trainee, exam):
    certified(exam, trainee)
    erase(trainee)
    KeptName.objects.update(until=timezone.localdate())
    erase_expired_names()
    assert is_stored(NAME)

    KeptName.objects.update(until=timezone.localdate() - timedelta(1))

    erase_expired_names()
    assert not is_stored(NAME)
    assert MarkChange.objects.get().reason == "period-ended"


def test_the_school_sets_the_period(founder, pupil, trainee, exam):
    assert founder.post(reverse("kept-names"), {"years": 0}).context["form"].errors
    assert years_kept() == 5

    founder.post(reverse("kept-names"), {"years": 1})

    assert "for 1 year," in words(pupil.get(reverse("assignment", args=[exam.pk])))
    sat(trainee, exam)
    erase(trainee)
    assert KeptName.objects.get().until == months_after(timezone.localdate(), 12)


def test_nobody_is_told_that_their_name_is_kept_until_a_day_that_has_passed(pupil, trainee, exam):
    sat(trainee, exam)
    trainee.sittings.update(started_at=timezone.now() - timedelta(6 * 365))

    assert "keep the name" not in words(pupil.get(reverse("delete-account")))

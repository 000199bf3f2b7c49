import json
from datetime import date, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.certificates.marked import certified, sat
from tests.factories import AssignmentFactory, EnrolmentFactory, InstructorFactory
from tests.steps import reread, words
from tutor.certificates.dates import months_after
from tutor.certificates.models import MAX_MARKS, Certificate
from tutor.courses.actions import begin_assignment
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.models import Requirements
from tutor.courses.plan.course_copy import copy_course
from tutor.courses.plan.new_items import OnDay
from tutor.courses.practicals.actions import create_test
from tutor.courses.practicals.models import PracticalResult
from tutor.courses.requirements import must_be_passed, requirements_of
from tutor.school.versions import current_version
from tutor.sittings.finish import close
from tutor.sittings.models import Sitting
from tutor.stud.games.razz import RAZZ


def press_issue(teacher, school_class, *users):
    """With no users, the button for all who qualify."""
    due = teacher.get(reverse("certificates", args=[school_class.pk])).context["due"]
    ids = ",".join(map(str, [user.pk for user in users] or due))
    return teacher.post(reverse("issue-certificates", args=[school_class.pk]), {"trainees": ids}, follow=True)


def holders():
    return list(Certificate.objects.values_list("user", flat=True))


def test_only_those_who_passed_everything_are_certified_and_only_once(teacher, school_class, exam):
    test = create_test(school_class, "At the table")
    name_what_must_be_passed(school_class, [exam, test])
    able, clumsy, weak = (EnrolmentFactory(school_class=school_class).user for _ in range(3))
    for user, theory, practice in ((able, 90, 85), (clumsy, 90, 50), (weak, 79, 85)):
        sat(user, exam, theory)
        mark = {"right": practice, "total": 100, "passed": practice >= 80, "finished_at": timezone.now()}
        PracticalResult.objects.create(assignment=test, user=user, examiner_name="The pit boss", **mark)

    page = words(press_issue(teacher, school_class))
    refused = words(press_issue(teacher, school_class, able, clumsy, weak))

    assert holders() == [able.pk]
    for told in ("Final exam * 90%", "At the table 85%", "Final mark 87%", "The pit boss", "no regulator's approval"):
        assert told in page
    for told in ("None was issued", f"{clumsy} Still to pass: At the table", f"{weak} Still to pass: Final exam"):
        assert told in refused


@pytest.mark.parametrize(("minimum", "issued"), [(65, 1), (66, 0)])
def test_a_course_may_ask_for_a_final_mark(teacher, trainee, school_class, exam, minimum, issued):
    name_what_must_be_passed(school_class, [exam], final_minimum=minimum)
    sat(trainee, exam, 90)
    sat(trainee, AssignmentFactory(school_class=school_class), 40)

    press_issue(teacher, school_class, trainee)

    assert len(holders()) == issued


def test_it_names_the_rules_that_were_tested_and_then_never_changes(teacher, pupil, trainee, school_class, exam):
    current_version(school_class)
    sat(trainee, exam)
    school_class.stored_syllabus = {"house": "tda", "games": [RAZZ.code]}
    school_class.save()
    current_version(school_class)
    press_issue(teacher, school_class)
    address = reverse("certificate", args=[Certificate.objects.get().pk])

    def sheet():
        return pupil.get(address).text.partition("<article")[2].partition("</article>")[0]

    before = sheet()
    type(trainee).objects.update(name="Another name")
    name_what_must_be_passed(school_class, [], school="Another school", course="Another course", valid_months=1)
    school_class.delete()

    assert sheet() == before
    assert all(told in before for told in (trainee.name, "Classic, version 1 of", "Seven-Card Stud", "Stud dealer"))
    assert "Sertifikāts" in pupil.get(address, headers={"Accept-Language": "lv"}).text


def test_a_qr_code_needs_a_public_address(teacher, exam, settings):
    certificate = certified(exam)
    address = reverse("certificate", args=[certificate.pk])
    assert 'class="qr"' not in teacher.get(address).text

    settings.PUBLIC_URL = "https://school.example"

    assert f"<title>https://school.example/verify/{certificate.token}/</title>" in teacher.get(address).text


def test_anyone_with_the_address_sees_only_the_name_the_course_the_dates_and_the_status(client, teacher, exam):
    certificate = certified(exam, student_id="S-4471")
    teacher.post(reverse("revoke-certificate", args=[certificate.pk]), {"why": "Copied the answers"})

    page = client.get(certificate.public_path)

    dates = f"Issued {certificate.issued_on:%-d.%m.%Y} Date of expiry {certificate.expires_on:%-d.%m.%Y}"
    assert f"Check a certificate Revoked Name {certificate.name} Course Stud dealer {dates}" in words(page)
    for private in ("S-4471", "Copied", "90%", "Riga", certificate.serial, certificate.examiner):
        assert private not in words(page)
    assert "noindex" in page["X-Robots-Tag"]
    for guess in (certificate.pk, certificate.serial, certificate.token[:-1]):
        assert client.get(reverse("verify", args=[guess])).status_code == 404


@pytest.mark.parametrize(("days_left", "status"), [(0, "Valid"), (-1, "Expired")])
def test_it_is_valid_to_the_end_of_its_last_day(client, exam, days_left, status):
    certificate = certified(exam)
    Certificate.objects.update(expires_on=timezone.localdate() + timedelta(days_left))

    assert f"Check a certificate {status} Name" in words(client.get(certificate.public_path))


def test_a_month_that_is_too_short_ends_on_its_last_day():
    assert months_after(date(2028, 2, 29), 12) == date(2029, 2, 28)
    assert months_after(date(2026, 12, 31), 12) == date(2027, 12, 31)


def test_revoking_needs_a_reason_and_is_not_undone_in_passing(teacher, school_class, exam):
    certificate = certified(exam)
    revoke = reverse("revoke-certificate", args=[certificate.pk])
    assert "Give a reason." in teacher.post(revoke, {"why": "  "}).text
    assert reread(certificate).status == "valid"

    for why in ("Misspelt", "A second tab"):
        teacher.post(revoke, {"why": why})
    press_issue(teacher, school_class)

    assert (reread(certificate).revoked_because, len(holders())) == ("Misspelt", 1)
    press_issue(teacher, school_class, certificate.user)
    assert len(holders()) == 2


def test_neither_a_classmate_nor_a_colleague_reaches_it(client_for, pupil, exam):
    certificate, colleague = certified(exam), client_for(InstructorFactory())

    for outsider in (pupil, colleague):
        assert outsider.get(reverse("certificate", args=[certificate.pk])).status_code == 404


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        ({"school": " "}, "This field is required"),
        ({"valid_months": 0}, "greater than or equal to 1"),
        ({"columns": []}, "Tick at least one"),
        ({"columns": [0]}, "has been removed from the course"),
    ],
)
def test_bad_terms_save_nothing(teacher, school_class, fault, told):
    work = AssignmentFactory(school_class=school_class).pk
    form = {"school": "A school", "course": "A course", "valid_months": 12, "columns": [work]}
    address = reverse("requirements", args=[school_class.pk])

    assert told in words(teacher.post(address, form | fault))
    assert not Requirements.objects.exists()
    assert teacher.post(address, form).status_code == 302


def test_no_more_is_asked_for_than_fits_on_the_page(teacher, school_class):
    work = AssignmentFactory.create_batch(MAX_MARKS + 1, school_class=school_class, stored_items=[])

    page = teacher.post(reverse("requirements", args=[school_class.pk]), {"columns": [one.pk for one in work]})

    assert "At most 40 marks fit" in page.text


def test_a_copied_course_asks_for_the_copies(instructor, school_class, exam):
    AssignmentFactory(school_class=school_class)

    copy = copy_course(school_class, "Autumn", timezone.localdate())
    copied_exam = copy.assignments.get(title=exam.title)

    requirements = requirements_of(copy)
    assert (requirements.school, requirements.course, must_be_passed(requirements.school_class)) == (
        "Riga Dealer School",
        "Stud dealer",
        [copied_exam],
    )


def test_it_is_on_its_holder_s_first_page_and_in_their_download(pupil, trainee, exam):
    certificate = certified(exam, trainee)

    data = json.loads(b"".join(pupil.get(reverse("my-data"))))

    assert "You have a new certificate: Stud dealer" in words(pupil.get("/"))
    assert "Certificates Stud dealer Valid" in words(pupil.get("/marks/"))
    assert [(one["serial"], one["marks"][0]["percent"]) for one in data["certificates"]] == [(certificate.serial, 90)]
    assert [one["name"] for one in data["supervised_exams"]] == [trainee.name]


def test_the_instructor_is_warned_of_a_name_that_changed_after_the_exam(teacher, trainee, school_class, exam):
    address, earlier = reverse("certificates", args=[school_class.pk]), trainee.name
    sat(trainee, exam)
    assert "another name" not in teacher.get(address).text

    trainee.enrolments.update(listed_name="Someone Else")

    assert f"under another name: {earlier}" in words(teacher.get(address))


@pytest.mark.parametrize("with_a_mixed_exam", [False, True])
def test_it_names_only_the_topics_that_were_tested(teacher, trainee, school_class, exam, with_a_mixed_exam):
    drill = OnDay(school_class, timezone.localdate()).drill("first-to-act")
    sitting = begin_assignment(drill, trainee)
    close(sitting)
    Sitting.objects.filter(pk=sitting.pk).update(right=10, total=10, passed=True)
    mixed = AssignmentFactory(school_class=school_class, stored_items=[])
    sat(trainee, mixed)
    name_what_must_be_passed(school_class, [drill, mixed] if with_a_mixed_exam else [drill])

    press_issue(teacher, school_class)

    topics = Certificate.objects.get().words["topics"].split(" · ")
    assert "Who acts first" in topics
    assert ("The showdown" in topics) == with_a_mixed_exam

from django.urls import reverse

from tests.certificates.marked import certified, sat
from tests.factories import AssignmentFactory, EnrolmentFactory
from tutor.assessment.examining import enter_mark
from tutor.assessment.setting import create_test, withdraw_test
from tutor.certificates.awarding import award_of, must_be_passed, name_what_must_be_passed
from tutor.certificates.forms import AwardForm
from tutor.certificates.issuing import issue
from tutor.certificates.models import Renewal
from tutor.certificates.renewing import assign_recertification
from tutor.planning.editing import put_back, take_off
from tutor.sittings.log import subject_of


def test_a_withdrawn_practical_test_holds_up_no_certificate(instructor, trainee, school_class, exam):
    test = create_test(school_class, "At the table")
    name_what_must_be_passed(school_class, [exam, test])
    enter_mark(test, EnrolmentFactory(school_class=school_class).user, instructor, 90)
    sat(trainee, exam)
    assert issue(school_class, [trainee.pk], instructor) == []

    withdraw_test(test)

    assert len(issue(school_class, [trainee.pk], instructor)) == 1
    assert list(AwardForm(award_of(school_class)).offered.values()) == [exam]


def test_an_exam_that_is_put_back_must_be_passed_again(trainee, school_class, exam):
    sat(trainee, exam)

    take_off(exam)
    assert must_be_passed(award_of(school_class)) == []

    put_back(exam)
    assert must_be_passed(award_of(school_class)) == [exam]


def test_a_withdrawn_recertification_can_be_assigned_afresh(instructor, exam):
    early, late = certified(exam), certified(exam)
    assign_recertification(instructor, {early.pk, late.pk})
    first = Renewal.objects.get(certificate=late).assignment
    sat(early.user, first)
    take_off(first)

    assert assign_recertification(instructor, {late.pk}) == 1

    second = Renewal.objects.get(certificate=late).assignment
    assert (second.withdrawn, list(second.trainees.all())) == (False, [late.user])


def test_an_exam_that_is_put_back_is_asked_for_though_the_terms_were_saved_meanwhile(teacher, trainee, exam):
    school_class, other = exam.school_class, AssignmentFactory(school_class=exam.school_class)
    sat(trainee, exam, 8)
    take_off(exam)
    terms = {"school": "A new name", "course": "Stud dealer", "valid_months": 12, "columns": [subject_of(other)]}
    teacher.post(reverse("award", args=[school_class.pk]), terms)

    put_back(exam)

    assert must_be_passed(award_of(school_class)) == [exam, other]


def test_someone_who_was_taken_off_their_recertification_can_be_given_it_again(teacher, client_for, instructor, exam):
    stays, unticked = certified(exam), certified(exam)
    assign_recertification(instructor, {stays.pk, unticked.pk})
    renewal = Renewal.objects.get(certificate=stays).assignment
    terms = {"pass_mark": 80, "minutes": 40, "is_supervised": "on", "trainees": [stays.user_id]}
    teacher.post(reverse("edit-assignment", args=[exam.school_class_id, renewal.pk]), terms)
    assert list(renewal.trainees.all()) == [stays.user]

    teacher.post(reverse("expiry-board"), {"certificate": [unticked.pk]})

    theirs = Renewal.objects.get(certificate=unticked).assignment
    assert client_for(unticked.user).get(reverse("assignment", args=[theirs.pk])).status_code == 200

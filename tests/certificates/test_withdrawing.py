from tests.certificates.marked import certified, sat
from tests.factories import EnrolmentFactory
from tutor.assessment.examining import enter_mark
from tutor.assessment.setting import create_test, withdraw_test
from tutor.certificates.awarding import award_of, must_be_passed, name_what_must_be_passed
from tutor.certificates.forms import AwardForm
from tutor.certificates.issuing import issue
from tutor.certificates.models import Renewal
from tutor.certificates.renewing import assign_recertification
from tutor.planning.editing import put_back, take_off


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

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.certificates.marked import certified, sat
from tests.factories import AssignmentFactory, EnrolmentFactory
from tests.steps import reread, words
from tutor.certificates.actions import issue
from tutor.certificates.models import Renewal
from tutor.certificates.recertification import assign_recertification
from tutor.courses.changes.requirements import name_what_must_be_passed
from tutor.courses.changes.terms import change_terms, withdraw
from tutor.courses.plan.course_copy import copy_course
from tutor.courses.plan.items import name_of
from tutor.courses.practicals.actions import create_test
from tutor.courses.practicals.tries import enter_mark
from tutor.courses.requirements import must_be_passed
from tutor.sittings.models import MarkChange

REQUIREMENTS = {"school": "Riga Dealer School", "course": "Stud dealer", "valid_months": 12}


def remove(teacher, work):
    form = {"item": name_of(work), "do": "remove"}
    return teacher.post(reverse("plan-item", args=[work.school_class_id]), form, follow=True)


@pytest.fixture
def practical(instructor, trainee, school_class, exam):
    """The certificate asks for it too, and the trainee has passed it."""
    test = create_test(school_class, "At the table")
    name_what_must_be_passed(school_class, [exam, test])
    enter_mark(test, trainee, instructor, 90)
    return test


def test_withdrawing_the_exam_certifies_nobody_who_failed_it(teacher, instructor, trainee, exam, practical):
    passer = EnrolmentFactory(school_class=exam.school_class).user
    enter_mark(practical, passer, instructor, 90)
    sat(passer, exam, 90)
    sat(trainee, exam, 8)

    plan = remove(teacher, exam)

    assert [one.user for one in issue(exam.school_class, [trainee.pk, passer.pk], instructor)] == [passer]
    assert "still asks for withdrawn work, which nobody can begin: Final exam" in words(plan)
    tab = teacher.get(reverse("certificates", args=[exam.school_class_id]))
    assert "Still to pass: Final exam (withdrawn)" in words(tab)


def test_an_exam_that_nobody_began_is_asked_for_until_it_is_unticked(teacher, instructor, trainee, exam, practical):
    school_class = exam.school_class
    remove(teacher, exam)
    another = AssignmentFactory(school_class=school_class, title="Another exam")
    sat(trainee, another)
    assert issue(school_class, [trainee.pk], instructor) == []

    terms = REQUIREMENTS | {"columns": [another.pk, practical.pk], "why": "It replaces the first"}
    teacher.post(reverse("requirements", args=[school_class.pk]), terms)

    assert len(issue(school_class, [trainee.pk], instructor)) == 1
    assert list(MarkChange.objects.filter(changed_by=instructor).values_list("reason", "title", "note")) == [
        ("not-required", "Final exam", "It replaces the first"),
        ("required", "Another exam", "It replaces the first"),
    ]


@pytest.mark.parametrize("kind", ["assignment", "practical"])
def test_no_other_page_deletes_what_the_certificate_asks_for(teacher, school_class, exam, kind):
    test = create_test(school_class, "At the table")
    name_what_must_be_passed(school_class, [exam, test])
    route, work = ("edit-assignment", exam) if kind == "assignment" else ("withdraw-practical", test)

    teacher.post(reverse(route, args=[school_class.pk, work.pk]), {"delete": ""})

    assert (must_be_passed(school_class), reread(work).withdrawn) == ([exam, test], True)


def test_a_copied_course_asks_for_no_less(teacher, trainee, school_class, exam, practical):
    remove(teacher, practical)
    change_terms(exam, [trainee.pk], for_everyone=False)

    copy = copy_course(school_class, "Autumn", timezone.localdate())

    assert [str(one) for one in must_be_passed(copy)] == ["Final exam", "At the table"]


def test_a_withdrawn_recertification_can_be_assigned_afresh(instructor, exam):
    early, late = certified(exam), certified(exam)
    assign_recertification(instructor, {early.pk, late.pk})
    first = Renewal.objects.get(certificate=late).assignment
    sat(early.user, first)
    withdraw(first)

    assert assign_recertification(instructor, {late.pk}) == 1

    second = Renewal.objects.get(certificate=late).assignment
    assert (second.withdrawn, list(second.trainees.all())) == (False, [late.user])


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

"""`demo --remove` takes out the sample, and nothing that anyone has made with it."""

from io import StringIO
from random import Random

import pytest
from django.core.management import call_command
from django.urls import reverse

from tests.factories import AssignmentFactory, DrillSetFactory, EnrolmentFactory, InstructorFactory, scenario
from tutor.accounts.actions import invite
from tutor.accounts.models import Invitation, User
from tutor.certificates.models import Certificate
from tutor.courses.actions import begin_assignment
from tutor.library.actions import change_set
from tutor.library.hand_upload import read_upload, store_upload
from tutor.library.models import DrillSet, RealHand
from tutor.ops.sample.examined import add_graduates
from tutor.ops.sample.people import SET_TITLE, USERNAME, sample_class, sample_trainee
from tutor.privacy.merge import merge_trainees
from tutor.school.actions import create_class
from tutor.school.models import SchoolClass
from tutor.site.actions import remove_trainee
from tutor.sittings.models import Sitting
from tutor.stud.house import CLASSIC


class Sample:
    """The same kinds of row as `demo` makes, with less history."""

    def __init__(self):
        self.instructor = InstructorFactory(username=USERNAME, name="Sample instructor", is_sample=True)
        self.school_class = sample_class("Sample class (simulated)", self.instructor)
        self.drill_set = DrillSetFactory(owner=self.instructor, title=SET_TITLE, is_sample=True)
        self.assignment = AssignmentFactory(school_class=self.school_class)
        self.trainee = sample_trainee("trainee 01", self.school_class)
        begin_assignment(self.assignment, self.trainee)


@pytest.fixture
def sample(db):
    return Sample()


def remove():
    call_command("demo", "--remove", stdout=(said := StringIO()))
    return said.getvalue()


def sit(school_class, user):
    return begin_assignment(AssignmentFactory(school_class=school_class, as_exam=True), user)


def test_an_untouched_sample_leaves_nothing(sample):
    add_graduates(sample.instructor, Random(1))

    assert remove() == "The sample is removed.\n"
    assert not any(model.objects.exists() for model in (User, SchoolClass, DrillSet, Sitting, Certificate))


def test_a_class_made_as_the_sample_keeps_its_results_and_can_still_be_opened(sample, client):
    real = create_class("Night shift", sample.instructor)
    exam = sit(real, EnrolmentFactory(school_class=real).user)

    assert "Night shift" in remove()

    client.force_login(sample.instructor)
    assert client.get(reverse("class", args=[real.pk])).status_code == 200
    assert (list(SchoolClass.objects.all()), list(Sitting.objects.all())) == ([real], [exam])
    assert not User.objects.filter(pk=sample.trainee.pk).exists()


def test_a_class_with_a_real_instructor_does_not_need_the_sample_s_account(sample):
    real = create_class("Night shift", sample.instructor)
    real.instructors.add(colleague := InstructorFactory())

    remove()

    assert list(real.instructors.all()) == list(User.objects.all()) == [colleague]


@pytest.mark.parametrize("was_removed", [False, True])
def test_the_sample_s_class_stays_for_a_real_trainee_without_the_simulated_ones(sample, was_removed):
    place = EnrolmentFactory(school_class=sample.school_class)
    homework = begin_assignment(sample.assignment, place.user)
    if was_removed:
        remove_trainee(place)

    remove()

    assert list(Sitting.objects.all()) == [homework]
    assert not SchoolClass.objects.get().is_sample
    assert set(User.objects.all()) == {sample.instructor, place.user}


def test_a_house_manual_keeps_the_sample_s_class(sample):
    SchoolClass.objects.update(stored_notes={"bet.complete": ["4.2", "Say it aloud."]})

    remove()

    assert SchoolClass.objects.get().stored_notes


def test_a_sample_trainee_s_work_in_a_real_class_stays(sample):
    real = EnrolmentFactory(user=sample.trainee).school_class
    exam = sit(real, sample.trainee)

    assert "Sample trainee 01" in remove()
    assert (list(SchoolClass.objects.all()), list(Sitting.objects.all())) == ([real], [exam])


@pytest.mark.parametrize(
    "take_over",
    [
        lambda user: User.objects.filter(pk=user.pk).update(username="anna"),
        lambda user: User.objects.filter(pk=user.pk).update(name="Anna Ozola"),
        lambda user: user.enrolments.update(listed_name="Anna Ozola"),
    ],
    ids=["username", "name", "listed name"],
)
def test_a_sample_trainee_who_became_somebody_keeps_their_work(sample, take_over):
    take_over(sample.trainee)

    remove()

    assert Sitting.objects.get().user == sample.trainee


def test_someone_who_was_merged_into_a_sample_trainee_keeps_their_work(sample):
    double = EnrolmentFactory(school_class=sample.school_class, user__username=None)
    exam = sit(sample.school_class, double.user)
    merge_trainees(sample.trainee.enrolments.get(), double, sample.instructor)

    remove()

    assert Sitting.objects.contains(exam)


def test_a_real_person_s_certificate_from_the_sample_s_class_stays(sample):
    add_graduates(sample.instructor, Random(1))
    real = Certificate.objects.first()
    User.objects.filter(pk=real.user_id).update(is_sample=False)

    remove()

    assert Certificate.objects.values_list("pk", "school_class").get() == (real.pk, real.school_class_id)


def test_a_new_set_stays_even_under_the_sample_s_title(sample):
    own = DrillSetFactory(owner=sample.instructor, title=SET_TITLE)

    assert SET_TITLE in remove()
    remove()

    assert list(DrillSet.objects.all()) == [own]


def test_the_sample_s_set_stays_once_it_is_edited(sample):
    change_set(sample.drill_set, [scenario(seed=7)])

    remove()

    assert DrillSet.objects.get().items == [scenario(seed=7)]


def test_uploaded_hands_stay_with_whoever_uploaded_them(sample):
    upload = read_upload([("one.phh", scenario().hand.encode())], CLASSIC)
    store_upload(upload, sample.instructor)

    remove()

    assert RealHand.objects.get().added_by == sample.instructor


def test_an_invitation_to_a_colleague_still_works(sample):
    invite(by=sample.instructor)

    remove()

    assert Invitation.objects.open().exists()

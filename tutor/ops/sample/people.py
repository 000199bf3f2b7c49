"""Classes and trainees that are marked as the sample's, so that they can be taken out again."""

from tutor.accounts.actions import new_trainee
from tutor.accounts.models import User
from tutor.school.actions import create_class
from tutor.school.models import Enrolment, SchoolClass

USERNAME, NAME_PREFIX, SET_TITLE = "sample", "Sample ", "Sample set: fourth street"


def sample_class(name: str, instructor: User) -> SchoolClass:
    school_class = create_class(name, instructor)
    SchoolClass.objects.filter(pk=school_class.pk).update(is_sample=True)
    return school_class


def sample_trainee(label: str, school_class: SchoolClass) -> User:
    name = f"{NAME_PREFIX}{label}"
    trainee = new_trainee(name)
    trainee.is_sample = True
    trainee.save()
    Enrolment.objects.create(school_class=school_class, user=trainee, listed_name=name)
    return trainee

import factory
from django.utils import timezone

from tests.factories import ClassFactory, TraineeFactory
from tutor.assessment.models import PracticalResult, PracticalTest


class PracticalTestFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = PracticalTest

    school_class = factory.SubFactory(ClassFactory)
    title = factory.Sequence(lambda n: f"At the table {n}")


class PracticalResultFactory(factory.django.DjangoModelFactory):
    """A finished plain mark of `right` per cent."""

    class Meta:
        model = PracticalResult

    test = factory.SubFactory(PracticalTestFactory)
    user = factory.SubFactory(TraineeFactory)
    examiner = factory.LazyAttribute(lambda result: result.test.school_class.instructors.first())
    examiner_name = factory.LazyAttribute(lambda result: str(result.examiner))
    finished_at = factory.LazyFunction(timezone.now)
    right, total = 90, 100
    pass_mark = factory.SelfAttribute("test.pass_mark")
    passed = factory.LazyAttribute(lambda result: result.finished_at and result.right >= result.pass_mark)

import factory
from django.utils import timezone

from tests.factories import ClassFactory, TraineeFactory
from tutor.courses.models import Assignment, WorkKind
from tutor.courses.practicals.checklist import standard_checklist
from tutor.courses.practicals.models import PracticalResult


class PracticalTestFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Assignment

    school_class = factory.SubFactory(ClassFactory)
    kind = WorkKind.PRACTICAL
    checklist = factory.LazyFunction(standard_checklist)
    title = factory.Sequence(lambda n: f"At the table {n}")


class PracticalResultFactory(factory.django.DjangoModelFactory):
    """A finished plain mark of `right` per cent."""

    class Meta:
        model = PracticalResult

    assignment = factory.SubFactory(PracticalTestFactory)
    user = factory.SubFactory(TraineeFactory)
    examiner = factory.LazyAttribute(lambda result: result.assignment.school_class.instructors.first())
    examiner_name = factory.LazyAttribute(lambda result: str(result.examiner))
    finished_at = factory.LazyFunction(timezone.now)
    right, total = 90, 100
    pass_mark = factory.SelfAttribute("assignment.pass_mark")
    passed = factory.LazyAttribute(lambda result: result.finished_at and result.right >= result.pass_mark)

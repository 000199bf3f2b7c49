from random import Random

import factory
from django.contrib.auth.hashers import make_password

from tutor.accounts.models import Role, User
from tutor.courses.models import Assignment, WorkKind
from tutor.drills.generate import deal_question
from tutor.drills.room import Room
from tutor.library.items import Recipe, Scenario, WrittenQuestion, write_item
from tutor.library.models import DrillSet
from tutor.school.models import Enrolment, SchoolClass
from tutor.stud.phh import write_hand

PASSWORD = "seventh street 7"


class TraineeFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    role = Role.TRAINEE
    username = factory.Sequence(lambda n: f"person{n}")
    name = factory.Sequence(lambda n: f"Person {n}")
    password = factory.LazyFunction(lambda: make_password(PASSWORD))


class InstructorFactory(TraineeFactory):
    role = Role.INSTRUCTOR


class ClassFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = SchoolClass
        skip_postgeneration_save = True

    name = factory.Sequence(lambda n: f"Class {n}")

    @factory.post_generation
    def instructor(self, create, instructor):
        self.instructors.add(instructor or InstructorFactory())


class EnrolmentFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Enrolment

    school_class = factory.SubFactory(ClassFactory)
    user = factory.SubFactory(TraineeFactory)


def scenario(drill="bring-in", seed=1, **fields):
    situation = deal_question(Random(seed), Room(), drill).situation
    return Scenario(f"Scenario {seed}", drill, write_hand(situation.hand), dict(situation.detail), **fields)


def three_items():
    """One of each kind, which give four questions."""
    written = WrittenQuestion("Tips", "Where do tips go?", ["In the box", "In a pocket"], 1)
    return [scenario(hint="Look at the suits.", note="It came up on Friday."), written, Recipe(2, drill="first-to-act")]


class DrillSetFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = DrillSet

    owner = factory.SubFactory(InstructorFactory)
    title = factory.Sequence(lambda n: f"Set {n}")
    status = DrillSet.Status.READY
    stored_items = factory.LazyFunction(lambda: [write_item(item) for item in three_items()])


class AssignmentFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Assignment

    school_class = factory.SubFactory(ClassFactory)
    title = factory.Sequence(lambda n: f"Homework {n}")
    stored_items = factory.LazyFunction(lambda: [write_item(item) for item in three_items()])

    @factory.lazy_attribute
    def kind(self):
        if getattr(self, "shift_level", ""):
            return WorkKind.SHIFT
        if getattr(self, "lesson", ""):
            return WorkKind.LESSON
        return WorkKind.SET if self.stored_items else WorkKind.EXAM

"""The people of a benchmark, and how they answer."""

from datetime import timedelta
from functools import cache
from random import Random
from typing import Any, NamedTuple

from django.utils import timezone

from tests.driving.forms import form_for
from tutor.accounts.actions import new_trainee
from tutor.accounts.models import Counter, Role, User
from tutor.drills.planned import HandIdentity
from tutor.drills.question import Question
from tutor.drills.simulated import simulated_answer
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import Record, Result
from tutor.mastery.stored import write_record
from tutor.school.actions import create_class
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.models import Progress

ERROR_RATE = 0.3
_EARLIER_ANSWERS = 500


class Cast(NamedTuple):
    school_class: SchoolClass
    instructor: User
    trainees: list[User]


def enrol(count: int) -> Cast:
    """A class, its instructor and its trainees. Each has a personal code, which is quicker than a password."""
    instructor = new_trainee("Instructor")
    instructor.role = Role.INSTRUCTOR
    instructor.save()
    school_class = create_class("Benchmark", instructor)
    trainees = User.objects.bulk_create(new_trainee(f"Trainee {number}") for number in range(count))
    Enrolment.objects.bulk_create(Enrolment(school_class=school_class, user=user) for user in trainees)
    return Cast(school_class, instructor, trainees)


def prepare_for_timing(trainees: list[User]) -> None:
    """Gives each the baseline's row, and weeks of progress: an empty record would flatter every answer."""
    tomorrow = timezone.now() + timedelta(1)
    Counter.objects.bulk_create(Counter(key=f"baseline:{user.pk}", expires_at=tomorrow) for user in trainees)
    Progress.objects.bulk_create(Progress(user=user, stored_record=_seasoned_record()) for user in trainees)


def answer_form(question: Question, rng: Random) -> dict[str, list[str]]:
    return form_for(question, simulated_answer(question, rng, [], ERROR_RATE))


@cache
def _seasoned_record() -> dict[str, Any]:
    record, rng, syllabus = Record(), Random(1), Syllabus()
    for left in range(_EARLIER_ANSWERS, 0, -1):
        at, rule = timezone.now() - timedelta(hours=left), rng.choice(list(syllabus.rules))
        traps = [slug for slug, (its_rule, _room) in syllabus.misconceptions.items() if its_rule is rule]
        right, milliseconds = rng.random() > ERROR_RATE, rng.randint(2000, 15_000)
        record.add(
            Result("bring-in", rule.value, HandIdentity(f"{left:012}"), right, milliseconds, at, at.date(), traps)
        )
    return write_record(record)

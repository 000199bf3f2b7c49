"""A live quiz on what a class's lessons have covered so far."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random

from django.db.models import Q
from django.utils import timezone

from tutor.drills.generate import deal_question
from tutor.drills.planned import Planned
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.taught import rules_needed
from tutor.school.models import SchoolClass
from tutor.stud.rules import Rule

_DEALS_FOR_A_QUESTION = 12


def rules_taught(school_class: SchoolClass) -> list[Rule]:
    """Those of the lessons that the whole class has been given. One with only a due date counts from that day."""
    now, syllabus = timezone.now(), school_class.syllabus
    is_due = Q(due_at=None) | Q(due_at__date__lte=timezone.localdate())
    given = school_class.assignments.filter(Q(opens_at__lte=now) | Q(is_due, opens_at=None), for_everyone=True)
    lessons = [LESSONS[slug] for slug in given.filter(withdrawn=False).values_list("lesson", flat=True) if slug]
    taught = {rule for lesson in lessons for rule in lesson.rules_at(syllabus)}
    return [rule for rule in syllabus.rules if rule in taught]


def quiz_on(taught: Sequence[Rule], count: int, syllabus: Syllabus, rng: Random) -> list[Planned]:
    """Each rule once before any comes again. Of a few deals, it takes the one that assumes least besides."""
    rules = [rule for rule in taught if rule in syllabus.rules]
    plan = []
    for rule in islice(cycle(rng.sample(rules, len(rules))), count):
        dealt = (deal_question(rng, rng.choice(syllabus.rules[rule]), rule=rule) for _ in range(_DEALS_FOR_A_QUESTION))
        plan.append(Planned(min(dealt, key=lambda question: len(rules_needed(question).difference(taught)))))
    return plan

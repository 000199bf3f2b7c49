"""What a trainee's sittings have taught them. Whatever the app chooses to ask needs nothing else."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from tutor.accounts.models import User
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import Record
from tutor.mastery.taught import Taught
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.house_points import is_the_same
from tutor.rulebook.lessons.taught import rules_needed
from tutor.sittings.history import Taken, lessons_taken
from tutor.sittings.models import Attempt
from tutor.sittings.terms import Kind
from tutor.stud.house import CLASSIC, read_house_rules
from tutor.stud.rules import Rule

# The trainee or their instructor chose what these ask, and each answer is explained.
_CHOSEN_AND_EXPLAINED = (Kind.DRILL, Kind.SET, Kind.REAL, Kind.HAND, Kind.LIVE, Kind.SHIFT)
_LATEST_ANSWERS, _LATEST_ON_A_RULE = 500, 5


def rules_taught(user: User | None, table: Syllabus) -> Taught:
    """By the lessons that they have finished, or that a placement check let them leave out, as far as they hold here."""
    return _by_lessons(lessons_taken(user), table)


def rules_taught_or_drilled(user: User | None, table: Syllabus, record: Record) -> Taught:
    """With the rules of the rounds, sets and shifts that they have finished, and those that they have mastered anywhere."""
    taken = lessons_taken(user)
    taught = _by_lessons(taken, table)
    if user is None:
        return taught
    met = _drilled(user, table)
    # What they mastered was another table's way of doing these.
    changed = {
        step.rule for slug, tables in taken.items() if tables for step in LESSONS[slug].steps_new_at(table, tables)
    }
    drilled = [rule for rule in table.rules if rule in met or (record.skill(rule).mastered and rule not in changed)]
    return replace(taught, drilled=drilled, met_with=partial(_met_with, user))


def _by_lessons(taken: Taken, table: Syllabus) -> Taught:
    behind = {}
    for slug, lesson in LESSONS.items():
        left = {step.key for step in lesson.steps_new_at(table, taken[slug])}
        behind[slug] = [step for step in lesson.steps_at(table) if step.key not in left]
    return Taught(table, behind)


def _drilled(user: User, table: Syllabus) -> set[Rule]:
    """Under house rules that agree with this table's about them."""
    answers = Attempt.objects.filter(
        user=user, sitting__kind__in=_CHOSEN_AND_EXPLAINED, sitting__finished_at__isnull=False
    )
    latest = answers.counted().order_by("-pk")[:_LATEST_ANSWERS]
    houses = defaultdict(set)
    for rule, house in latest.values_list("question__content__rule", "sitting__stored_syllabus__house"):
        houses[rule].add(read_house_rules(house) if house else CLASSIC)
    return {
        rule
        for rule, rooms in table.rules.items()
        if any(is_the_same(rule, rooms[0].game, house, table.house) for house in houses[rule])
    }


def _met_with(user: User, rule: Rule) -> set[Rule]:
    """Those that their latest questions on it rested on."""
    answers = Attempt.objects.filter(user=user, question__content__rule=rule).counted().select_related("question")
    questions = (answer.question.replay.question for answer in answers.order_by("-pk")[:_LATEST_ON_A_RULE])
    return {needed for question in questions if question for needed in rules_needed(question)}


def misconceptions_to_name(user: User | None, table: Syllabus, record: Record) -> list[Misconception]:
    """The likeliest first. A wrong guess in a check, at a rule that they were never shown, is no misconception."""
    held = [MISCONCEPTIONS[slug] for slug in record.misconceptions() if slug in MISCONCEPTIONS]
    if not held:
        return []
    taught = rules_taught_or_drilled(user, table, record)
    return [wrong for wrong in held if wrong.rule_among(taught)]

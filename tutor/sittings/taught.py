"""What a trainee's sittings have taught them. Whatever the app chooses to ask needs nothing else."""

from dataclasses import replace

from tutor.accounts.models import User
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.syllabus import Syllabus
from tutor.mastery.record import Record
from tutor.mastery.taught import Taught
from tutor.rulebook.lessons import LESSONS
from tutor.sittings.history import steps_left
from tutor.sittings.models import Attempt
from tutor.sittings.terms import Kind

# The trainee or their instructor chose what these ask, and each answer is explained.
_CHOSEN_AND_EXPLAINED = (Kind.DRILL, Kind.SET, Kind.REAL, Kind.HAND, Kind.LIVE, Kind.SHIFT)
_LATEST_ANSWERS = 500


def rules_taught(user: User | None, table: Syllabus) -> Taught:
    """By the lessons that they have finished in its game, or that a placement check let them leave out."""
    left = {slug: {step.key for step in steps} for slug, steps in steps_left(user, table).items()}
    behind = {
        slug: [step for step in lesson.steps_at(table) if step.key not in left[slug]]
        for slug, lesson in LESSONS.items()
    }
    return Taught(table, behind)


def rules_taught_or_drilled(user: User | None, table: Syllabus, record: Record) -> Taught:
    """With the rules of the rounds, sets and shifts that they have finished, and those that they have mastered anywhere."""
    taught = rules_taught(user, table)
    if user is None:
        return taught
    answers = Attempt.objects.filter(
        user=user, sitting__kind__in=_CHOSEN_AND_EXPLAINED, sitting__finished_at__isnull=False
    )
    met = set(answers.counted().order_by("-pk").values_list("question__content__rule", flat=True)[:_LATEST_ANSWERS])
    return replace(taught, drilled=[rule for rule in table.rules if rule in met or record.skill(rule).mastered])


def misconceptions_to_name(user: User | None, table: Syllabus, record: Record) -> list[Misconception]:
    """The likeliest first. A wrong guess in a check, at a rule that they were never shown, is no misconception."""
    held = [MISCONCEPTIONS[slug] for slug in record.misconceptions() if slug in MISCONCEPTIONS]
    if not held:
        return []
    taught = rules_taught_or_drilled(user, table, record)
    return [wrong for wrong in held if wrong.rule_among(taught)]

"""Deals a step's question: at a small table, for small stakes, and on nothing that is yet to be taught."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from random import Random

from tutor.drills.catalogue import DRILLS
from tutor.drills.drill import WayToDeal
from tutor.drills.generate import deal_on, deal_question
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.drills.short_forms import shorten
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS, Lesson, LessonStep
from tutor.rulebook.lessons.taught import rules_needed, rules_taught, with_traps_on
from tutor.stud.rules import Rule
from tutor.stud.stakes import SPREADS, STAKES, Stakes

_DEALS_AT_A_LIMIT = 500
_DEALS_FOR_A_TRAP = 40
_LARGEST_FIRST_BET = 40


def deal_step(lesson: Lesson, step: LessonStep, table: Syllabus, rng: Random, trap: str = "") -> Question:
    """With `trap`, it is one that catches that misconception, if the step has any such."""
    taught, suitable = rules_taught(lesson, step, table), None
    for count, question in enumerate(_deals(lesson, step, table, rng, taught)):
        if (step.condition is None or step.condition(question)) and rules_needed(question) <= taught:
            if not trap or trap in question.traps:
                return with_traps_on(taught, question)
            suitable = question
        if suitable and count >= _DEALS_FOR_A_TRAP:
            return with_traps_on(taught, suitable)
    raise RuntimeError(f"{lesson.slug} could not deal {step.rule}")


@lru_cache(maxsize=512)
def worked_example(slug: str, number: int, table: Syllabus) -> Question:
    """Always the same one for that step."""
    lesson = LESSONS[slug]
    return deal_step(lesson, lesson.steps_at(table)[number - 1], table, Random(f"{slug} {number}"))


def limits_for(lesson: Lesson, table: Syllabus) -> list[Stakes]:
    """The easiest first. The shipped ones follow the table's own, for a rule that cannot arise at any of those."""
    own = [stakes for stakes in table.stakes if _suits_a_first_hand(stakes) or not lesson.is_first_hand]
    return [*sorted(own, key=_difficulty), *sorted([*STAKES.values(), *SPREADS.values()], key=_difficulty)]


def _deals(lesson: Lesson, step: LessonStep, table: Syllabus, rng: Random, taught: set[Rule]) -> Iterator[Question]:
    small_table = replace(table.room(lesson.game_at(table)), fewest_players=3, most_players=4)
    for stakes in limits_for(lesson, table):
        unraked = stakes.with_rake(None)
        room = replace(small_table, stakes=(stakes if Rule.RAKE_AMOUNT in taught else unraked,))
        for _ in range(_DEALS_AT_A_LIMIT):
            question = _deal(step, rng, room)
            if question.hand.setup.stakes.with_rake(None) != unraked:
                # The drill could not use this limit, and chose one of its own.
                break
            if Rule.SPREAD_BET not in taught and any(rule.startswith("spread.") for rule in rules_needed(question)):
                break
            if short := shorten(question, step.form, rng) if step.form else question:
                yield short


def _deal(step: LessonStep, rng: Random, room: Room) -> Question:
    if step.deal is None:
        return deal_question(rng, room, step.drill, step.rule)
    return deal_on(step.rule, DRILLS[step.drill], WayToDeal(1, step.deal), rng, room)


def _difficulty(stakes: Stakes) -> tuple[object, ...]:
    return stakes.chip % 1 != 0, stakes.spread, not stakes.ante, stakes.money(stakes.big_bet)


def _suits_a_first_hand(stakes: Stakes) -> bool:
    is_small_and_whole = stakes.chip % 1 == 0 and stakes.money(stakes.big_bet) <= _LARGEST_FIRST_BET
    return is_small_and_whole and stakes.ante > 0 and not stakes.spread

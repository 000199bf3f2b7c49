"""Brings the questions that were dealt ahead, and not yet shown, into line with what has changed since."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from django.db import transaction

from tutor.drills.generate import NotAskedError, deal_question
from tutor.drills.planned import Planned
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.step_questions import deal_step
from tutor.school.table import my_table
from tutor.sittings.kinds import kind_of
from tutor.sittings.models import Attempt, Exclusion, Sitting
from tutor.sittings.points import step_of
from tutor.sittings.progress import lock_progress
from tutor.sittings.question_store import store_questions


def update_unseen(sitting: Sitting, rng: Random) -> bool:
    """Whether any question was replaced or taken out."""
    if sitting.finished_at or not kind_of(sitting).updates_unseen:
        return False
    withheld = _take_out_exam_questions(sitting)
    return _follow_house_rules(sitting, rng) or withheld


def _take_out_exam_questions(sitting: Sitting) -> bool:
    """Even the one on the screen, since its answer would bring up its key."""
    items = sitting.conditions.withheld_items
    return bool(items and sitting.attempts.waiting().filter(item__in=items).update(excluded=Exclusion.VOID))


def _follow_house_rules(sitting: Sitting, rng: Random) -> bool:
    """An instructor's own hand is left alone: it keeps the rules that it was saved under, and says so."""
    house = (sitting.school_class.syllabus if sitting.school_class else my_table(sitting.user)).house
    if house == sitting.syllabus.house:
        return False
    table = replace(sitting.syllabus, house=house)
    unseen = sitting.attempts.waiting().filter(shown_at=None, item="")
    fresh = {attempt.pk: _deal_again(attempt, table, rng) for attempt in unseen.select_related("question")}
    with transaction.atomic():
        lock_progress([sitting.user_id])
        for pk, question in fresh.items():
            if question:
                unseen.filter(pk=pk).update(question=store_questions([Planned(question)])[0])
            else:
                unseen.filter(pk=pk).update(excluded=Exclusion.VOID)
        sitting.stored_syllabus = table.stored()
        sitting.save(update_fields=["stored_syllabus"])
    return True


def _deal_again(attempt: Attempt, table: Syllabus, rng: Random) -> Question | None:
    """On the same rule, or else from the same drill. None where the new rules leave nothing to ask."""
    old = attempt.question.replay.question
    if old is None:
        return None
    if attempt.step and (step := step_of(attempt)):
        lesson = LESSONS[attempt.sitting.lesson]
        return deal_step(lesson, step, table, rng) if step in lesson.steps_at(table) else None
    room, drill = table.room(old.hand.setup.game), old.situation.drill
    for rule in (old.rule, None):
        with suppress(NotAskedError):
            return deal_question(rng, room, drill, rule)
    return None

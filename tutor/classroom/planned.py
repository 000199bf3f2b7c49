"""A room's questions are dealt ahead. This brings each into line with what has changed by the time it is asked."""

from contextlib import suppress
from dataclasses import replace

from tutor.classroom.models import PlannedQuestion
from tutor.courses.models import Assignment, secret_items
from tutor.drills.catalogue import DRILLS
from tutor.drills.chance import new_rng
from tutor.drills.generate import NotAskedError, ask, deal_question
from tutor.drills.planned import Planned
from tutor.drills.question import Question
from tutor.drills.syllabus import Syllabus
from tutor.library.forms import can_be_asked
from tutor.library.items import digest_of
from tutor.school.models import SchoolClass
from tutor.sittings.models import StoredQuestion
from tutor.sittings.question_store import store_questions
from tutor.sittings.start import with_present_key
from tutor.stud.errors import StudError
from tutor.ui.editor.steps import replayed_under


def question_to_ask(planned: PlannedQuestion, school_class: SchoolClass) -> StoredQuestion | None:
    """None if it has been voided or put in an exam, or can no longer be keyed.

    An instructor's own hand keeps the rules that it was saved under, and the room is told so.
    """
    if planned.item and (school_class.voided_items.filter(item=planned.item).exists() or _is_secret(planned.item)):
        return None
    stored, syllabus = with_present_key(planned.question), school_class.syllabus
    if stored is None or planned.item or stored.read().hand.setup.house == syllabus.house:
        return stored
    question = under_house_rules(stored.read(), syllabus)
    return store_questions([Planned(question)])[0] if question else None


def under_house_rules(question: Question, syllabus: Syllabus) -> Question | None:
    """The same hand if it can be played so, which keeps a whole hand together. Else another from the same drill."""
    if question.hand.setup.house == syllabus.house:
        return question
    rng, drill = new_rng(), DRILLS[question.situation.drill]
    with suppress(StudError):
        situation = replace(question.situation, hand=replayed_under(question.hand, syllabus.house))
        if can_be_asked(situation) and drill.is_settled(situation):
            keeps_rule = drill.rule(situation) == drill.rule(question.situation)
            return ask(situation, rng, question.rule if keeps_rule else None)
    for rule in (question.rule, None):
        with suppress(NotAskedError):
            return deal_question(rng, syllabus.room(question.hand.setup.game), drill.slug, rule)
    return None


def _is_secret(digest: str) -> bool:
    exams = Assignment.objects.filter(as_exam=True, keys_released=False)
    return bool(secret_items(item for exam in exams for item in exam.items if digest_of(item) == digest))

from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from tutor.classroom.controls import lock_live
from tutor.classroom.report import MissedRule
from tutor.courses.changes.terms import create_assignment
from tutor.courses.models import WorkKind
from tutor.drills.generate import rules_in
from tutor.drills.syllabus import Syllabus
from tutor.library.items import MAX_QUESTIONS, Recipe, write_item
from tutor.stud.games import GAMES

_QUESTIONS_A_RULE = 3


@transaction.atomic
def assign_missed_rules(live_id: int, missed: Sequence[MissedRule]) -> bool:
    """Whether it made the homework. A live class has one, which from then on is the instructor's to edit."""
    live = lock_live(live_id)
    if live.homework_id:
        return False
    count = max(1, min(_QUESTIONS_A_RULE, MAX_QUESTIONS // len(missed)))
    live.homework = create_assignment(
        live.school_class,
        WorkKind.SET,
        title=_("After class: {title}").format(title=live.title)[:150],
        stored_items=[write_item(_recipe(one, count, live.school_class.syllabus)) for one in missed],
        due_at=timezone.now() + timedelta(days=7),
    )
    live.save(update_fields=["homework"])
    return True


def _recipe(missed: MissedRule, count: int, syllabus: Syllabus) -> Recipe:
    """In the game in which it was missed. A rule that no drill deals there is asked in a game that has it."""
    is_dealt = missed.game and missed.rule in rules_in(syllabus.room(GAMES[missed.game]))
    return Recipe(count, rule=missed.rule, game=missed.game if is_dealt else "")

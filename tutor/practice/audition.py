"""An audition's second part: hands in the box, or for a browser without scripts one hand as questions."""

from random import Random
from typing import Any

from django.db import transaction

from tutor.box.levels import Level
from tutor.box.models import Shift
from tutor.box.shifts import ShiftOptions, open_box, prepare
from tutor.drills.syllabus import Syllabus
from tutor.practice.paper import paper_length
from tutor.practice.plans import hand_plan
from tutor.sittings.kinds.exam import ExamSitting, in_two_parts
from tutor.sittings.models import Sitting
from tutor.sittings.progress import lock_progress

_HANDS = ShiftOptions(Level.AUDITION, hands=2)


def box_follows(syllabus: Syllabus) -> dict[str, Any]:
    """The fields of an exam's sitting that send it on to the box. A whole hand takes every core topic."""
    return in_two_parts(paper_length(syllabus)) if syllabus.has_the_core else {}


def take_the_box(sitting: Sitting) -> None:
    """Once its last question is answered. Two tabs may both get there, and the first one deals."""
    shifts = Shift.objects.filter(sitting=sitting)
    if shifts.exists():
        return
    prepared = prepare(sitting.user, sitting.syllabus, _HANDS, adapts=False, is_graded=True)
    with transaction.atomic():
        lock_progress([sitting.user_id])
        sitting.refresh_from_db()
        if not (sitting.last_part.is_finished or sitting.finished_at or shifts.exists()):
            open_box(sitting, prepared)


def ask_the_hand_instead(sitting: Sitting, rng: Random) -> None:
    """Only before the first act, so that a bad start in the box cannot be traded in."""
    untouched = Shift.objects.filter(sitting=sitting, sitting__finished_at=None)
    if not (sitting.is_in_parts and (shift := untouched.first())):
        return
    plan = hand_plan(shift.hands.earliest("number").played_hand.hand, shift.table, rng, careless=True)
    with transaction.atomic():
        lock_progress([sitting.user_id])
        exam = ExamSitting(sitting)
        if untouched.exists() and exam.has_only_its_paper():
            shift.delete()
            exam.ask_instead_of_the_box(plan)

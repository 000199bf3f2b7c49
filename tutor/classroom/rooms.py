"""Opening a room, filling its plan, and who is in it."""

from collections.abc import Sequence
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.classroom.controls import end_live, lock_live
from tutor.classroom.models import MAX_PARTICIPANTS, LiveClass, Participant, PlannedQuestion
from tutor.classroom.votes import release_votes
from tutor.drills.planned import Planned
from tutor.school.models import Enrolment, SchoolClass
from tutor.sittings.marks import store_marks
from tutor.sittings.question_store import store_questions
from tutor.sittings.start import start_sitting
from tutor.sittings.terms import Kind


@transaction.atomic
def start_live(school_class: SchoolClass, title: str, plan: Sequence[Planned], **settings: Any) -> LiveClass:
    """A class has one room at a time, so any earlier one is ended."""
    SchoolClass.objects.select_for_update(no_key=True).get(pk=school_class.pk)
    for earlier in school_class.live_classes.running().values_list("pk", flat=True):
        end_live(earlier)
    live = LiveClass.objects.create(school_class=school_class, title=title[:150], length=len(plan), **settings)
    _add_to_plan(live, plan)
    return live


@transaction.atomic
def ask_next(live_id: int, title: str, plan: Sequence[Planned], title_key: str = "") -> None:
    """These questions take the place of those that were still to come. Everyone stays in the room."""
    live = lock_live(live_id)
    if live.ended_at:
        return
    live.plan.filter(place__gt=live.asked).delete()
    _add_to_plan(live, plan)
    titles = [*live.title.split(", "), title] if live.asked else [title]
    joined = ", ".join(dict.fromkeys(titles))[:150]
    key = title_key if joined == title else ""
    change_room(live, length=live.asked + len(plan), title=joined, title_key=key, step=live.step + 1)


def change_room(live: LiveClass, **changes: Any) -> None:
    LiveClass.objects.filter(pk=live.pk).update(**changes, version=F("version") + 1)


def why_not_let_in(live: LiveClass, user: User | None) -> str:
    if live.ended_at:
        return _("This live class is over.")
    if user and live.school_class.removals.filter(user=user).exists():
        return _("You are no longer in this class. Ask your instructor if that was a mistake.")
    if live.locked or live.participants.count() >= MAX_PARTICIPANTS:
        return _("The room is locked. Ask your instructor to let you in.")
    if not live.allows_guests and not _is_member(live, user):
        return _("This live class is for its own trainees. Sign in with your personal code, then come back.")
    return ""


def join(live: LiveClass, user: User) -> None:
    try:
        with transaction.atomic():
            sitting = start_sitting(
                user,
                Kind.LIVE,
                title=live.title,
                title_key=live.title_key,
                school_class=live.school_class,
                stored_syllabus=live.school_class.stored_syllabus,
            )
            Participant.objects.create(live=live, user=user, sitting=sitting, is_guest=not _is_member(live, user))
    except IntegrityError:
        # A double tap: the first one joined.
        return


@transaction.atomic
def set_removed(live_id: int, participant_id: int, *, removed: bool) -> None:
    """Someone who is let back in has the answers counted that were revealed meanwhile.

    One who has been removed from the class stays out until they are back in it.
    """
    live = lock_live(live_id)
    change_room(live)
    person = live.participants.filter(pk=participant_id)
    if not removed and live.school_class.removals.filter(user__in=person.values("user")).exists():
        return
    person.update(removed=removed)
    if not removed:
        release_votes(live, live.attempts.filter(sitting__participant=participant_id))
        store_marks([one.sitting for one in person.exclude(sitting__finished_at=None)])


def _add_to_plan(live: LiveClass, plan: Sequence[Planned]) -> None:
    PlannedQuestion.objects.bulk_create(
        PlannedQuestion(live=live, place=place, question=question, item=planned.origin.item)
        for place, (planned, question) in enumerate(zip(plan, store_questions(plan), strict=True), live.asked + 1)
    )


def _is_member(live: LiveClass, user: User | None) -> bool:
    return user is not None and user.enrolments.filter(school_class=live.school_class_id).exists()


def set_removed_in_rooms(enrolment: Enrolment, *, removed: bool) -> None:
    """Whoever is removed from the class leaves its open room, and returns to it when they are let back in."""
    in_the_room = Participant.objects.filter(live__school_class=enrolment.school_class_id, live__ended_at=None)
    for participant in in_the_room.filter(user=enrolment.user_id):
        set_removed(participant.live_id, participant.pk, removed=removed)


def redraw_rooms(school_class: SchoolClass) -> None:
    """A new version redraws the scoreboard, and makes each phone fetch its own clock again."""
    for live in LiveClass.objects.running().filter(school_class=school_class):
        change_room(live)

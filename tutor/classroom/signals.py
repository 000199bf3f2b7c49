from typing import Any

from django.dispatch import receiver

from tutor.classroom.models import Participant
from tutor.classroom.rooms import change_room, set_removed
from tutor.school.models import Enrolment, Membership
from tutor.school.signals import extra_time_changed, membership_changed, name_changed


@receiver([extra_time_changed, name_changed])
def tell_the_room(enrolment: Enrolment, **signal: Any) -> None:
    """A new version redraws the scoreboard, and makes each phone fetch its own clock again."""
    for live in enrolment.school_class.live_classes.running():
        change_room(live)


@receiver(membership_changed)
def follow_the_class_list(place: Membership, is_member: bool, **signal: Any) -> None:
    """Whoever is removed from the class leaves its open room, and returns to it when they are let back in."""
    in_the_room = Participant.objects.filter(live__school_class=place.school_class_id, live__ended_at=None)
    for participant in in_the_room.filter(user=place.user_id):
        set_removed(participant.live_id, participant.pk, removed=not is_member)

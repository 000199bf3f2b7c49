from typing import Any

from django.dispatch import receiver

from tutor.classroom.rooms import change_room
from tutor.school.models import Enrolment
from tutor.school.signals import extra_time_changed


@receiver(extra_time_changed)
def tell_the_room(enrolment: Enrolment, **signal: Any) -> None:
    """A new version makes each phone fetch its own clock again."""
    for live in enrolment.school_class.live_classes.running():
        change_room(live)

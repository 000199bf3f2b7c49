from typing import Any

from tutor.certificates.models import Candidate
from tutor.school.models import Enrolment
from tutor.sittings.models import Sitting


def note_candidate(instance: Sitting, created: bool, **_signal: Any) -> None:
    """As a supervised exam begins, since a trainee can change their name once they have seen their mark."""
    if created and instance.assignment and instance.assignment.is_supervised:
        place = Enrolment.objects.filter(school_class=instance.school_class_id, user=instance.user_id).first()
        Candidate.objects.create(
            sitting=instance, name=str(instance.user), student_id=place.student_id if place else ""
        )

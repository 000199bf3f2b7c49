from typing import Any

from tutor.certificates.models import Candidate
from tutor.school.models import Enrolment
from tutor.sittings.models import Sitting


def note_candidate(instance: Sitting, created: bool, **_signal: Any) -> None:
    """As a supervised exam begins, so that no later change to the class's list reaches it."""
    if created and instance.assignment and instance.assignment.is_supervised:
        place = Enrolment.objects.filter(school_class=instance.school_class_id, user=instance.user_id).first()
        place = place or Enrolment(user=instance.user)
        Candidate.objects.create(sitting=instance, name=place.name_on_record, student_id=place.student_id)

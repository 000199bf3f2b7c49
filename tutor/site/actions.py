"""Changes to a class that also reach its dated work or its open live classes."""

from typing import Any

from django.db import transaction

from tutor.accounts.actions import lock_account
from tutor.accounts.models import User
from tutor.classroom.rooms import redraw_rooms, set_removed_in_rooms
from tutor.courses.plan.time_zone import keep_the_hours
from tutor.school.actions import check_room, lock_class
from tutor.school.models import Enrolment, Removal, SchoolClass


@transaction.atomic
def save_settings(school_class: SchoolClass, by: User, **changes: Any) -> None:
    zone_before = school_class.zone
    SchoolClass.objects.filter(pk=school_class.pk).update(**changes)
    school_class.refresh_from_db()
    if school_class.zone != zone_before:
        keep_the_hours(school_class, zone_before, by)


@transaction.atomic
def save_trainee(enrolment: Enrolment, name: str, student_id: str, extra_time: int) -> None:
    """A name that the trainee has taken since stays on their account, unless the listed one is changed."""
    time_changed = extra_time != enrolment.extra_time
    is_renamed = name != enrolment.name_on_record
    enrolment.listed_name, enrolment.student_id, enrolment.extra_time = name, student_id, extra_time
    lock_account(enrolment.user_id)
    enrolment.save(update_fields=["listed_name", "student_id", "extra_time"])
    if is_renamed:
        enrolment.user.name = name
        enrolment.user.save(update_fields=["name"])
    if is_renamed or time_changed:
        redraw_rooms(enrolment.school_class)


@transaction.atomic
def remove_trainee(enrolment: Enrolment) -> None:
    Removal.objects.update_or_create(
        school_class=lock_class(enrolment.school_class_id), user=enrolment.user, defaults=enrolment.details
    )
    enrolment.delete()
    set_removed_in_rooms(enrolment, removed=True)


@transaction.atomic
def let_back_in(removal: Removal) -> None:
    school_class = lock_class(removal.school_class_id)
    check_room(school_class, 1)
    enrolment, _is_new = Enrolment.objects.get_or_create(
        school_class=school_class, user=removal.user, defaults=removal.details
    )
    removal.delete()
    set_removed_in_rooms(enrolment, removed=False)
    if enrolment.extra_time:
        redraw_rooms(enrolment.school_class)

"""Makes two accounts of one person into one. The record is rebuilt afterwards, outside the transaction."""

from contextlib import suppress

from django.core.exceptions import ObjectDoesNotExist
from django.db import transaction
from django.db.models import Max, Q, QuerySet
from django.db.models.functions import Coalesce

from tutor.accounts.models import Role, User
from tutor.courses.changes.marks import log_merged_marks
from tutor.courses.practicals.models import PracticalResult
from tutor.privacy.locks import lock_people
from tutor.school.models import Enrolment
from tutor.sittings.finish import close
from tutor.sittings.marks import store_marks
from tutor.sittings.models import Sitting


class StaleMergeError(Exception):
    """One of the two has been merged, deleted, removed or given a place elsewhere since the form was checked."""


def move_work(visitor: User, user: User) -> None:
    """Another tab may have settled it already."""
    with suppress(User.DoesNotExist), transaction.atomic():
        _move_rows(lock_people([visitor.pk, user.pk])[visitor.pk], user)


def drop_visitor(visitor: User) -> None:
    with suppress(User.DoesNotExist), transaction.atomic():
        lock_people([visitor.pk])[visitor.pk].delete()


def _move_rows(source: User, user: User) -> None:
    """Deletes `source`. Its places in live classes come along."""
    for place in source.participations.filter(live__participants__user=user).select_related("sitting"):
        _join_places(place.sitting, user.participations.get(live=place.live_id).sitting)
    source.participations.filter(live__school_class__enrolments__user=user).update(is_guest=False)
    source.participations.update(user=user)
    source.sittings.update(user=user)
    if source.has_sat_exam:
        User.objects.filter(pk=user.pk).update(has_sat_exam=True)
    source.attempts.update(user=user)
    source.practical_results.update(user=user)
    source.certificates.update(user=user)
    source.mark_changes.update(user=user)
    source.delete()


def _join_places(double: Sitting, kept: Sitting) -> None:
    """A person has one vote a round, so where both voted, the kept one's stands."""
    answered = double.attempts.exclude(answered_at=None).values("number")
    kept.attempts.filter(answered_at=None, number__in=answered).delete()
    double.attempts.exclude(number__in=kept.attempts.values("number")).update(sitting=kept, user=kept.user_id)
    double.delete()
    if kept.finished_at:
        store_marks([kept])


def possible_doubles(kept: Enrolment) -> QuerySet[Enrolment]:
    """Classmates with no place or marks in another class, since an instructor may not take away a colleague's."""
    school_class = kept.school_class
    others = school_class.enrolments.filter(user__is_active=True, user__role=Role.TRAINEE).exclude(pk=kept.pk)
    elsewhere = Enrolment.objects.exclude(school_class=school_class).values("user")
    assigned = Sitting.objects.exclude(assignment=None).exclude(school_class=school_class).values("user")
    examined = PracticalResult.objects.exclude(assignment__school_class=school_class).values("user")
    return others.exclude(Q(user__in=elsewhere) | Q(user__in=assigned) | Q(user__in=examined)).select_related("user")


@transaction.atomic
def merge_trainees(kept: Enrolment, double: Enrolment, by: User) -> list[Sitting]:
    """The kept row has the last word. Whatever it lacks, it takes from the double. Returns the tries that it ended."""
    try:
        people = lock_people([kept.user_id, double.user_id])
        kept.refresh_from_db()
        double = possible_doubles(kept).get(pk=double.pk)
    except ObjectDoesNotExist:
        raise StaleMergeError from None
    user, source = people[kept.user_id], people[double.user_id]
    ended = _end_second_tries(user, source)
    log_merged_marks(kept, double, by)
    kept.student_id = kept.student_id or double.student_id
    kept.extra_time = kept.extra_time or double.extra_time
    kept.save(update_fields=["student_id", "extra_time"])
    user.assignments.add(*source.assignments.all())
    user.other_tries.add(*source.other_tries.all())
    user.email, user.code = user.email or source.email, user.code or source.code
    # Removing the sample must not take a real person's work.
    user.is_sample = user.is_sample and source.is_sample
    if source.username and not user.username:
        user.username, user.password = source.username, source.password
    _move_rows(source, user)
    user.save(update_fields=["email", "code", "username", "password", "is_sample"])
    return ended


def _end_second_tries(user: User, source: User) -> list[Sitting]:
    """A person has one open try at an assignment. The one that was worked on last goes on, and the other is marked."""
    open_tries = Sitting.objects.filter(user__in=[user, source], finished_at=None).exclude(assignment=None)
    last_worked_on = Coalesce(Max("attempts__answered_at"), "started_at")
    tries: list[Sitting] = list(open_tries.alias(last_worked_on=last_worked_on).order_by("last_worked_on", "pk"))
    going_on = {one.assignment_id: one for one in tries}
    ended = [one for one in tries if one != going_on[one.assignment_id]]
    for sitting in ended:
        close(sitting)
    return ended

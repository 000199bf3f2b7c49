"""Makes two accounts of one person into one. The record is rebuilt afterwards, outside the transaction."""

from django.db import transaction
from django.db.models import Q, QuerySet

from tutor.accounts.models import Role, User
from tutor.assessment.marks import Mark, class_marks
from tutor.assessment.models import PracticalResult
from tutor.school.models import Enrolment
from tutor.sittings.crediting import fall_behind
from tutor.sittings.log import Cause, Marked, Reason, log_change
from tutor.sittings.marking import store_marks
from tutor.sittings.models import Sitting


@transaction.atomic
def move_work(source: User, user: User) -> None:
    """Deletes `source`. Its places in live classes come along."""
    fall_behind([source.pk, user.pk])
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
    examined = PracticalResult.objects.exclude(test__school_class=school_class).values("user")
    return others.exclude(Q(user__in=elsewhere) | Q(user__in=assigned) | Q(user__in=examined)).select_related("user")


@transaction.atomic
def merge_trainees(kept: Enrolment, double: Enrolment, by: User) -> None:
    """The kept row has the last word. Whatever it lacks, it takes from the double."""
    user, source = kept.user, double.user
    _log_merged_marks(kept, double, by)
    kept.student_id = kept.student_id or double.student_id
    kept.extra_time = kept.extra_time or double.extra_time
    kept.save(update_fields=["student_id", "extra_time"])
    user.assignments.add(*source.assignments.all())
    user.other_tries.add(*source.other_tries.all())
    user.email, user.code = user.email or source.email, user.code or source.code
    if source.username and not user.username:
        user.username, user.password = source.username, source.password
    move_work(source, user)
    user.save(update_fields=["email", "code", "username", "password"])


def _log_merged_marks(kept: Enrolment, double: Enrolment, by: User) -> None:
    """A merge can give someone a pass that they did not earn under their own name."""
    [own], [other] = (class_marks(kept.school_class, one.user_id).trainees for one in (kept, double))
    for had, brought in zip(own.marks, other.marks, strict=True):
        if brought and brought.best:
            before, incoming = _as_logged(had), _as_logged(brought)
            after = max(incoming, before, key=lambda mark: (bool(mark.passed), mark.score or 0))
            log_change(Cause(Reason.MERGED, by), kept.user_id, kept.school_class, brought.column, before, after)


def _as_logged(mark: Mark | None) -> Marked:
    return Marked(mark.score, mark.best.passed, mark.best.pass_mark) if mark and mark.best else Marked()

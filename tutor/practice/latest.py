"""Where a trainee stands in their lessons and speed runs, counting those whose time has just run out."""

from django.db.models import Max

from tutor.accounts.models import User
from tutor.sittings.marks import as_of_now
from tutor.sittings.models import Sitting
from tutor.sittings.terms import Kind


def lessons_begun(user: User | None) -> dict[str, Sitting]:
    """By slug: each lesson whose latest sitting is under way, be it their own or assigned."""
    if user is None:
        return {}
    theirs = user.sittings.filter(kind=Kind.LESSON)
    latest = theirs.values("lesson").annotate(latest=Max("pk")).values("latest")
    unfinished = as_of_now(theirs.filter(pk__in=latest, finished_at=None).order_by("pk"))
    return {sitting.lesson: sitting for sitting in unfinished if not sitting.finished_at}


def personal_best(user: User) -> int | None:
    runs = as_of_now(Sitting.objects.filter(user=user, kind=Kind.SPEED).defer("stored_syllabus"))
    return max((run.right for run in runs if run.finished_at), default=None)

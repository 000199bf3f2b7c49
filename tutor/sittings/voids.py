from django.db import transaction
from django.db.models import QuerySet

from tutor.accounts.models import User
from tutor.sittings.marks import mark_after_voids
from tutor.sittings.models import Attempt, Exclusion, MarkingTask, Sitting
from tutor.sittings.progress import fall_behind


@transaction.atomic
def void(attempts: QuerySet[Attempt], by: User, note: str = "") -> set[int]:
    """One short transaction. Returns the trainees whose marks and records `upkeep` must now catch up."""
    user_ids = set(attempts.values_list("user", flat=True))
    fall_behind(user_ids)
    finished = Sitting.objects.filter(pk__in=attempts.values("sitting"), finished_at__isnull=False)
    mark_after_voids(finished)
    MarkingTask.objects.bulk_create(
        MarkingTask(sitting_id=pk, voided_by=by, note=note) for pk in finished.values_list("pk", flat=True)
    )
    attempts.exclude(excluded__in=[Exclusion.SECOND_VOTE, Exclusion.NOT_REACHED]).update(excluded=Exclusion.VOID)
    return user_ids

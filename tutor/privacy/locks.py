from collections.abc import Collection

from tutor.accounts.models import User
from tutor.sittings.progress import fall_behind


def lock_people(user_ids: Collection[int]) -> dict[int, User]:
    """Before their work is moved or erased: nothing can be added to it until this transaction ends.

    Their records are left to be rebuilt. Raises User.DoesNotExist if one of the accounts is gone.
    """
    # The records come first, as they do for an answer, or the two could wait for each other.
    fall_behind(user_ids)
    people = User.objects.select_for_update().filter(is_active=True).order_by("pk").in_bulk(user_ids)
    if len(people) < len(user_ids):
        raise User.DoesNotExist
    return people

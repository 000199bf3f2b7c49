"""The game, limit and rake that someone had picked become part of their own syllabus."""

from typing import Any

from django.db import migrations

_AMOUNTS = ("ante", "bring_in", "small_bet", "big_bet", "chip")
_SMALL_RAKE = {"each": "2.5", "take": "0.25", "cap": "2", "from_street": 4}
_RAKE = {"each": "10", "take": "1", "cap": "4", "from_street": 4}
# The limits that could be picked, each with its usual rake.
_FIXED = {
    "0.25/0.5/1/2/0.25": _SMALL_RAKE,
    "0/1/2/4/1": _RAKE,
    "0.5/1/3/6/0.5": _RAKE,
    "0.5/2/5/10/0.5": _RAKE,
    "1/3/10/20/1": _RAKE,
    "2/5/15/30/1": _RAKE,
    "3/5/20/40/1": _RAKE,
    "10/15/50/100/5": None,
    "60/120/400/800/20": None,
}
_SPREAD = {"0/1/1/3/1": _RAKE, "0/1/1/5/1": _RAKE, "1/2/2/10/1": _RAKE}
_LIMITS = _FIXED | _SPREAD


def _stakes(limit: str, *, raked: bool) -> dict[str, Any]:
    stakes: dict[str, Any] = dict(zip(_AMOUNTS, limit.split("/"), strict=True))
    if limit in _SPREAD:
        stakes["spread"] = True
    if raked and _LIMITS[limit]:
        stakes["rake"] = _LIMITS[limit]
    return stakes


def gather_tables(apps: Any, schema_editor: Any) -> None:
    """A plan of several games keeps them all. In a class, the game and limit stay as a pick among the class's."""
    users = apps.get_model("accounts", "User").objects
    in_a_class = set(apps.get_model("school", "Enrolment").objects.values_list("user", flat=True))
    pickers = list(users.exclude(game="", limit="", raked=False))
    for user in pickers:
        planned = user.syllabus.get("games", [])
        if user.game and user.game not in planned:
            user.syllabus["games"] = [*planned, user.game] if len(planned) > 1 else [user.game]
        if user.limit in _LIMITS or user.raked:
            limits = [user.limit] if user.limit in _LIMITS else list(_FIXED)
            user.syllabus["stakes"] = [_stakes(limit, raked=user.raked) for limit in limits]
        if user.pk not in in_a_class:
            user.game = user.limit = ""
    users.bulk_update(pickers, ["syllabus", "game", "limit"], batch_size=200)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_idempotency_key"), ("school", "0001_initial")]

    operations = [migrations.RunPython(gather_tables, migrations.RunPython.noop)]

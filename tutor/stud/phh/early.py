"""Hands that version 0.1 stored, in questions, scenarios, set files, links and the library of real hands.

It wrote uneven antes in the order of the seats and always with `ante_trimming_status = true`, and so
meant something else by them than PHH does. Its text is known by its fields and their order.
"""

from typing import Any

from tutor.stud.phh.notation import swap_heads_up

EARLY_FIELDS = (
    "variant",
    "ante_trimming_status",
    "antes",
    "bring_in",
    "small_bet",
    "big_bet",
    "starting_stacks",
    "actions",
    "_rules",
    "_chip",
)


def has_early_antes(fields: object) -> bool:
    if not isinstance(fields, dict) or tuple(fields) != EARLY_FIELDS or fields["ante_trimming_status"] is not True:
        return False
    antes = fields["antes"]
    return isinstance(antes, list) and any(ante != antes[0] for ante in antes)


def as_it_was_shown(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields that give the very hand which that version showed, so that every action and key still fits."""
    return fields | {"antes": swap_heads_up(fields["antes"]), "_layered_antes": True}


def as_it_was_imported(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields of the record that was read. Whether it had the flag was not kept, so PHH's default is taken."""
    return fields | {"ante_trimming_status": False}

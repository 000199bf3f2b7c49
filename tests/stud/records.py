"""The text of a small record, with any field changed."""

import json

DEAL = ["d dh p1 AsAd2c", "d dh p2 KhKd9s", "d dh p3 7c8dQh"]


def record(*moves, **fields):
    """Three players are dealt in at 10/20, and seat 1 is low. Fields are TOML text; None leaves one out."""
    fields = {
        "variant": '"F7S"',
        "antes": "[1, 1, 1]",
        "bring_in": "3",
        "small_bet": "10",
        "big_bet": "20",
        "starting_stacks": "[200, 200, 200]",
        "actions": json.dumps([*DEAL, *moves]),
    } | fields
    return "".join(f"{name} = {value}\n" for name, value in fields.items() if value is not None)

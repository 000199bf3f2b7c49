"""A ruling as the public JSON object that `ruling --json` and `worksheet --json` print."""

import json
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from tutor.stud.hand import Hand
from tutor.stud.pots import Pot
from tutor.stud.rulings import Done, ToAct, ToDeal, ToShow


def ruling_fields(hand: Hand) -> dict[str, Any]:
    """Amounts are exact decimals of money, and players are PHH numbers."""

    def money(chips: int | None) -> Decimal | None:
        return None if chips is None else hand.setup.stakes.money(chips)

    def pots(pots: Sequence[Pot]) -> list[dict[str, Any]]:
        return [{"amount": money(pot.amount), "players": list(pot.seats)} for pot in pots]

    def amounts(chips: Sequence[int | None] | None) -> list[Decimal | None] | None:
        return None if chips is None else [money(amount) for amount in chips]

    fields: dict[str, Any]
    match ruling := hand.ruling:
        case ToAct():
            fields = {
                "next": "act",
                "street": int(ruling.street),
                "player": ruling.seat,
                "fold": ruling.fold,
                "bring_in": money(ruling.bring_in),
                "call": money(ruling.call),
                "raise_to": amounts(ruling.raise_to),
            }
        case ToDeal():
            fields = {
                "next": "deal",
                "street": int(ruling.street),
                "community": ruling.community,
                "pots": pots(ruling.pots),
            }
        case ToShow():
            fields = {
                "next": "showdown",
                "pots": pots(ruling.pots),
                "order": list(ruling.order),
                "all_face_up": ruling.all_face_up,
                "stacks": amounts(ruling.stacks),
            }
        case Done():
            fields = {"next": "done", "stacks": amounts(ruling.stacks)}
    if not isinstance(ruling, ToAct):
        fields["rake"] = money(ruling.rake)
    return fields | {"rules": [rule.value for rule in ruling.rules], "unsettled": bool(ruling.unsettled)}


def exact_json(value: object) -> str:
    """Like json.dumps, but a Decimal becomes a number without passing through a float."""
    match value:
        case Decimal():
            return f"{value:f}"
        case dict():
            return "{" + ", ".join(f"{json.dumps(name)}: {exact_json(part)}" for name, part in value.items()) + "}"
        case list() | tuple():
            return "[" + ", ".join(exact_json(part) for part in value) + "]"
    return json.dumps(value)

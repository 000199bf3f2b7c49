"""From a hand to PHH text."""

import json

from tutor.stud.hand import Hand
from tutor.stud.house import HouseRules
from tutor.stud.phh.notation import write_action


def write_hand(hand: Hand) -> str:
    """The same hand always gives the same text."""
    setup, stakes = hand.setup, hand.setup.stakes
    stacks = ["inf" if stack is None else stakes.written(stack) for stack in setup.stacks]
    fields = {
        "variant": json.dumps(setup.game),
        # Tells other readers that a short ante makes a side pot, as it always does here.
        "ante_trimming_status": "true",
        "antes": f"[{', '.join(map(stakes.written, setup.antes))}]",
        "bring_in": stakes.written(stakes.bring_in),
        "small_bet": stakes.written(stakes.small_bet),
        "big_bet": stakes.written(stakes.big_bet),
        "starting_stacks": f"[{', '.join(stacks)}]",
        "actions": json.dumps([write_action(action, stakes) for action in hand.actions]),
        "_rules": _house_rules(setup.house),
        "_chip": stakes.written(1),
    }
    return "".join(f"{name} = {value}\n" for name, value in fields.items())


def _house_rules(house: HouseRules) -> str:
    written = house.written()
    if isinstance(written, str):
        return json.dumps(written)
    return "{ " + ", ".join(f"{name} = {json.dumps(value)}" for name, value in written.items()) + " }"

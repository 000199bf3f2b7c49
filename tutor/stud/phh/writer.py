"""From a hand to PHH text."""

import json
import re
from collections.abc import Mapping

from tutor.stud.hand import Hand
from tutor.stud.phh.notation import swap_heads_up, write_action
from tutor.stud.table import AnteRule

_CREDITS = ("author", "event", "hand")


def write_hand(hand: Hand, credit: Mapping[str, str] | None = None) -> str:
    """The same hand always gives the same text. `credit` may give PHH's `author`, `event` and `hand`."""
    credits = {name: _credit(name, credit[name]) for name in _CREDITS if credit and credit.get(name)}
    return "".join(f"{name} = {value}\n" for name, value in (written_fields(hand) | credits).items())


def written_fields(hand: Hand) -> dict[str, str]:
    """Each field's value as TOML text."""
    setup, stakes = hand.setup, hand.setup.stakes
    stacks = ["inf" if stack is None else stakes.written(stack) for stack in setup.stacks]
    is_layered = setup.ante_rule is AnteRule.LAYERED
    could_be_layered = len(set(setup.antes)) > 1 and setup.ante_rule is not AnteRule.MAIN_POT
    return {
        "variant": json.dumps(setup.game.code),
        # With equal antes the flag tells other readers that a short ante makes a side pot, as it always does here.
        "ante_trimming_status": json.dumps(setup.ante_rule is AnteRule.TRIMMED),
        "antes": f"[{', '.join(map(stakes.written, swap_heads_up(setup.antes)))}]",
        "bring_in": stakes.written(stakes.bring_in),
        "small_bet": stakes.written(stakes.small_bet),
        "big_bet": stakes.written(stakes.big_bet),
        "starting_stacks": f"[{', '.join(stacks)}]",
        "actions": json.dumps([write_action(action, stakes) for action in hand.actions]),
        "_rules": _toml(setup.house.written()),
        "_chip": stakes.written(1),
        **({"_limit": '"spread"'} if stakes.spread else {}),
        **({"_rake": _inline(rake)} if (rake := stakes.written_rake()) else {}),
        **({"_layered_antes": json.dumps(is_layered)} if could_be_layered else {}),
    }


def _toml(value: object) -> str:
    return _inline({name: _toml(one) for name, one in value.items()}) if isinstance(value, dict) else json.dumps(value)


def _inline(table: Mapping[str, object]) -> str:
    return "{ " + ", ".join(f"{name} = {value}" for name, value in table.items()) + " }"


def _credit(name: str, text: str) -> str:
    if name == "hand" and re.fullmatch("0|[1-9][0-9]{0,17}", text):
        return text
    return json.dumps("".join(filter(str.isprintable, text)), ensure_ascii=False)

"""What a house decides about each rule. A rule that was learnt in one house is new in another where these differ."""

from collections.abc import Hashable
from functools import lru_cache

from tutor.stud.announcements import passes_over_face_pairs
from tutor.stud.games import Game
from tutor.stud.house import HouseRules
from tutor.stud.irregularities import TABLE, remedy_for, sequels_of, settled_mishaps, why_the_floor
from tutor.stud.rules import Rule

# Any other switch chooses between whole rules or remedies.
_SWITCH_OF = {
    Rule.BET_CAP: "raise_cap",
    Rule.BET_CAP_LIFTED: "cap_lifted",
    Rule.BET_COMPLETE: "first_raise",
    Rule.OPEN_PAIR_WHO: "open_pair",
    Rule.FIRST_TIE: "board_tie",
    Rule.SHOWDOWN_AFTER_BET: "shows_first",
    Rule.SHOWDOWN_ALL_IN: "all_in_face_up",
    Rule.SHOWDOWN_SIDE_POTS: "all_in_face_up",
    Rule.SPLIT_ODD_CHIP: "odd_chip",
    Rule.STUB_FIRST: "community_card_leads",
}


@lru_cache(maxsize=4096)
def house_points(rule: Rule, game: Game, house: HouseRules) -> frozenset[Hashable]:
    """They are only for comparing. A rule that is the same in every house has none."""
    if rule in _SWITCH_OF:
        return frozenset({getattr(house, _SWITCH_OF[rule])})
    if rule is Rule.ANNOUNCE_REQUIRED:
        return frozenset({passes_over_face_pairs(game, house)})
    if rule is Rule.ROUTINE_WHO_RULES:
        return frozenset((mishap, bool(why_the_floor(mishap, house))) for mishap in settled_mishaps(house))
    return frozenset(
        (mishap, remedy_for(mishap, house), *sequels_of(mishap, house))
        for mishap in settled_mishaps(house)
        if TABLE[mishap].rule is rule
    )


def is_the_same(rule: Rule, game: Game, learnt_in: HouseRules, house: HouseRules) -> bool:
    """Whether `house` asks nothing about it that the other did not."""
    return house_points(rule, game, house) <= house_points(rule, game, learnt_in)

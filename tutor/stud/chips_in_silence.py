"""What chips mean when a player puts them out without a word, and what change is then due."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from tutor.stud import options as may
from tutor.stud.house import HouseRules, Rulebook
from tutor.stud.irregularities import Mishap, departs
from tutor.stud.table import Table


class Reading(StrEnum):
    """Why the chips are a call or a raise."""

    ONE_CHIP = "one-chip"
    ALL_NEEDED = "all-needed"  # without one of the smallest, they would not cover the call
    UNDER_HALF = "under-half"
    HALF_OR_MORE = "half-or-more"


class Facing(NamedTuple):
    """The two totals that a player can make."""

    call: int
    raise_to: int


class SilentWager(NamedTuple):
    reading: Reading
    put: int
    total: int  # the wager once it is ruled on
    settled: bool = True

    @property
    def raises(self) -> bool:
        return self.reading is Reading.HALF_OR_MORE

    @property
    def change(self) -> int:
        """Negative if the player owes."""
        return self.put - self.total


def facing(table: Table) -> Facing | None:
    """None unless the choice is plain: a full bet to call at fixed limit, and one full raise that leaves chips behind."""
    round = table.round
    if table.setup.stakes.spread or round is None or round.turn is None:
        return None
    player, raise_to = table.player(round.turn), round.level + may.bet_size(table, round)
    faces_full_wager = 0 < round.wagers == round.full_wagers and round.to_match == round.level
    if player.bet or not faces_full_wager or may.both_sizes_open(table, round):
        return None
    can_raise = may.raise_totals(table, round, player) == (raise_to,) and may.opponents_reach(table, player) >= raise_to
    return Facing(round.to_match, raise_to) if can_raise and player.stack > raise_to else None


def has_one_to_spare(chips: Sequence[int], call: int) -> bool:
    """Whether they cover the call without one of the smallest. Only then can silent chips be a raise in every house."""
    return sum(chips) - min(chips) >= call


def read_chips(chips: Sequence[int], faced: Facing, book: Rulebook) -> SilentWager | None:
    """`chips` holds what each one is worth. None if they do not cover the call."""
    put = sum(chips)
    if put < faced.call:
        return None
    if len(chips) == 1:
        return SilentWager(Reading.ONE_CHIP, put, faced.call)
    all_needed = not has_one_to_spare(chips, faced.call)
    # Robert's Rules have no such test, so under them it is in doubt wherever it would change the ruling.
    if all_needed and book is not Rulebook.ROBERTS:
        return SilentWager(Reading.ALL_NEEDED, put, faced.call)
    if 2 * (put - faced.call) >= faced.raise_to - faced.call:
        return SilentWager(Reading.HALF_OR_MORE, put, faced.raise_to, settled=not all_needed)
    return SilentWager(Reading.UNDER_HALF, put, faced.call)


def rule_on_chips(table: Table, chips: Sequence[int]) -> SilentWager | None:
    """For the player whose turn it is. None where these rules do not reach, as when the chips are the player's last."""
    faced = facing(table)
    if faced is None or table.turn is None or sum(chips) >= table.player(table.turn).stack:
        return None
    house = table.setup.house
    wager = read_chips(chips, faced, house.irregularities)
    return wager._replace(settled=False) if wager and _is_the_houses_own(wager, house) else wager


def has_own_large_chip(house: HouseRules) -> bool:
    return departs(house, Mishap.LARGE_CHIP)


def has_own_short_raise(house: HouseRules) -> bool:
    return departs(house, Mishap.SHORT_RAISE_OF_HALF, Mishap.SHORT_RAISE_UNDER_HALF)


def _is_the_houses_own(wager: SilentWager, house: HouseRules) -> bool:
    """These readings are the rulebooks', so they settle nothing where a house has its own remedy or calls the floor."""
    if wager.reading is Reading.ONE_CHIP:
        return has_own_large_chip(house)
    is_a_whole_raise = wager.raises and wager.change >= 0
    return not is_a_whole_raise and has_own_short_raise(house)

"""Piles to be counted, and chips put out in silence."""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from functools import lru_cache
from itertools import combinations_with_replacement
from random import Random
from typing import NamedTuple

from tutor.drills.deals.hand_builder import HandBuilder, require
from tutor.drills.question import Detail
from tutor.drills.room import Room
from tutor.stud.cards import RANKS
from tutor.stud.chips import FULL_STACK, Chip, ChipSet, Pile, Stack, chip_set_for, pile_of, write_pile
from tutor.stud.chips_in_silence import Facing, Reading, SilentWager, has_own_large_chip, read_chips
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.house import Rulebook
from tutor.stud.stakes import STAKES, Stakes

_MOST_CHIPS_PUT_OUT = 7


class PileLocation(StrEnum):
    """Where a pile lies."""

    BET = "bet"
    STACK = "stack"
    TRAY = "tray"


def pile_to_count(rng: Random, room: Room) -> tuple[Hand, Detail]:
    builder = HandBuilder(rng, room, stakes=lambda stakes: chip_set_for(stakes, room.chips))
    chip_set = chip_set_for(builder.stakes, room.chips)
    chips = chip_set.chips if chip_set else ()

    def some(count: int) -> list[Chip]:
        return sorted(rng.sample(chips[:4], min(count, len(chips))), reverse=True)

    match rng.choices(["low", "tall", "bet", "stack", "tray"], [24, 18, 22, 24, 12])[0]:
        case "low":
            place, pile = PileLocation.BET, [Stack(chip, rng.randint(4, FULL_STACK - 1)) for chip in some(1)]
        case "tall":
            place, pile = (
                PileLocation.STACK,
                [Stack(chip, rng.randint(FULL_STACK + 1, 4 * FULL_STACK)) for chip in some(1)],
            )
        case "bet":
            place, pile = PileLocation.BET, [Stack(chip, rng.randint(1, 9)) for chip in some(rng.randint(2, 3))]
        case "stack":
            place, pile = PileLocation.STACK, [Stack(chip, rng.randint(1, 14)) for chip in some(rng.randint(2, 4))]
            pile[-1] = Stack(pile[-1].chip, pile[-1].height + FULL_STACK * rng.randint(1, 2))
        case _:
            # A tray is mostly small chips.
            heights = [
                FULL_STACK * full + rng.randint(1, 12) for full in (rng.randint(1, 2), 1, rng.randint(0, 1), 0, 0)
            ]
            place, pile = PileLocation.TRAY, [Stack(*stack) for stack in zip(chips, heights, strict=False)][::-1]
    return builder.hand, {"place": place.value, "pile": write_pile(tuple(pile))}


class _Case(Enum):
    CHIP_THAT_COVERS_HALF_A_RAISE = auto()
    CHIP_JUST_OVER_THE_CALL = auto()
    CALL_THAT_NEEDS_EVERY_CHIP = auto()
    CALL_WITH_SOME_OVER = auto()
    SHORT_RAISE = auto()
    EXACT_RAISE = auto()
    RAISE_WITH_SOME_OVER = auto()


class _Spot(NamedTuple):
    is_big: bool  # whether the street's bet is the big one
    wagers: int
    put: Pile


def change_is_due(rng: Random, room: Room) -> tuple[Hand, Detail]:
    """One large chip, which calls, or several that more than make a raise."""
    weights = {
        _Case.CHIP_THAT_COVERS_HALF_A_RAISE: 50,
        _Case.CHIP_JUST_OVER_THE_CALL: 8,
        _Case.RAISE_WITH_SOME_OVER: 42,
    }
    return _put_out(rng, room, {_Case.RAISE_WITH_SOME_OVER: 1} if has_own_large_chip(room.house) else weights)


def several_chips(rng: Random, room: Room) -> tuple[Hand, Detail]:
    weights = {_Case.SHORT_RAISE: 49, _Case.EXACT_RAISE: 3, _Case.CALL_WITH_SOME_OVER: 48}
    if room.house.irregularities is not Rulebook.ROBERTS:
        weights |= {_Case.CALL_WITH_SOME_OVER: 20, _Case.CALL_THAT_NEEDS_EVERY_CHIP: 28}
    return _put_out(rng, room, weights)


def _put_out(rng: Random, room: Room, weights: Mapping[_Case, int]) -> tuple[Hand, Detail]:
    case = rng.choices(list(weights), list(weights.values()))[0]
    # The cap must leave room for one more raise.
    most_wagers = min(2, room.house.raise_cap)

    def spots(stakes: Stakes) -> list[_Spot]:
        return _spots(stakes, room.chips, room.house.irregularities, most_wagers).get(case, [])

    require(any(map(spots, (*room.stakes, *STAKES.values()))))
    builder = HandBuilder(rng, room, fewest=3, stakes=spots)
    # The fewer the chips, the likelier a player is to put them out.
    found = spots(builder.stakes)
    spot = rng.choices(found, [0.4 ** sum(height for _, height in one.put) for one in found])[0]
    survivors = builder.some_seats(3, 4)
    for seat in survivors:
        builder.plan_board(seat, builder.take_unpaired(2, RANKS))
    builder.play_to(Street.FIFTH if spot.is_big else Street.FOURTH, survivors)
    builder.wager(spot.wagers)
    if spot.wagers == 1 and builder.chance(0.4):
        builder.call()
    return builder.hand, {"put": write_pile(spot.put)}


@lru_cache(maxsize=256)
def _spots(stakes: Stakes, own: ChipSet | None, book: Rulebook, most_wagers: int) -> Mapping[_Case, list[_Spot]]:
    """Every likely handful of this table's chips against every bet, by what it teaches."""
    chip_set = chip_set_for(stakes, own)
    spots: dict[_Case, list[_Spot]] = defaultdict(list)
    if chip_set is None or stakes.spread:
        return spots
    for is_big, size in ((False, stakes.small_bet), (True, stakes.big_bet)):
        # Nobody bets with chips that are tiny beside the bet, or with one that is most of a stack.
        by_worth = {worth: chip for chip in chip_set.chips if size / 30 <= (worth := chip_set.worth(chip)) <= 10 * size}
        for count in range(1, _MOST_CHIPS_PUT_OUT + 1):
            for handful in combinations_with_replacement(by_worth, count):
                for wagers in range(1, most_wagers + 1):
                    faced = Facing(wagers * size, (wagers + 1) * size)
                    wager = read_chips(handful, faced, book)
                    if wager and wager.settled and (case := _case(wager, faced, min(handful))):
                        spots[case].append(_Spot(is_big, wagers, pile_of(by_worth[worth] for worth in handful)))
    return spots


def is_likely(wager: SilentWager, faced: Facing, smallest: int) -> bool:
    """Whether a player might put such chips out, leaving the dealer something to make right."""
    return wager.settled and _case(wager, faced, smallest) not in (None, _Case.EXACT_RAISE)


def _case(wager: SilentWager, faced: Facing, smallest: int) -> _Case | None:
    if wager.raises:
        if wager.change > 0:
            # A player who meant to raise would have kept back a chip that the raise does not need.
            return _Case.RAISE_WITH_SOME_OVER if wager.change < smallest else None
        return _Case.SHORT_RAISE if wager.change else _Case.EXACT_RAISE
    if not wager.change:
        return None
    covers_half = 2 * wager.change >= faced.raise_to - faced.call
    if wager.reading is Reading.ONE_CHIP:
        return _Case.CHIP_THAT_COVERS_HALF_A_RAISE if covers_half else _Case.CHIP_JUST_OVER_THE_CALL
    return _Case.CALL_THAT_NEEDS_EVERY_CHIP if covers_half else _Case.CALL_WITH_SOME_OVER

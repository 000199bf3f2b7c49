"""Chips as things on the felt: their values and colours, piles of them, and how a pile is counted."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Self

from tutor.stud.errors import MalformedError, quoted
from tutor.stud.stakes import Stakes, read_amount, to_chips

FULL_STACK = 20
VALUES_AT_A_TABLE = 5
_CUT_INTO_FOURS = {Decimal("0.25"), Decimal("0.5"), Decimal(25), Decimal(500)}


class Colour(StrEnum):
    BROWN = "brown"
    BLUE = "blue"
    WHITE = "white"
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLACK = "black"
    PURPLE = "purple"
    ORANGE = "orange"
    GREY = "grey"
    PINK = "pink"


class Chip(NamedTuple):
    value: Decimal  # money
    colour: Colour

    @property
    def cut_size(self) -> int:
        """How many make one of the small stacks into which a dealer cuts them."""
        return 4 if self.value in _CUT_INTO_FOURS else 5


class Stack(NamedTuple):
    """Chips of one value."""

    chip: Chip
    height: int


# The largest value first.
Pile = tuple[Stack, ...]


@dataclass(frozen=True, slots=True)
class ChipSet:
    """A house's chips, or those of them that one table uses. Amounts are counts of the smallest."""

    chips: tuple[Chip, ...]  # the smallest first

    def __post_init__(self) -> None:
        if not self.chips:
            raise MalformedError("A chip set needs at least one chip.")
        values = [chip.value for chip in self.chips]
        if min(values) <= 0:
            raise MalformedError("A chip's value must be above 0.")
        for value, times in Counter(values).items():
            if times > 1:
                raise MalformedError("The value {value} is given twice.", value=f"{value:f}")
        by_colour: dict[Colour, Chip] = {}
        for chip in self.chips:
            if (other := by_colour.setdefault(chip.colour, chip)) != chip:
                raise MalformedError(
                    "The chips of {one} and {other} have the same colour, but a chip's value is known by its colour.",
                    one=f"{other.value:f}",
                    other=f"{chip.value:f}",
                )
        object.__setattr__(self, "chips", tuple(sorted(self.chips)))

    @classmethod
    def read(cls, written: object) -> Self:
        """From pairs of a value and a colour. A usual value may leave its colour empty."""
        if not isinstance(written, list | tuple):
            raise MalformedError("Expected a list of chips, but found {value}.", value=quoted(written))
        if len(written) > len(Colour):
            raise MalformedError("A chip set has at most {most} chips, one of each colour.", most=len(Colour))
        return cls(tuple(_read_chip(pair) for pair in written))

    def written(self) -> list[list[str]]:
        """The form that `read` reads, which JSON can hold."""
        return [[f"{chip.value:f}", chip.colour.value] for chip in self.chips]

    @property
    def smallest(self) -> Chip:
        return self.chips[0]

    def worth(self, chip: Chip) -> int:
        return to_chips(chip.value, self.smallest.value)

    def amount(self, pile: Iterable[Stack]) -> int:
        return sum(self.worth(chip) * height for chip, height in pile)

    def at_table(self, smallest: Decimal) -> Self | None:
        """That chip and the next four that are multiples of it. None if the set has no such chip."""
        values = {chip.value for chip in self.chips}
        if smallest not in values:
            return None
        # The 20 and the 25 do the same work, so they never share a table.
        spare = 20 if smallest != 20 and 25 in values else None
        used = [chip for chip in self.chips if chip.value != spare and _is_multiple(chip.value, smallest)]
        return type(self)(tuple(used[:VALUES_AT_A_TABLE]))


USUAL = ChipSet(
    tuple(
        Chip(Decimal(value), colour)
        for value, colour in (
            ("0.25", Colour.BROWN),
            ("0.5", Colour.BLUE),
            ("1", Colour.WHITE),
            ("5", Colour.RED),
            ("20", Colour.YELLOW),
            ("25", Colour.GREEN),
            ("100", Colour.BLACK),
            ("500", Colour.PURPLE),
            ("1000", Colour.ORANGE),
            ("5000", Colour.GREY),
        )
    )
)


def usual_colour(value: Decimal) -> Colour | None:
    return next((chip.colour for chip in USUAL.chips if chip.value == value), None)


@lru_cache(maxsize=256)
def chip_set_for(stakes: Stakes, own: ChipSet | None = None) -> ChipSet | None:
    """The chips at a table: from the class's own if they suit it, or else from the usual ones.

    A set suits a table if it has the table's smallest chip, and one stack of its largest covers a big bet.
    """
    for house in (own, USUAL):
        chips = house.at_table(stakes.chip) if house else None
        if chips and stakes.big_bet <= FULL_STACK * chips.worth(chips.chips[-1]):
            return chips
    return None


def pile_of(chips: Iterable[Chip]) -> Pile:
    return tuple(Stack(chip, height) for chip, height in sorted(Counter(chips).items(), reverse=True))


def count_pile(pile: Iterable[Stack], stakes: Stakes) -> int:
    """What it comes to, in the table's smallest chip."""
    return sum(to_chips(chip.value, stakes.chip) * height for chip, height in pile)


def each_worth(pile: Iterable[Stack], stakes: Stakes) -> list[int]:
    """What each of its chips is worth, in the table's smallest."""
    return [to_chips(chip.value, stakes.chip) for chip, height in pile for _ in range(height)]


def write_pile(pile: Pile) -> str:
    """Each value and how many of it, as in "25x2 5x1". The colours are the table's."""
    return " ".join(f"{chip.value:f}x{height}" for chip, height in pile)


def read_pile(written: object, chip_set: ChipSet | None) -> Pile:
    """Empty unless the text is a pile of this set's chips."""
    by_value = {f"{chip.value:f}": chip for chip in chip_set.chips} if chip_set else {}
    pile = []
    for stack in str(written).split():
        value, _, height = stack.partition("x")
        if value not in by_value or not re.fullmatch(r"[1-9][0-9]?", height):
            return ()
        pile.append(Stack(by_value.pop(value), int(height)))
    return tuple(sorted(pile, reverse=True))


def made_of(amount: int, chip_set: ChipSet) -> Pile:
    """The amount as it is bet or given in change: the largest chips first."""
    pile = []
    for chip in reversed(chip_set.chips):
        height, amount = divmod(amount, chip_set.worth(chip))
        if height:
            pile.append(Stack(chip, height))
    return tuple(pile)


def working_chip(chip_set: ChipSet, stakes: Stakes) -> Chip:
    """The chip that the game is mostly played with: the largest of which a small bet takes two or more."""
    fitting = [chip for chip in chip_set.chips if 2 * chip_set.worth(chip) <= stakes.small_bet]
    return max(fitting, default=chip_set.smallest)


def as_played(amount: int, chip_set: ChipSet, stakes: Stakes) -> Pile:
    """The amount as it lies in a pot or before a player: up to a stack of the working chip, and the rest coloured up."""
    working = working_chip(chip_set, stakes)
    worth = chip_set.worth(working)
    for height in range(min(FULL_STACK, amount // worth), -1, -1):
        rest = made_of(amount - height * worth, chip_set)
        if all(chip != working for chip, _ in rest):
            return tuple(sorted((*rest, Stack(working, height)), reverse=True)) if height else rest
    return made_of(amount, chip_set)


class Cut(NamedTuple):
    """Chips of one value, laid out to be counted."""

    chip: Chip
    full_stacks: int
    cuts: int  # small stacks of the chip's `cut_size`
    loose: int

    @property
    def heights(self) -> tuple[int, ...]:
        return (FULL_STACK,) * self.full_stacks + (self.chip.cut_size,) * self.cuts + (self.loose,) * bool(self.loose)


def cut(stack: Stack) -> Cut:
    """Full stacks stay whole, and what is left is cut down."""
    full_stacks, rest = divmod(stack.height, FULL_STACK)
    return Cut(stack.chip, full_stacks, *divmod(rest, stack.chip.cut_size))


def _is_multiple(value: Decimal, of: Decimal) -> bool:
    try:
        to_chips(value, of)
    except MalformedError:
        return False
    return True


def _read_chip(pair: object) -> Chip:
    if not isinstance(pair, list | tuple) or len(pair) != 2:
        raise MalformedError("Expected a chip's value and colour, but found {value}.", value=quoted(pair))
    written, colour = pair
    try:
        value = read_amount(Decimal(written) if isinstance(written, str) else written)
    except InvalidOperation:
        raise MalformedError("Expected a number, but found {value}.", value=quoted(written)) from None
    if not value:
        raise MalformedError("A chip's value must be above 0.")
    colour = colour or usual_colour(value)
    if not colour:
        raise MalformedError("A chip of {value} has no usual colour. Pick one.", value=f"{value:f}")
    if colour not in list(Colour):
        raise MalformedError(
            "{name} is not a chip's colour. Expected one of: {names}.", name=quoted(colour), names=", ".join(Colour)
        )
    return Chip(value, Colour(colour))

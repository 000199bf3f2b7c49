"""The things that lie on the felt and can move. Each is drawn by its template, and keeps its id through a hand."""

from dataclasses import dataclass
from typing import ClassVar

from tutor.drills.question import Situation
from tutor.drills.recast import Slot
from tutor.drills.words.chips import pile_text
from tutor.stud.cards import Card
from tutor.stud.chips import Pile, as_played, made_of
from tutor.ui.piles import stacked

# What one place on the felt has room for.
TALLEST = 10
MOST_STACKS = 6


@dataclass(frozen=True)
class DealtCard:
    """One that is face down holds nothing but its place, so no page can give it away."""

    slot: Slot
    face_up: bool = False
    face: Card | None = None  # also None for a card that lies face up, but that the record does not name
    marked: bool = False
    askew: bool = False
    link: str = ""

    @property
    def id(self) -> str:
        seat, place = self.slot
        return f"card-{seat}-{place}"


@dataclass(frozen=True)
class Chips:
    template: ClassVar = "components/chips.html"

    id: str
    name: str
    amount: int
    stacks: Pile  # none where no chip set suits the table
    written: str  # the total, if it is shown
    in_words: str  # the chips, if it is not

    @property
    def text(self) -> str:
        return self.written or self.in_words


@dataclass(frozen=True)
class Pot:
    chips: Chips
    seats: tuple[int, ...] = ()  # who plays for it, where there are several pots


@dataclass(frozen=True)
class Pots:
    template: ClassVar = "components/pots.html"
    id: ClassVar = "pots"

    each: tuple[Pot, ...]


@dataclass(frozen=True)
class Words:
    template: ClassVar = "components/words.html"

    id: str
    text: str
    kind: str  # said, now (the latest thing said), gone, all-in, short or over


@dataclass(frozen=True)
class TrayRow:
    colour: str
    value: str
    cut_size: int


@dataclass(frozen=True)
class Tray:
    """It has a row of each of the table's chips, so it is also the key to their colours."""

    template: ClassVar = "components/tray.html"
    id: ClassVar = "tray"

    rows: tuple[TrayRow, ...]


Piece = DealtCard | Chips | Pots | Words


@dataclass(frozen=True)
class ChipMaker:
    situation: Situation
    totals: bool

    def bet(self, id: str, name: str, amount: int) -> Chips | None:
        chip_set = self.situation.chip_set
        return self.exactly(id, name, amount, made_of(amount, chip_set) if chip_set else ())

    def heap(self, id: str, name: str, amount: int) -> Chips | None:
        """A pot or a player's stack, which is mostly of the chip that the game is played with."""
        chip_set = self.situation.chip_set
        pile = as_played(amount, chip_set, self.situation.hand.setup.stakes) if chip_set and amount > 0 else ()
        return self.exactly(id, name, amount, pile) if pile and _fits(pile) else self.bet(id, name, amount)

    def exactly(self, id: str, name: str, amount: int, pile: Pile, *, silent: bool = False) -> Chips | None:
        """Chips that cannot all be drawn keep their total, since they could not be counted."""
        if amount <= 0:
            return None
        if pile and not _fits(pile) and not silent:
            some = tuple(stack._replace(height=min(stack.height, 2 * TALLEST)) for stack in pile)
            return Chips(id, name, amount, stacked(some, TALLEST)[:MOST_STACKS], self.situation.money(amount), "")
        if pile and (silent or not self.totals):
            return Chips(id, name, amount, stacked(pile, TALLEST), "", pile_text(pile, self.situation))
        return Chips(id, name, amount, stacked(pile, TALLEST), self.situation.money(amount), "")


def _fits(pile: Pile) -> bool:
    return sum(-(-stack.height // TALLEST) for stack in pile) <= MOST_STACKS

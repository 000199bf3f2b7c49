"""The things that lie on the felt and can move. Each is drawn by its template, and keeps its id through a hand."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from tutor.drills.card_swaps import Slot
from tutor.drills.question import Situation
from tutor.drills.words.chips import pile_text
from tutor.stud.cards import Card
from tutor.stud.chips import ChipSet, Pile, as_played, made_of
from tutor.stud.stakes import Stakes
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
    is_whole: bool = True  # all of its chips are drawn

    @property
    def text(self) -> str:
        return self.written or self.in_words


@dataclass(frozen=True)
class PotPiece:
    chips: Chips
    seats: tuple[int, ...] = ()  # who plays for it, where there are several pots


@dataclass(frozen=True)
class Pots:
    template: ClassVar = "components/pots.html"
    id: ClassVar = "pots"

    each: tuple[PotPiece, ...]


@dataclass(frozen=True)
class Words:
    template: ClassVar = "components/words.html"

    id: str
    text: str
    kind: str  # said, now (the latest thing said), gone, amiss (what went wrong there), all-in, short or over


@dataclass(frozen=True)
class TrayRow:
    colour: str
    value: str
    cut_size: int


@dataclass(frozen=True)
class Dealer:
    """What the dealer has in reach."""

    template: ClassVar = "components/dealer.html"

    burns: tuple[DealtCard, ...]
    on_deck: tuple[DealtCard, ...]  # face up
    has_muck: bool
    tray: tuple[TrayRow, ...]  # a row of each of the table's chips, so it is also the key to their colours
    lacks_a_burn: bool = False


Piece = DealtCard | Chips | Pots | Words


@dataclass(frozen=True)
class ChipMaker:
    situation: Situation
    totals: bool

    def bet(self, id: str, name: str, amount: int) -> Chips | None:
        chip_set = self.situation.chip_set if amount else None
        return self.exactly(id, name, amount, made_of(amount, chip_set) if chip_set else ())

    def heap(self, id: str, name: str, amount: int) -> Chips | None:
        """A pot or a player's stack, which is mostly of the chip that the game is played with."""
        chip_set, stakes = self.situation.chip_set, self.situation.hand.setup.stakes
        return self.exactly(id, name, amount, _heaped(amount, chip_set, stakes) if chip_set and amount > 0 else ())

    def exactly(self, id: str, name: str, amount: int, pile: Pile, *, silent: bool = False) -> Chips | None:
        """Chips that cannot all be drawn keep their total, since they could not be counted."""
        if amount <= 0:
            return None
        if pile and not _fits(pile) and not silent:
            some = tuple(stack._replace(height=min(stack.height, 2 * TALLEST)) for stack in pile)
            drawn = stacked(some, TALLEST)[:MOST_STACKS]
            return Chips(id, name, amount, drawn, self.situation.money(amount), "", is_whole=False)
        if pile and (silent or not self.totals):
            return Chips(id, name, amount, stacked(pile, TALLEST), "", pile_text(pile, self.situation))
        return Chips(id, name, amount, stacked(pile, TALLEST), self.situation.money(amount), "")


@lru_cache(maxsize=4096)
def _heaped(amount: int, chip_set: ChipSet, stakes: Stakes) -> Pile:
    pile = as_played(amount, chip_set, stakes)
    return pile if _fits(pile) else made_of(amount, chip_set)


def _fits(pile: Pile) -> bool:
    return sum(-(-stack.height // TALLEST) for stack in pile) <= MOST_STACKS

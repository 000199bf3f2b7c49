"""The state of a table at one moment. The other modules each judge one side of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Self

from tutor.stud.cards import Card
from tutor.stud.games import Game, Street
from tutor.stud.house import HouseRules
from tutor.stud.rules import Rule, Unsettled
from tutor.stud.stakes import Stakes

# Stands in for a stack of unknown size: no hand that can be recorded bets anywhere near it.
BOTTOMLESS = 10**40


class AnteRule(Enum):
    """How antes go into the pots. Equal antes are always trimmed; uneven ones come only from records."""

    # They count like bets: what nobody matched goes back, and a smaller ante wins less from each opponent.
    TRIMMED = auto()
    # They all lie in the main pot, which even a player who is all-in for less can win.
    MAIN_POT = auto()
    # They stay in the pot, but an all-in player wins only what they matched. For the first release's hands.
    LAYERED = auto()


class Setup(NamedTuple):
    """What is fixed before the first card. A stack of None is unknown, and never runs out."""

    game: Game
    stakes: Stakes
    house: HouseRules
    stacks: tuple[int | None, ...]
    antes: tuple[int, ...]  # by seat
    ante_rule: AnteRule = AnteRule.TRIMMED


class Player(NamedTuple):
    seat: int
    stack: int
    put_in: int  # in the whole hand, the ante and `bet` included
    upcard_places: range  # the game's
    bet: int = 0  # on this street
    cards: tuple[Card | None, ...] = ()
    folded: bool = False
    shown: bool = False  # every card dealt so far is face up

    @property
    def board(self) -> tuple[Card | None, ...]:
        return self.cards[self.upcard_places.start : self.upcard_places.stop]

    @property
    def downcards(self) -> tuple[Card | None, ...]:
        return self.cards[: self.upcard_places.start] + self.cards[self.upcard_places.stop :]

    @property
    def all_in(self) -> bool:
        return self.stack == 0 and not self.folded

    @property
    def can_bet(self) -> bool:
        return self.stack > 0 and not self.folded

    @property
    def reach(self) -> int:
        """The most that this player's total for the street can become."""
        return self.bet + self.stack

    def fold(self) -> Self:
        return self._replace(folded=True)

    def pay(self, chips: int) -> Self:
        return self._replace(stack=self.stack - chips, put_in=self.put_in + chips, bet=self.bet + chips)

    def dealt(self, more: tuple[Card | None, ...]) -> Self:
        return self._replace(cards=self.cards + more, shown=False)

    def gathered(self) -> Self:
        """The player as a new street begins, with their bet pulled into the pot."""
        return self._replace(bet=0, shown=False)


class Lead(NamedTuple):
    """Whose cards put them first on a street, whether or not they have chips to act with."""

    seat: int
    rules: tuple[Rule, ...]
    tied: tuple[int, ...] = ()  # every seat with the same ranks, when there is more than one
    unsettled: frozenset[Unsettled] = frozenset()


class BettingRound(NamedTuple):
    """One street's betting."""

    lead: Lead
    turn: int | None  # None once the round is over
    # For each seat: how many full-size wagers had been made when it last acted, or None.
    acted: tuple[int | None, ...]
    stacks_at_start: int  # how many players had chips as the street began
    open_pairs: tuple[int, ...] = ()
    to_match: int = 0
    level: int = 0  # the total of the last wager that counted
    wagers: int = 0  # the bet or completion, and each raise that counted
    full_wagers: int = 0
    last_full: int = 0  # what the last full-size wager added
    capped: bool = False
    big_only: bool = False
    aggressor: int | None = None
    returned: tuple[int, int] | None = None  # the seat and the chips that went back uncalled at its close
    # What has happened on this street that bears on every later turn.
    rules: tuple[Rule, ...] = ()
    unsettled: frozenset[Unsettled] = frozenset()

    @property
    def begun(self) -> bool:
        return any(wagers is not None for wagers in self.acted)


@dataclass(frozen=True)
class Table:
    setup: Setup
    players: tuple[Player, ...]
    street: Street = Street.THIRD  # the latest street of which a card has gone out
    round: BettingRound | None = None  # None while that street is being dealt
    community: tuple[Card | None, ...] = ()
    mucked: tuple[int, ...] = ()  # in the order of mucking
    due: tuple[int, ...] = ()  # the seats still to get their cards of this street
    seen_cards: tuple[Card, ...] = ()

    def player(self, seat: int) -> Player:
        return self.players[seat - 1]

    @property
    def unfolded(self) -> list[Player]:
        """The players who reached the end of the betting so far, even if they then mucked."""
        return [player for player in self.players if not player.folded]

    @property
    def live(self) -> list[Player]:
        return [player for player in self.players if not player.folded and player.seat not in self.mucked]

    @property
    def turn(self) -> int | None:
        return self.round.turn if self.round else None

    def cards_of(self, seat: int) -> tuple[Card | None, ...]:
        """All that the player makes a hand from."""
        return self.player(seat).cards + self.community


def clockwise(players: Sequence[Player], start: int) -> list[Player]:
    """The players in order, beginning at the seat `start` or the first one after it."""
    return [p for p in players if p.seat >= start] + [p for p in players if p.seat < start]


def with_player(players: tuple[Player, ...], player: Player) -> tuple[Player, ...]:
    changed = list(players)
    changed[player.seat - 1] = player
    return tuple(changed)

"""The table as the dealer sees it: seats, cards and chips, each with an identity and a place.

A thing keeps its id from one moment of a hand to the next, so the difference between two scenes is what moved.
templates/components/table.html draws a scene, and text.py writes one out.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal

from django.utils.translation import gettext as _

from tutor.drills.drill import View
from tutor.drills.question import Situation
from tutor.drills.recast import COMMUNITY, Slot, is_face_up
from tutor.drills.words.house import house_name
from tutor.drills.words.money import write_limit
from tutor.drills.words.table import GAMES, SHORT_STREETS, STREETS, action_name, pot_name, seat_name
from tutor.stud.actions import Move
from tutor.stud.cards import Card
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.pots import contested_pots
from tutor.stud.table import Player
from tutor.ui.ledger import Ledger, ledger_of


@dataclass(frozen=True)
class Marks:
    """What feedback adds to the table."""

    cards: Collection[Card] = ()
    seats: Collection[int] = ()
    wrong: Collection[int] = ()
    votes: Mapping[int, int] = field(default_factory=dict)


@dataclass(frozen=True)
class DealtCard:
    """One that is face down holds nothing but its place, so no page can give it away."""

    slot: Slot
    face_up: bool = False
    face: Card | None = None  # also None for a card that lies face up, but that the record does not name
    marked: bool = False
    link: str = ""

    @property
    def id(self) -> str:
        seat, place = self.slot
        return f"card-{seat}-{place}"


@dataclass(frozen=True)
class Chips:
    id: str
    amount: int
    written: str


@dataclass(frozen=True)
class Pot:
    name: str
    chips: Chips
    seats: tuple[int, ...] = ()  # who plays for it, where there are several pots


@dataclass(frozen=True)
class Place:
    side: Literal["left", "top", "right"]
    row: int  # counted from 1, at the far end of the table


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    place: Place
    cards: list[DealtCard]  # in the order in which they were dealt
    stack: Chips | None  # None when it is unknown, empty or out of the hand
    bet: Chips | None
    all_in: bool
    left_by: str  # how the player left the hand, if they have
    last_move: str  # on this street, where no bet tells it
    is_open: bool  # the downcards are spread out to be read
    highlights: list[str]  # focus (asked about), pointed (the answer) or mistaken (a wrong answer)
    votes: int

    @property
    def id(self) -> str:
        return f"seat-{self.number}"

    @property
    def status(self) -> str:
        return self.left_by or self.last_move

    @property
    def upcards(self) -> list[DealtCard]:
        return [card for card in self.cards if is_face_up(card.slot)]

    @property
    def downcards(self) -> list[DealtCard]:
        return [card for card in self.cards if not is_face_up(card.slot)]


@dataclass(frozen=True)
class Scene:
    facts: list[str]  # the game, the stakes, the street and the house
    seats: list[Seat]
    community: list[DealtCard]
    pots: list[Pot]
    moves: list[tuple[int, str]]  # each a seat, and what it did
    ledger: Ledger | None


def scene_of(
    situation: Situation, view: View, marks: Marks | None = None, link: Callable[[Slot], str] | None = None
) -> Scene:
    """With `link`, every card that is known lies face up and leads somewhere, as in the editor."""
    hand = situation.hand
    moves = street_moves(situation) if view.betting else []
    layout = _Layout(situation, view, marks or Marks(), link, last_moves=dict(moves))
    return Scene(
        facts=table_facts(situation),
        seats=[layout.seat(player) for player in hand.players],
        community=[layout.card(COMMUNITY, card, face_up=True) for card in hand.community],
        pots=layout.pots(),
        moves=moves,
        ledger=ledger_of(situation) if view.ledger else None,
    )


def table_facts(situation: Situation) -> list[str]:
    hand, stakes = situation.hand, situation.hand.setup.stakes
    facts = [str(GAMES[hand.setup.game]), write_limit(stakes, situation.currency)]
    facts.append(_("Ante {amount}").format(amount=situation.money(stakes.ante)) if stakes.ante else _("No ante"))
    facts.append(_("Bring-in {amount}").format(amount=situation.money(stakes.bring_in)))
    return [*facts, *([str(STREETS[hand.street])] if hand.last_action else []), house_name(hand.setup.house)]


def street_moves(situation: Situation) -> list[tuple[int, str]]:
    return [
        (action.seat, action_name(before, action, situation.money))
        for before, action, _after in situation.hand.steps()
        if isinstance(action, Move) and before.street == situation.hand.street
    ]


@dataclass(frozen=True)
class _Layout:
    situation: Situation
    view: View
    marks: Marks
    link: Callable[[Slot], str] | None
    last_moves: Mapping[int, str]

    def seat(self, player: Player) -> Seat:
        hand, number = self.situation.hand, player.seat
        left_by = _left_by(hand, player)
        cards = self._cards(player) if self.link or not left_by else []
        bet = self._bet(player)
        return Seat(
            number=number,
            name=seat_name(number),
            place=_place(number, len(hand.players)),
            cards=cards,
            stack=self._stack(player),
            bet=bet,
            all_in=player.all_in,
            left_by=left_by,
            last_move="" if bet else self.last_moves.get(number, ""),
            is_open=bool(self.link) or any(card.face_up and not is_face_up(card.slot) for card in cards),
            highlights=self._highlights(number),
            votes=self.marks.votes.get(number, 0),
        )

    def card(self, slot: Slot, card: Card | None, *, face_up: bool) -> DealtCard:
        if self.link:
            return DealtCard(slot, face_up=card is not None, face=card, link=self.link(slot))
        if not face_up:
            return DealtCard(slot)
        return DealtCard(slot, face_up=True, face=card, marked=card in self.marks.cards)

    def pots(self) -> list[Pot]:
        hand = self.situation.hand
        if not self.view.pots:
            gathered = 0 if self.view.antes_out else sum(player.put_in - player.bet for player in hand.players)
            return [Pot(pot_name(0, 1), self._chips("pot-0", gathered))] if gathered else []
        pots = contested_pots(hand)
        return [
            Pot(
                pot_name(index, len(pots)),
                self._chips(f"pot-{index}", pot.amount),
                tuple(pot.seats) if len(pots) > 1 else (),
            )
            for index, pot in enumerate(pots)
        ]

    def _cards(self, player: Player) -> list[DealtCard]:
        cards = []
        for place, card in enumerate(player.cards):
            slot = (player.seat, place)
            if is_face_up(slot):
                face_up = card not in self.view.concealed
            else:
                face_up = player.shown or card in self.view.revealed
            cards.append(self.card(slot, card, face_up=face_up))
        return cards

    def _stack(self, player: Player) -> Chips | None:
        is_unknown = self.situation.hand.setup.stacks[player.seat - 1] is None
        if is_unknown or player.folded or player.all_in:
            return None
        return self._chips(f"stack-{player.seat}", player.stack)

    def _bet(self, player: Player) -> Chips | None:
        in_front = 0 if self.view.pots else player.bet
        amount = player.put_in if self.view.antes_out else in_front
        return self._chips(f"bet-{player.seat}", amount) if amount else None

    def _chips(self, id: str, amount: int) -> Chips:
        return Chips(id, amount, self.situation.money(amount))

    def _highlights(self, seat: int) -> list[str]:
        applies = {
            "focus": seat == self.view.focus,
            "pointed": seat in self.marks.seats,
            "mistaken": seat in self.marks.wrong and seat not in self.marks.seats,
        }
        return [name for name, does in applies.items() if does]


def _left_by(hand: Hand, player: Player) -> str:
    if player.folded:
        return _("Folded on {street}").format(street=SHORT_STREETS[_folded_on(hand, player)])
    return _("Mucked") if player.seat in hand.mucked else ""


def _folded_on(hand: Hand, player: Player) -> Street:
    """The count of cards tells, except on a seventh street that was one community card."""
    on_this_street = hand.round and hand.round.acted[player.seat - 1] is not None
    return hand.street if on_this_street else Street(len(player.cards))


def _place(seat: int, count: int) -> Place:
    """Up the left side, across the top if the count is odd, and down the right."""
    side, rows = count // 2, (count + 1) // 2
    if seat <= side:
        return Place("left", rows - seat + 1)
    return Place("top", 1) if seat == rows else Place("right", seat - side)

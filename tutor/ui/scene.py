"""The table as the dealer sees it: seats, cards and chips, each with an identity and a place.

A thing keeps its id from one moment of a hand to the next, so the difference between two scenes is what moved.
templates/components/table.html draws a scene, text.py writes one out, and motion.py goes from one to the next.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tutor.drills.card_swaps import COMMUNITY, Slot
from tutor.drills.drill import View
from tutor.drills.incidents.overlay import Overlay, SeatChange
from tutor.drills.question import Situation
from tutor.drills.words.chips import chip_value
from tutor.drills.words.games import game_name
from tutor.drills.words.house import house_name
from tutor.drills.words.money import write_limit, write_rake
from tutor.drills.words.table import SHORT_STREETS, STREETS, action_name, pot_name, seat_name
from tutor.stud import pots as engine
from tutor.stud.actions import Move
from tutor.stud.cards import Card
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.rake import after_rake, rake_by_pot, rake_set_aside
from tutor.stud.table import Player
from tutor.ui.ledger import Ledger, ledger_of
from tutor.ui.pieces import ChipMaker, Chips, Dealer, DealtCard, PotPiece, Pots, TrayRow, Words
from tutor.ui.regulars import Regular

# Cards that belong to no seat have these in their slots.
_BURNS, _ON_DECK = -1, -2
# From the dealer's hand away, by the number of seats on each side.
_TIERS = {1: ["upper"], 2: ["lower", "upper"], 3: ["near", "lower", "upper"], 4: ["near", "lower", "upper", "far"]}


@dataclass(frozen=True)
class Marks:
    """What feedback adds to the table."""

    cards: Collection[Card] = ()
    seats: Collection[int] = ()
    wrong: Collection[int] = ()
    votes: Mapping[int, int] = field(default_factory=dict)
    pushed: Mapping[int, int] = field(default_factory=dict)  # by seat: the chips that have gone to it
    pushed_from: Literal["middle", "tray", "bet"] = "middle"
    shorted: Mapping[int, int] = field(default_factory=dict)  # by seat: what a wrong push left it short, or over

    @property
    def highlights(self) -> dict[int, str]:
        """By seat: pointed (the answer) or mistaken (a wrong answer)."""
        return dict.fromkeys(self.wrong, "mistaken") | dict.fromkeys(self.seats, "pointed")


@dataclass(frozen=True)
class SeatPosition:
    side: Literal["left", "head", "right"]
    tier: str


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    place: SeatPosition
    cards: list[DealtCard]  # in the order in which they were dealt
    behind: Chips | Words | None  # the stack, or else that they are all-in or were pushed too little or too much
    bet: Chips | None
    won: Chips | None
    left_by: Words | None  # how the player left the hand, if they have
    is_long_gone: bool  # they folded on an earlier street
    says: Words | None
    is_open: bool  # the downcards are spread out to be read
    highlights: list[str]  # focus (asked about), pointed (the answer) or mistaken (a wrong answer)
    votes: int
    upcard_places: range
    is_dealt_out: bool = False
    regular: Regular | None = None  # who sits there, in the box

    @property
    def id(self) -> str:
        return f"seat-{self.number}"

    @property
    def upcards(self) -> list[DealtCard]:
        return [card for card in self.cards if card.slot[1] in self.upcard_places]

    @property
    def downcards(self) -> list[DealtCard]:
        return [card for card in self.cards if card.slot[1] not in self.upcard_places]


@dataclass(frozen=True)
class Scene:
    facts: list[str]  # the game, the stakes, the street and the house
    seats: list[Seat]
    community: list[DealtCard]
    pots: Pots | None
    rake: Chips | None
    dealer: Dealer
    moves: list[tuple[int, str]]  # each a seat, and what it did
    ledger: Ledger | None
    first_dealt: int = 1  # the seat at which the deal began
    has_labels: bool = True  # the pots and the rake are named in print

    @property
    def is_showdown(self) -> bool:
        """A hand that is wider than a board is spread out to be read, and not to be tapped as in the editor."""
        spread = (seat for seat in self.seats if seat.is_open)
        return any(len(seat.cards) > len(seat.upcard_places) and not seat.cards[0].link for seat in spread)

    @property
    def has_a_clear_cloth(self) -> bool:
        """Nothing lies between the players but one pot, so a table that is short of height can close up round it."""
        is_one_pot = not (self.rake or self.community or (self.pots and len(self.pots.each) > 1))
        return is_one_pot and not any(seat.bet or seat.won or seat.says or seat.is_open for seat in self.seats)

    @property
    def lettering(self) -> str:
        """What is printed on the cloth."""
        return " ".join(self.facts[:2])


def scene_of(
    situation: Situation,
    view: View,
    marks: Marks | None = None,
    link: Callable[[Slot], str] | None = None,
    *,
    totals: bool = True,
) -> Scene:
    """With `link`, every card that is known lies face up and leads somewhere, as in the editor."""
    return Layout(situation, view, marks or Marks(), link, totals).scene()


def table_facts(situation: Situation) -> list[str]:
    hand, stakes = situation.hand, situation.hand.setup.stakes
    facts = [game_name(hand.setup.game), write_limit(stakes, situation.currency)]
    facts.append(_("Ante {amount}").format(amount=situation.money(stakes.ante)) if stakes.ante else _("No ante"))
    facts.append(_("Bring-in {amount}").format(amount=situation.money(stakes.bring_in)))
    if stakes.rake:
        facts.append(_("Rake {terms}").format(terms=write_rake(stakes, situation.currency)))
    return [*facts, *([str(STREETS[hand.street])] if hand.last_action else []), house_name(hand.setup.house)]


def street_moves(situation: Situation) -> list[tuple[int, str]]:
    return [
        (action.seat, action_name(before, action, situation.money))
        for before, action, _after in situation.hand.steps()
        if isinstance(action, Move) and before.street == situation.hand.street
    ]


@dataclass(frozen=True)
class Layout:
    situation: Situation
    view: View
    marks: Marks
    link: Callable[[Slot], str] | None = None
    totals: bool = True

    def scene(self) -> Scene:
        hand = self.situation.hand
        moves = street_moves(self.situation) if self.view.betting else []
        last_moves = dict(moves)
        pots, rake = self._middle()
        seats = [self.seat(player, last_moves.get(player.seat, "")) for player in hand.players]
        return Scene(
            facts=table_facts(self.situation),
            seats=[*seats, self._dealt_out()] if self._overlay.dealt_out else seats,
            community=[self._card(COMMUNITY, card, face_up=True) for card in hand.community],
            pots=self._pots(pots),
            rake=self._chips.bet("rake", pgettext("on the table", "Rake"), rake),
            dealer=self._dealer(),
            moves=moves,
            ledger=ledger_of(self.situation) if self.view.ledger else None,
            first_dealt=self._overlay.first_dealt,
        )

    def seat(self, player: Player, last_move: str) -> Seat:
        hand, number = self.situation.hand, player.seat
        left_by = pgettext("a beaten hand", "Killed") if number in self.view.killed else _left_by(hand, player)
        changes = [change for change in self._overlay.changes if change.seat == number]
        cards = self._cards(player, changes) if self.link or not left_by else []
        bet = self._bet(player, changes)
        pushed = self.marks.pushed.get(number) or self.view.won.get(number, 0)
        make = self._chips.heap if self.marks.pushed_from == "middle" else self._chips.bet
        return Seat(
            number=number,
            name=seat_name(number),
            place=_place(number, len(hand.players) + self._overlay.dealt_out),
            cards=cards,
            behind=self._behind(player, bet),
            bet=bet,
            won=make(f"won-{number}", _("Pushed to them"), pushed) if pushed else None,
            left_by=Words(f"left-{number}", left_by, "gone") if left_by else None,
            is_long_gone=player.folded and _folded_on(hand, player) < hand.street,
            says=self._says(number, changes, "" if bet or player.bet or left_by else last_move),
            is_open=bool(self.link)
            or any(card.slot[1] not in player.upcard_places and (card.face_up or card.askew) for card in cards),
            highlights=self._highlights(number),
            votes=self.marks.votes.get(number, 0),
            upcard_places=player.upcard_places,
        )

    @cached_property
    def _chips(self) -> ChipMaker:
        return ChipMaker(self.situation, self.totals)

    @cached_property
    def _overlay(self) -> Overlay:
        return self.view.overlay or Overlay()

    def _dealt_out(self) -> Seat:
        """The legal hand does not know this player, so their ante is no part of its pot."""
        hand = self.situation.hand
        number = len(hand.players) + 1
        return Seat(
            number=number,
            name=seat_name(number),
            place=_place(number, number),
            cards=[],
            behind=None,
            bet=self._chips.bet(f"bet-{number}", _("Ante"), hand.setup.stakes.ante),
            won=None,
            left_by=Words(f"left-{number}", _("No cards"), "amiss"),
            is_long_gone=False,
            says=None,
            is_open=False,
            highlights=[],
            votes=0,
            upcard_places=hand.setup.game.upcard_places,
            is_dealt_out=True,
        )

    def _dealer(self) -> Dealer:
        hand, overlay, chip_set = self.situation.hand, self._overlay, self.situation.chip_set
        due = hand.street - Street.THIRD + self.view.has_burned + self.view.extra_burns
        burned = due + overlay.burns + sum(change.burns for change in overlay.changes)
        return Dealer(
            burns=tuple(DealtCard((_BURNS, place), askew=place >= due) for place in range(burned)),
            on_deck=tuple(
                DealtCard((_ON_DECK, place), face_up=True, face=card, askew=True)
                for place, card in enumerate(overlay.on_deck)
            ),
            has_muck=len(hand.live) < len(hand.players) or bool(self.view.killed),
            tray=tuple(
                TrayRow(chip.colour, chip_value(chip, self.situation), chip.cut_size)
                for chip in (chip_set.chips if chip_set else ())
            ),
            lacks_a_burn=burned < due,
        )

    def _card(self, slot: Slot, card: Card | None, *, face_up: bool, askew: bool = False) -> DealtCard:
        if self.link:
            return DealtCard(slot, face_up=card is not None, face=card, askew=askew, link=self.link(slot))
        if not face_up:
            return DealtCard(slot, askew=askew)
        return DealtCard(slot, face_up=True, face=card, marked=card in self.marks.cards, askew=askew)

    def _cards(self, player: Player, changes: list[SeatChange]) -> list[DealtCard]:
        askew = {place for change in changes for place in change.askew}
        cards = []
        for place, card in enumerate(player.cards):
            slot = (player.seat, place)
            if place in player.upcard_places:
                face_up = card not in self.view.concealed
            else:
                face_up = player.shown or card in self.view.revealed
            if slot not in self._overlay.missing:
                cards.append(self._card(slot, card, face_up=face_up, askew=place in askew))
        for place, face in (change.dealt for change in changes if change.dealt):
            cards.append(DealtCard((player.seat, place), face_up=face is not None, face=face, askew=place in askew))
        return cards

    def _bet(self, player: Player, changes: list[SeatChange]) -> Chips | None:
        view, id, name = self.view, f"bet-{player.seat}", pgettext("on the table", "Bet")
        if view.put_out and player.seat == view.focus and (chip_set := self.situation.chip_set):
            return self._chips.exactly(id, name, chip_set.amount(view.put_out), view.put_out, silent=True)
        for change in reversed(changes):
            if change.bet and change.chips:
                return self._chips.exactly(id, name, change.bet, change.chips)
            if change.bet:
                return self._chips.bet(id, name, change.bet)
        return self._chips.bet(id, name, self._in_front(player))

    def _in_front(self, player: Player) -> int:
        if self.view.bets is not None:
            return self.view.bets.get(player.seat, 0)
        if self.view.antes_out:
            return player.put_in
        return 0 if self.view.pots else player.bet

    def _behind(self, player: Player, bet: Chips | None) -> Chips | Words | None:
        """Chips that lie out beyond the legal hand's bet have come from the stack."""
        id = f"stack-{player.seat}"
        if short := self.marks.shorted.get(player.seat):
            text = _("{amount} short") if short > 0 else _("{amount} too much")
            return Words(id, text.format(amount=self.situation.money(abs(short))), "short" if short > 0 else "over")
        if self.situation.hand.setup.stacks[player.seat - 1] is None:
            return None
        beyond = max(0, bet.amount - player.bet) if bet and not self.view.antes_out else 0
        coming_back = 0 if self.marks.pushed_from == "middle" else self.marks.pushed.get(player.seat, 0)
        if player.all_in or 0 < player.stack == beyond:
            return Words(id, _("All-in"), "all-in")
        return self._chips.heap(id, pgettext("on the table", "Stack"), player.stack - beyond - coming_back)

    def _says(self, seat: int, changes: list[SeatChange], last_move: str) -> Words | None:
        id = f"says-{seat}"
        if changes and changes[-1].says:
            return Words(id, changes[-1].says, "now")
        if seat == self._overlay.first_dealt != 1:
            return Words(id, _("First card"), "amiss")
        return Words(id, last_move, "said") if last_move and not changes else None

    def _middle(self) -> tuple[Collection[engine.Pot], int]:
        """The pots, and the rake that has been taken from them."""
        hand, view = self.situation.hand, self.view
        if view.pots:
            whole = engine.contested_pots(hand)
            pots, rake = after_rake(hand, whole), sum(rake_by_pot(hand, whole))
        else:
            rake = rake_set_aside(hand) if view.rake is None else view.rake
            gathered = sum(max(0, p.put_in - (p.bet if self._in_front(p) else 0)) for p in hand.players)
            pots = () if view.antes_out else (engine.Pot(gathered - rake, ()),)
        lying = pots if view.middle is None else view.middle
        is_pushed = self.marks.pushed and self.marks.pushed_from == "middle"
        return () if is_pushed else lying, rake if view.rake is None else view.rake

    def _pots(self, pots: Collection[engine.Pot]) -> Pots | None:
        each = tuple(
            PotPiece(chips, tuple(pot.seats) if len(pots) > 1 else ())
            for index, pot in enumerate(pots)
            if (chips := self._chips.heap(f"pot-{index}", pot_name(index, len(pots)), pot.amount))
        )
        return Pots(each) if each else None

    def _highlights(self, seat: int) -> list[str]:
        names = ("focus" if seat == self.view.focus else None, self.marks.highlights.get(seat))
        return [name for name in names if name]


def _left_by(hand: Hand, player: Player) -> str:
    if player.folded:
        return _("Folded on {street}").format(street=SHORT_STREETS[_folded_on(hand, player)])
    return _("Mucked") if player.seat in hand.mucked else ""


def _folded_on(hand: Hand, player: Player) -> Street:
    """The count of cards tells, except on a seventh street that was one community card."""
    on_this_street = hand.round and hand.round.acted[player.seat - 1] is not None
    return hand.street if on_this_street else Street(len(player.cards))


def _place(seat: int, count: int) -> SeatPosition:
    """Up the left side, across the head of the table if the count is odd, and down the right."""
    tiers = ["near", "upper", "far"] if count == 6 else _TIERS[count // 2]
    if seat <= len(tiers):
        return SeatPosition("left", tiers[seat - 1])
    return SeatPosition("right", tiers[count - seat]) if count - seat < len(tiers) else SeatPosition("head", "far")

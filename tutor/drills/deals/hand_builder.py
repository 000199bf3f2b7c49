"""Plays a hand through the engine with chosen cards and stacks, and fills in the rest at random."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Self

from tutor.drills.room import Room
from tutor.stud import options as may
from tutor.stud.actions import Action, BringIn, Call, Deal, DealCommunity, Fold, Raise
from tutor.stud.cards import DECK, Card, Suit
from tutor.stud.cards_due import community_card_due, seats_due, street_due
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS, Street
from tutor.stud.hand import Hand, begin, new_hand
from tutor.stud.stakes import Stakes
from tutor.stud.table import BettingRound, clockwise


class DealAgainError(Exception):
    """These cards cannot make the wanted situation. The generator deals again."""


def require(condition: object) -> None:
    if not condition:
        raise DealAgainError


class HandBuilder:
    def __init__(
        self,
        rng: Random,
        room: Room,
        fewest: int = MIN_PLAYERS,
        most: int = MAX_PLAYERS,
        stakes: Callable[[Stakes], object] = bool,
    ) -> None:
        """Seats between `fewest` and `most` players, at stakes that pass the test `stakes`."""
        self.rng, self.room = rng, room
        self.stakes = rng.choice(room.limits(stakes))
        count = rng.randint(*(min(max(wanted, fewest), most) for wanted in (room.fewest_players, room.most_players)))
        self.seats = list(range(1, count + 1))
        self.deck = list(DECK)
        self._planned: dict[tuple[int, int], Card] = {}
        # Deep enough that nobody is all-in unless the question calls for it.
        depth = 2 * room.house.raise_cap + 12
        stacks = [self.stakes.big_bet * rng.randint(depth, 2 * depth) + self.stakes.ante for _ in self.seats]
        self.hand = new_hand(room.game, self.stakes, stacks, room.house)

    @classmethod
    def taking_over(cls, rng: Random, hand: Hand) -> Self:
        """Goes on with a hand that exists, from the cards that it has not used."""
        setup, seated = hand.setup, len(hand.players)
        builder = cls(rng, Room(setup.game, setup.house, (setup.stakes,)), seated, seated)
        builder.hand, builder.deck = hand, [card for card in DECK if card not in hand.seen_cards]
        return builder

    def chance(self, share: float) -> bool:
        return self.rng.random() < share

    def some_seats(self, fewest: int, most: int) -> list[int]:
        """Seats in random order."""
        return self.rng.sample(self.seats, self.rng.randint(fewest, min(most, len(self.seats))))

    def take(self, ranks: int | Collection[int] | None = None, suits: Collection[Suit] | None = None) -> Card:
        """Takes a random card out of the deck, from among those ranks and suits."""
        cards = self.deck
        if ranks is not None:
            ranks = (ranks,) if isinstance(ranks, int) else ranks
            cards = [card for card in cards if card.rank in ranks]
        if suits is not None:
            cards = [card for card in cards if card.suit in suits]
        require(cards)
        # rng.choice would draw other cards, and a worksheet's seed must go on giving the same sheet.
        card = cards[int(self.rng.random() * len(cards))]
        self.deck.remove(card)
        return card

    def take_each(self, ranks: Iterable[int], suits: Collection[Suit] | None = None) -> list[Card]:
        return [self.take(rank, suits) for rank in ranks]

    def take_unpaired(self, count: int, ranks: Iterable[int]) -> list[Card]:
        left, cards = set(ranks), []
        for _ in range(count):
            cards.append(self.take(left))
            left.remove(cards[-1].rank)
        return cards

    def shuffled(self, cards: Sequence[Card]) -> list[Card]:
        return self.rng.sample(cards, len(cards))

    def plan(self, seat: int, cards: Sequence[Card], start: int = 0) -> None:
        self._planned.update({(seat, place): card for place, card in enumerate(cards, start)})

    def plan_board(self, seat: int, cards: Sequence[Card]) -> None:
        self.plan(seat, cards, start=self.room.game.door)

    def leave(self, remaining: Mapping[int, int]) -> None:
        """Changes starting stacks so that these seats now have so many chips left."""
        self.start_with({seat: self.hand.player(seat).put_in + chips for seat, chips in remaining.items()})

    def start_with(self, stacks: Mapping[int, int]) -> None:
        setup, actions = self.hand.setup, self.hand.actions
        self.hand = begin(setup._replace(stacks=tuple(stacks.get(s, setup.stacks[s - 1]) for s in self.seats)))
        for action in actions:
            # A player who is now all-in sooner no longer gets the turns on which they checked.
            if not isinstance(action, Call) or self.hand.player(action.seat).stack:
                self.do(action)

    @property
    def round(self) -> BettingRound:
        if self.hand.round is None:
            raise DealAgainError
        return self.hand.round

    @property
    def turn(self) -> int:
        if self.round.turn is None:
            raise DealAgainError
        return self.round.turn

    def in_order(self) -> list[int]:
        """The seats that can bet, from the one whose turn it is."""
        return [player.seat for player in clockwise(self.hand.players, self.turn) if player.can_bet]

    def do(self, action: Action) -> None:
        self.hand = self.hand.apply(action)

    def deal(self, cards: int | None = None) -> None:
        """Deals the street that is due, or only to the first so many players."""
        street = street_due(self.hand)
        if street is None:
            raise DealAgainError
        if community_card_due(self.hand):
            self.do(DealCommunity(self._planned.get((0, 0)) or self.take()))
            return
        places = range(3) if street == Street.THIRD else [street - 1]
        for seat in seats_due(self.hand)[:cards]:
            self.do(Deal(seat, tuple(self._planned.get((seat, place)) or self.take() for place in places)))

    def plan_community_card(self, card: Card) -> None:
        self.plan(0, [card])

    def call(self, times: int = 1) -> None:
        """Checks, calls or brings in."""
        for _ in range(times):
            self.do(BringIn(self.turn) if may.awaits_bring_in(self.hand, self.round) else Call(self.turn))

    def fold(self) -> None:
        self.do(Fold(self.turn))

    def raises(self) -> tuple[int, ...]:
        return may.raise_totals(self.hand, self.round, self.hand.player(self.turn))

    def wager(self, times: int = 1, *, big: bool = False) -> None:
        for _ in range(times):
            totals = self.raises()
            require(totals)
            self.do(Raise(self.turn, totals[-1] if big else self._usual(totals)))

    def _usual(self, totals: Sequence[int]) -> int:
        """The smaller size at fixed limit. At spread it is any, but the most where a stack is to be put all-in."""
        if not self.stakes.spread:
            return totals[0]
        if any(player.can_bet and player.reach <= 2 * self.stakes.big_bet for player in self.hand.players):
            return totals[-1]
        return self.rng.choice(totals)

    @property
    def wagers(self) -> int:
        """The bets and raises of this street, without a bring-in that counts as its bet."""
        return self.round.wagers - (self.stakes.spread and self.hand.street == Street.THIRD)

    def call_until(self, seat: int) -> None:
        while self.turn != seat:
            self.call()

    def finish_round(self, wagers: int = 0, folding: Collection[int] = ()) -> None:
        """Plays the round out. The seats in `folding` fold at the first bet, and there will be one."""
        while (round := self.hand.round) and (seat := round.turn):
            unopened = may.awaits_bring_in(self.hand, round)
            if unopened:
                wagers = max(wagers, seat in folding)
            elif folding and self.hand.street != Street.THIRD:
                wagers = max(wagers, 1)
            if seat in folding and round.to_match:
                self.fold()
            elif self.wagers < wagers and seat not in folding and not unopened and (totals := self.raises()):
                self.do(Raise(seat, self._usual(totals)))
            else:
                self.do(BringIn(seat) if unopened else Call(seat))

    def play_to(self, street: Street, survivors: Collection[int] | None = None, betting: float = 0.4) -> None:
        """Plays on until that street has been dealt, by when only the survivors are left."""
        self.play_until(street, survivors, betting)
        self.deal()

    def play_until(self, street: Street, survivors: Collection[int] | None = None, betting: float = 0.4) -> None:
        """Plays on until that street is due."""
        leaving = [seat for seat in self.seats if survivors is not None and seat not in survivors]
        self.finish_round()
        while (due := street_due(self.hand)) and due < street:
            self.deal()
            last = due == street - 1
            self.finish_round(self.chance(betting), [seat for seat in leaving if last or self.chance(0.8)])
            leaving = [seat for seat in leaving if not self.hand.player(seat).folded]
        require(due == street)

"""A hand: an immutable table that knows how it came about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tutor.stud import betting, legality
from tutor.stud.actions import Action, Deal, DealCommunity, Muck, Show
from tutor.stud.cards import seen
from tutor.stud.dealing import seats_due
from tutor.stud.errors import MalformedError
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS, Game, Street
from tutor.stud.house import CLASSIC, HouseRules
from tutor.stud.lead import find_lead
from tutor.stud.ruling import Ruling, rule_on
from tutor.stud.stakes import Stakes
from tutor.stud.table import BOTTOMLESS, Player, Setup, Table, with_player


@dataclass(frozen=True)
class Hand(Table):
    last_action: Action | None = None
    previous: "Hand | None" = field(default=None, compare=False, repr=False)

    @cached_property
    def ruling(self) -> Ruling:
        return rule_on(self)

    def steps(self) -> Iterator[tuple["Hand", Action, "Hand"]]:
        """Each action so far, between the hand before it and the hand after it."""
        steps, hand = [], self
        while hand.previous and hand.last_action:
            steps.append((hand.previous, hand.last_action, hand))
            hand = hand.previous
        return reversed(steps)

    @property
    def actions(self) -> list[Action]:
        return [action for _, action, _ in self.steps()]

    def apply(self, action: Action, *, recorded: bool = False) -> "Hand":
        """The hand after the action, or an IllegalError.

        With `recorded`, the action is one that really happened, so the dealer's own procedure
        (the order of the deal, the short stub, hands turned up) is not enforced.
        """
        if isinstance(action, DealCommunity):
            legality.check_community(self, action, recorded=recorded)
            return self._turn_community_card(action)
        legality.check_seat(self, action.seat)
        if isinstance(action, Deal):
            return self._deal(action, legality.check_deal(self, action, recorded=recorded))
        if isinstance(action, (Show, Muck)):
            legality.check_showdown(self, action, recorded=recorded)
            return self._show(action) if isinstance(action, Show) else self._muck(action)
        players, round = betting.play(self, legality.check_move(self, action), action)
        return self._with(players=players, round=round, last_action=action, previous=self)

    def _deal(self, deal: Deal, street: Street) -> "Hand":
        players = self.players if self.due else self._bets_gathered()
        player = players[deal.seat - 1]
        due = list(seats_due(self))
        due.remove(deal.seat)
        hand = self._with(
            players=with_player(players, Player(deal.seat, player.stack, player.put_in, 0, player.cards + deal.cards)),
            street=street,
            round=None,
            due=tuple(due),
            seen_cards=self.seen_cards + seen(deal.cards),
            last_action=deal,
            previous=self,
        )
        return hand if due else hand._with_betting()

    def _turn_community_card(self, deal: DealCommunity) -> "Hand":
        return self._with(
            players=self._bets_gathered(),
            street=Street.SEVENTH,
            community=(deal.card,),
            seen_cards=self.seen_cards + seen([deal.card]),
            last_action=deal,
            previous=self,
        )._with_betting()

    def _show(self, show: Show) -> "Hand":
        cards = legality.cards_as_shown(self, show)
        return self._with(
            players=with_player(self.players, self.player(show.seat)._replace(cards=cards, shown=True)),
            seen_cards=self.seen_cards + tuple([card for card in seen(cards) if card not in self.seen_cards]),
            last_action=show,
            previous=self,
        )

    def _muck(self, muck: Muck) -> "Hand":
        hand = self._with(last_action=muck, previous=self)
        # The last live hand has won, and a whole hand that is face up speaks for itself.
        if len(self.live) == 1 or (self.player(muck.seat).shown and self.street == Street.SEVENTH and not self.due):
            return hand
        due = tuple(seat for seat in self.due if seat != muck.seat) if len(self.live) > 2 else ()
        hand = hand._with(mucked=(*self.mucked, muck.seat), due=due)
        return hand if hand.round or due else hand._with_betting()

    def _bets_gathered(self) -> tuple[Player, ...]:
        return tuple(
            [Player(p.seat, p.stack, p.put_in, 0, p.cards, p.folded) if p.bet or p.shown else p for p in self.players]
        )

    def _with_betting(self) -> "Hand":
        return self._with(round=betting.start_round(self, find_lead(self)))

    def _with(self, **changes: object) -> "Hand":
        """dataclasses.replace, at a fifth of its cost: every action of every replay comes through here."""
        hand = object.__new__(Hand)
        fields = hand.__dict__
        fields.update(self.__dict__)
        fields.update(changes)
        fields.pop("ruling", None)
        return hand


def begin(setup: Setup) -> Hand:
    """The hand with its antes in and no card dealt."""
    if not MIN_PLAYERS <= len(setup.stacks) <= MAX_PLAYERS:
        raise MalformedError("Expected 2 to 8 players, but found {count}.", count=len(setup.stacks))
    players = []
    for seat, (start, ante) in enumerate(zip(setup.stacks, setup.antes, strict=True), 1):
        stack = BOTTOMLESS if start is None else start
        players.append(Player(seat, stack - min(ante, stack), put_in=min(ante, stack)))
    *others, most = sorted(players, key=lambda player: player.put_in)
    if all(player.all_in for player in others):
        unmatched = most.put_in - others[-1].put_in
        players[most.seat - 1] = Player(most.seat, most.stack + unmatched, most.put_in - unmatched)
    return Hand(setup, tuple(players), due=tuple(range(1, len(players) + 1)))


def new_hand(game: Game, stakes: Stakes, stacks: Sequence[int | None], house: HouseRules = CLASSIC) -> Hand:
    return begin(Setup(game, stakes, house, tuple(stacks), (stakes.ante,) * len(stacks)))

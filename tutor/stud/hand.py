"""A hand: an immutable table that knows how it came about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any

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
from tutor.stud.table import BOTTOMLESS, Player, Round, Setup, Table, with_player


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
        if isinstance(action, Deal):
            return self._deal(action, legality.check_deal(self, action, recorded=recorded))
        if isinstance(action, DealCommunity):
            legality.check_community(self, action, recorded=recorded)
            return self._turn_community_card(action)
        if isinstance(action, (Show, Muck)):
            legality.check_showdown(self, action, recorded=recorded)
            return self._show(action) if isinstance(action, Show) else self._muck(action)
        hand, fields = self._after(action)
        fields["players"], fields["round"] = betting.play(self, legality.check_move(self, action), action)
        return hand

    def _deal(self, deal: Deal, street: Street) -> "Hand":
        hand, fields = self._after(deal)
        seat, due, players = deal.seat, self.due, self.players
        if not due:
            due, players = seats_due(self), self._bets_gathered()
            fields["street"], fields["round"] = street, None
        fields["players"] = with_player(players, players[seat - 1].dealt(deal.cards))
        fields["seen_cards"] += deal.cards if None not in deal.cards else seen(deal.cards)
        fields["due"] = due[1:] if due[0] == seat else tuple([other for other in due if other != seat])
        if len(due) == 1:
            fields["round"] = hand._new_round()
        return hand

    def _turn_community_card(self, deal: DealCommunity) -> "Hand":
        hand, fields = self._after(deal)
        fields.update(players=self._bets_gathered(), street=Street.SEVENTH, community=(deal.card,))
        fields["seen_cards"] += seen([deal.card])
        fields["round"] = hand._new_round()
        return hand

    def _show(self, show: Show) -> "Hand":
        cards = legality.cards_as_shown(self, show)
        hand, fields = self._after(show)
        fields["players"] = with_player(self.players, self.player(show.seat)._replace(cards=cards, shown=True))
        fields["seen_cards"] += tuple([card for card in seen(cards) if card not in self.player(show.seat).cards])
        return hand

    def _muck(self, muck: Muck) -> "Hand":
        hand, fields = self._after(muck)
        player = self.player(muck.seat)
        tabled = player.shown and None not in player.cards and self.street == Street.SEVENTH and not self.due
        # The last live hand has won, and a whole hand that is face up speaks for itself.
        if len(self.live) == 1 or tabled:
            return hand
        fields["mucked"] += (muck.seat,)
        fields["due"] = tuple(seat for seat in self.due if seat != muck.seat) if len(self.live) > 2 else ()
        if not (hand.round or hand.due):
            fields["round"] = hand._new_round()
        return hand

    def _bets_gathered(self) -> tuple[Player, ...]:
        return tuple([player.dealt(()) if player.bet or player.shown else player for player in self.players])

    def _new_round(self) -> Round:
        return betting.start_round(self, find_lead(self))

    def _after(self, action: Action) -> tuple["Hand", dict[str, Any]]:
        """A copy that follows this hand, and its fields, to be filled in before anyone else sees it.

        Every action of every replay comes through here, and dataclasses.replace is several times slower.
        """
        fields = self.__dict__.copy()
        fields["last_action"], fields["previous"] = action, self
        fields.pop("ruling", None)
        hand = object.__new__(Hand)
        object.__setattr__(hand, "__dict__", fields)
        return hand, fields


def begin(setup: Setup) -> Hand:
    """The hand with its antes in and no card dealt."""
    if not MIN_PLAYERS <= len(setup.stacks) <= MAX_PLAYERS:
        raise MalformedError("Expected 2 to 8 players, but found {count}.", count=len(setup.stacks))
    players = []
    for seat, (start, ante) in enumerate(zip(setup.stacks, setup.antes, strict=True), 1):
        stack = BOTTOMLESS if start is None else start
        posted = ante if ante < stack else stack
        players.append(Player(seat, stack - posted, posted))
    *others, most = sorted(players, key=attrgetter("put_in"))
    if not any(player.stack for player in others):
        unmatched = most.put_in - others[-1].put_in
        players[most.seat - 1] = Player(most.seat, most.stack + unmatched, most.put_in - unmatched)
    return Hand(setup, tuple(players), due=tuple(range(1, len(players) + 1)))


def new_hand(game: Game, stakes: Stakes, stacks: Sequence[int | None], house: HouseRules = CLASSIC) -> Hand:
    return begin(Setup(game, stakes, house, tuple(stacks), (stakes.ante,) * len(stacks)))

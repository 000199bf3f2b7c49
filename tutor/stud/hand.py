"""A hand: an immutable table that knows how it came about."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from tutor.stud import betting_round, legality
from tutor.stud.actions import Action, Deal, DealCommunity, Muck, Show
from tutor.stud.antes import posted_antes
from tutor.stud.cards import seen
from tutor.stud.cards_due import seats_due
from tutor.stud.errors import MalformedError
from tutor.stud.games import MAX_PLAYERS, MIN_PLAYERS, Game, Street
from tutor.stud.house import CLASSIC, HouseRules
from tutor.stud.lead import find_lead
from tutor.stud.rulings import Ruling, rule_on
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
        (the order and pace of the deal, the short stub, hands turned up) is not enforced.
        """
        return replace(self._changed_by(action, recorded=recorded), last_action=action, previous=self)

    def _changed_by(self, action: Action, *, recorded: bool) -> Self:
        match action:
            case Deal():
                return self._deal(action, legality.check_deal(self, action, recorded=recorded))
            case DealCommunity():
                legality.check_community(self, action, recorded=recorded)
                return self._turn_community_card(action)
            case Show():
                legality.check_showdown(self, action, recorded=recorded)
                return self._show(action)
            case Muck():
                legality.check_showdown(self, action, recorded=recorded)
                return self._muck(action)
        players, round = betting_round.play(self, legality.check_move(self, action), action)
        return replace(self, players=players, round=round)

    def _deal(self, deal: Deal, street: Street) -> Self:
        hand = self if self.due else self._on_to(street, due=seats_due(self))
        player = hand.player(deal.seat).dealt(deal.cards)
        others = tuple(seat for seat in hand.due if seat != deal.seat)
        return replace(
            hand,
            players=with_player(hand.players, player),
            seen_cards=hand.seen_cards + seen(deal.cards),
            # A player who is still short of third street's cards gets more when the deal comes round again.
            due=others if len(player.cards) == street else (*others, deal.seat),
        )._with_round_if_dealt()

    def _turn_community_card(self, deal: DealCommunity) -> Self:
        hand = self._on_to(Street.SEVENTH, due=())
        hand = replace(hand, community=(deal.card,), seen_cards=hand.seen_cards + seen([deal.card]))
        return hand._with_round_if_dealt()

    def _show(self, show: Show) -> Self:
        player, cards = self.player(show.seat), legality.cards_as_shown(self, show)
        return replace(
            self,
            players=with_player(self.players, player._replace(cards=cards, shown=True)),
            seen_cards=self.seen_cards + tuple(card for card in seen(cards) if card not in player.cards),
        )

    def _muck(self, muck: Muck) -> Self:
        player = self.player(muck.seat)
        tabled = player.shown and None not in player.cards and self.street == Street.SEVENTH and not self.due
        # The last live hand has won, and a whole hand that is face up speaks for itself.
        if len(self.live) == 1 or tabled:
            return self
        due = tuple(seat for seat in self.due if seat != muck.seat) if len(self.live) > 2 else ()
        return replace(self, mucked=(*self.mucked, muck.seat), due=due)._with_round_if_dealt()

    def _on_to(self, street: Street, due: tuple[int, ...]) -> Self:
        players = tuple(player.gathered() for player in self.players)
        return replace(self, players=players, street=street, round=None, due=due)

    def _with_round_if_dealt(self) -> Self:
        """The betting begins as soon as no more of the street's cards are due."""
        if self.round or self.due:
            return self
        return replace(self, round=betting_round.start_round(self, find_lead(self)))


def begin(setup: Setup) -> Hand:
    """The hand with its antes in and no card dealt."""
    if not MIN_PLAYERS <= len(setup.stacks) <= MAX_PLAYERS:
        raise MalformedError("Expected 2 to 8 players, but found {count}.", count=len(setup.stacks))
    up = setup.game.upcard_places
    players = [
        Player(seat=seat, stack=(BOTTOMLESS if start is None else start) - ante, put_in=ante, upcard_places=up)
        for seat, (start, ante) in enumerate(zip(setup.stacks, posted_antes(setup), strict=True), 1)
    ]
    return Hand(setup, tuple(players), due=tuple(range(1, len(players) + 1)))


def new_hand(game: Game, stakes: Stakes, stacks: Sequence[int | None], house: HouseRules = CLASSIC) -> Hand:
    return begin(Setup(game, stakes, house, tuple(stacks), (stakes.ante,) * len(stacks)))

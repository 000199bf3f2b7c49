"""Who wins each pot, and how it is split."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tutor.stud.cards import LOW_ACE, Card, Suit, ace_high, ace_low, seen
from tutor.stud.games import Side
from tutor.stud.hand_values import Value, fives_that_play
from tutor.stud.house import OddChip
from tutor.stud.pots import Pot
from tutor.stud.rake import after_rake
from tutor.stud.rules import Rule, Unsettled
from tutor.stud.table import Table


class Share(NamedTuple):
    """A pot, or half of one, and how it goes to the hands that tie for it."""

    amount: int
    seats: tuple[int, ...]  # those who get an odd chip come first
    side: Side | None = None  # None when nobody else is in the pot
    value: Value | None = None
    unsettled: frozenset[Unsettled] = frozenset()

    @property
    def odd_chips(self) -> int:
        return self.amount % len(self.seats)

    @property
    def chips(self) -> dict[int, int]:
        each, odd_chips = divmod(self.amount, len(self.seats))
        return {seat: each + (place < odd_chips) for place, seat in enumerate(self.seats)}


class PotAward(NamedTuple):
    pot: Pot
    shares: tuple[Share, ...]
    rules: tuple[Rule, ...]

    def won_by(self, seat: int) -> int:
        return sum(share.chips.get(seat, 0) for share in self.shares)


def award_pots(table: Table, pots: Sequence[Pot]) -> tuple[PotAward, ...] | None:
    """As if everyone in these pots shows, and after the rake has come out of them. None if an unseen card matters."""
    if any(None in table.cards_of(seat) for pot in pots if len(pot.seats) > 1 for seat in pot.seats):
        return None
    return tuple(award_pot(table, pot) for pot in after_rake(table, pots))


def award_pot(table: Table, pot: Pot) -> PotAward:
    if len(pot.seats) == 1:
        return PotAward(pot, (Share(pot.amount, pot.seats),), ())
    game = table.setup.game
    rules = [half.rule for half in game.halves]
    best = {side: _best(table, pot.seats, side) for side in game.sides}
    winners = {side: seats for side, (seats, _) in best.items() if seats}
    if len(winners) == 2:
        rules.append(Rule.SPLIT_HIGH_LOW)
    if len(set(winners.values())) == 2:
        amounts = {Side.HIGH: pot.amount - pot.amount // 2, Side.LOW: pot.amount // 2}
    else:
        amounts = {next(iter(winners)): pot.amount}
    shares = tuple(_share(table, amount, side, *best[side]) for side, amount in amounts.items())
    if any(share.odd_chips for share in shares):
        rules.append(Rule.SPLIT_ODD_CHIP)
    return PotAward(pot, shares, tuple(rules))


def hand_value(table: Table, seat: int, side: Side) -> Value | None:
    return table.setup.game.half(side).value(seen(table.cards_of(seat)))


def best_hands(table: Table, seats: Sequence[int], side: Side) -> tuple[int, ...]:
    return _best(table, seats, side)[0]


def odd_chip_cards(table: Table, seat: int, side: Side) -> list[Card]:
    """The cards by which a tied hand claims an odd chip, in the order in which they are compared."""
    if table.setup.house.odd_chip is OddChip.BEST_FIVE:
        return _best_suited_five(table, seat, side, _card_order(table, seat, side))
    return sorted(seen(table.player(seat).cards), key=_card_order(table, seat, side), reverse=side is Side.HIGH)


def final_stacks(table: Table, awards: Sequence[PotAward]) -> tuple[int | None, ...]:
    stacks = [player.stack for player in table.players]
    for award in awards:
        for share in award.shares:
            for seat, chips in share.chips.items():
                stacks[seat - 1] += chips
    return tuple(start and stack for start, stack in zip(table.setup.stacks, stacks, strict=True))


def _best(table: Table, seats: Sequence[int], side: Side) -> tuple[tuple[int, ...], Value | None]:
    values = {seat: value for seat in seats if (value := hand_value(table, seat, side))}
    best = (max if side is Side.HIGH else min)(values.values(), default=None)
    return tuple(seat for seat, value in values.items() if value == best), best


def _card_order(table: Table, seat: int, side: Side) -> Callable[[Card], tuple[int, Suit]]:
    value = hand_value(table, seat, side)
    five_high_straight = table.setup.house.odd_chip is OddChip.BEST_FIVE and value and LOW_ACE in value.ranks
    return ace_low if side is Side.LOW or five_high_straight else ace_high


def _best_suited_five(table: Table, seat: int, side: Side, order: Callable[[Card], tuple[int, Suit]]) -> list[Card]:
    fives = fives_that_play(seen(table.cards_of(seat)), table.setup.game.half(side).value)
    return max((sorted(five, key=order, reverse=True) for five in fives), key=lambda five: list(map(order, five)))


def _share(table: Table, amount: int, side: Side, seats: tuple[int, ...], value: Value | None) -> Share:
    share = Share(amount, seats, side, value)
    if not share.odd_chips:
        return share
    best_five = table.setup.house.odd_chip is OddChip.BEST_FIVE
    order = _card_order(table, seats[0], side)
    claims = {seat: [order(card) for card in odd_chip_cards(table, seat, side)] for seat in seats}
    share = share._replace(seats=tuple(sorted(seats, key=claims.__getitem__, reverse=best_five or side is Side.HIGH)))
    if best_five:
        if_high = sorted(seats, key=lambda seat: _best_suited_five(table, seat, side, ace_high), reverse=True)
        if share._replace(seats=tuple(if_high)).chips != share.chips:
            return share._replace(unsettled=frozenset({Unsettled.ACE_BY_SUIT}))
    return share

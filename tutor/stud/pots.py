"""The main pot and the side pots."""

from typing import NamedTuple

from tutor.stud.antes import posted_antes
from tutor.stud.table import AnteRule, Table


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]


class Layer(NamedTuple):
    """A pot, by where its chips came from."""

    chips: tuple[int, ...]  # from each seat at the table
    seats: tuple[int, ...]  # those who can win it


def build_pots(table: Table) -> tuple[Pot, ...]:
    """The pots as the betting formed them, main pot first. Mucking does not merge them."""
    return tuple(Pot(sum(layer.chips), layer.seats) for layer in pot_layers(table))


def pot_layers(table: Table) -> list[Layer]:
    """Everyone's chips, cut at each amount beyond which some player cannot win."""
    antes = posted_antes(table.setup)
    apart = antes if table.setup.ante_rule is AnteRule.MAIN_POT else (0,) * len(antes)
    staked = [player.put_in - ante for player, ante in zip(table.players, apart, strict=True)]
    limits = _limits(table, antes, staked)

    layers: list[Layer] = []
    below = [0] * len(staked)
    for limit in sorted(set(limits.values())):
        # The last pot also takes whatever folded players put in above it.
        ceiling = limit if limit < max(limits.values()) else max(staked)
        reached = [ante + min(stake, ceiling) for ante, stake in zip(apart, staked, strict=True)]
        chips = tuple(now - before for now, before in zip(reached, below, strict=True))
        if any(chips):
            layers.append(Layer(chips, seats=tuple(seat for seat in limits if limits[seat] >= limit)))
        below = reached
    return layers


def contested_pots(table: Table) -> tuple[Pot, ...]:
    """The pots without the hands that were mucked. The last hand in a pot has won it already."""
    pots = []
    for pot in build_pots(table):
        seats = tuple(seat for seat in pot.seats if seat not in table.mucked)
        pots.append(Pot(pot.amount, seats or (max(pot.seats, key=table.mucked.index),)))
    return tuple(pots)


def uncalled_bet(table: Table) -> dict[int, int]:
    """By seat: what went back as this street's betting closed. At most one seat has any."""
    return dict([table.round.returned]) if table.round and table.round.returned else {}


def _limits(table: Table, antes: tuple[int, ...], staked: list[int]) -> dict[int, int]:
    """By seat, for those who have not folded: the most that they can win of each opponent's stake."""
    most_bet = max(player.put_in - ante for player, ante in zip(table.players, antes, strict=True))
    limits = {}
    for player in table.unfolded:
        if player.all_in:
            limits[player.seat] = staked[player.seat - 1]
        elif table.setup.ante_rule is AnteRule.TRIMMED:
            limits[player.seat] = antes[player.seat - 1] + most_bet
        else:
            limits[player.seat] = max(staked)
    return limits

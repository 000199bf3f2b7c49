"""The main pot and the side pots."""

from typing import NamedTuple

from tutor.stud.table import Table


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]


def build_pots(table: Table) -> tuple[Pot, ...]:
    """The pots as the betting formed them, main pot first. Mucking does not merge them."""
    players = table.unfolded
    # Antes may differ, so only an all-in sets a limit on what a player can win.
    limits = {player.put_in for player in players if player.all_in}
    if not limits:
        total = sum(player.put_in for player in table.players)
        return (Pot(total, tuple(player.seat for player in players)),) if total else ()
    everything = max(player.put_in for player in table.players)
    pots: list[Pot] = []
    floor = 0
    for ceiling in sorted(limits | {everything}):
        amount = sum(max(0, min(player.put_in, ceiling) - floor) for player in table.players)
        seats = tuple(player.seat for player in players if not player.all_in or player.put_in >= ceiling)
        if seats and amount:
            pots.append(Pot(amount, seats))
        elif amount:
            pots[-1] = Pot(pots[-1].amount + amount, pots[-1].seats)
        floor = ceiling
    return tuple(pots)


def contested_pots(table: Table) -> tuple[Pot, ...]:
    """The pots without the hands that were mucked. The last hand in a pot has won it already."""
    if not table.mucked:
        return build_pots(table)
    pots = []
    for pot in build_pots(table):
        seats = tuple(seat for seat in pot.seats if seat not in table.mucked)
        pots.append(Pot(pot.amount, seats or (max(pot.seats, key=table.mucked.index),)))
    return tuple(pots)

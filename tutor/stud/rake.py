"""What the house takes from the pots."""

from collections.abc import Iterable, Sequence

from tutor.stud.cards_due import street_due
from tutor.stud.games import Street
from tutor.stud.pots import Pot, build_pots
from tutor.stud.stakes import Rake
from tutor.stud.table import Table


def rake_in_force(table: Table) -> Rake | None:
    """The limit's rake, once the hand has gone far enough to pay it. A street that is next to be dealt is reached."""
    rake = table.setup.stakes.rake
    if rake is None:
        return None
    due = street_due(table)
    return rake if due != Street.THIRD and (due or table.street) >= rake.from_street else None


def rake_from_each(rake: Rake, amounts: Iterable[int]) -> tuple[int, ...]:
    """Each pot gives what it adds to the rake on the running total, and the next makes up what it cannot.

    What the last pot is too small to give is not taken: the pots before it have paid for their own chips.
    """
    taken: list[int] = []
    total = 0
    for amount in amounts:
        total += amount
        taken.append(min(amount, rake.on(total) - sum(taken)))
    return tuple(taken)


def rake_by_pot(table: Table, pots: Sequence[Pot]) -> tuple[int, ...]:
    """What each of these pots gives, the main one first. The betting round must be over."""
    rake = rake_in_force(table)
    return rake_from_each(rake, [pot.amount for pot in pots]) if rake else (0,) * len(pots)


def falls_short(table: Table, pots: Sequence[Pot]) -> bool:
    """Whether the last pot is too small to give its rake. No rule says who makes that up."""
    rake = rake_in_force(table)
    return rake is not None and sum(rake_by_pot(table, pots)) < rake.on(sum(pot.amount for pot in pots))


def after_rake(table: Table, pots: Sequence[Pot]) -> tuple[Pot, ...]:
    return tuple(Pot(pot.amount - taken, pot.seats) for pot, taken in zip(pots, rake_by_pot(table, pots), strict=True))


def rake_set_aside(table: Table) -> int:
    """What the dealer took after the earlier streets, and so before this street's bets are pulled in."""
    if table.street == Street.THIRD or table.setup.stakes.rake is None:
        return 0
    players = tuple(player.pay(-player.bet) for player in table.players)
    gathered = build_pots(Table(table.setup, players))
    return sum(rake_from_each(table.setup.stakes.rake, [pot.amount for pot in gathered]))

"""Who shows first, and who next."""

from tutor.stud.games import Street
from tutor.stud.house import ShowsFirst
from tutor.stud.lead import find_lead
from tutor.stud.pots import build_pots
from tutor.stud.table import BettingRound, Lead, Table, clockwise


def showdown_lead(table: Table, round: BettingRound) -> Lead:
    """The best board, judged again if it folded with no bet to face."""
    return find_lead(table) if table.player(round.lead.seat).folded else round.lead


def starting_seat(table: Table, round: BettingRound) -> int:
    if round.aggressor is None:
        return showdown_lead(table, round).seat
    if table.setup.house.shows_first is ShowsFirst.CALLER:
        return clockwise(table.unfolded, round.aggressor + 1)[0].seat
    return round.aggressor


def showing_order(table: Table, start: int) -> tuple[int, ...]:
    """Everyone who reached the showdown: the last side pot first, each group clockwise from `start`."""
    pots = [pot for pot in build_pots(table) if len(pot.seats) > 1]
    seats = [player.seat for player in clockwise(table.unfolded, start)]
    return tuple(sorted(seats, key=lambda seat: -sum(seat in pot.seats for pot in pots)))


def betting_is_finished(table: Table) -> bool:
    """Whether no street, this one or a later one, can have another bet."""
    return table.turn is None and (
        sum(player.can_bet for player in table.live) < 2 or (table.round is not None and table.street == Street.SEVENTH)
    )


def all_face_up(table: Table) -> bool:
    return (
        table.setup.house.all_in_face_up
        and betting_is_finished(table)
        and any(player.all_in for player in table.players)
    )

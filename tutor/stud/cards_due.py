"""Which cards are due, and to whom."""

from itertools import pairwise

from tutor.stud.games import Street
from tutor.stud.stub import Method, count_stub
from tutor.stud.table import Table

_NEXT_STREET = dict(pairwise(Street))


def street_due(table: Table) -> Street | None:
    """The street to deal now, or None if the dealer has something else to do."""
    if table.due:
        return table.street
    if table.turn or len(table.live) < 2:
        return None
    return _NEXT_STREET.get(table.street)


def seats_due(table: Table) -> tuple[int, ...]:
    """Who is to get the cards of the street that is due."""
    return table.due or tuple(player.seat for player in table.live)


def is_between_sixth_and_seventh(table: Table) -> bool:
    return table.street == Street.SIXTH and street_due(table) == Street.SEVENTH


def community_card_due(table: Table) -> bool:
    return is_between_sixth_and_seventh(table) and count_stub(table).method is Method.COMMUNITY


def goes_face_up(table: Table) -> bool:
    """Whether the card that is due is dealt face up."""
    next_place = len(table.player(seats_due(table)[0]).cards)
    return next_place in table.setup.game.upcard_places or community_card_due(table)


def burn_is_due(table: Table) -> bool:
    """Once before each street but the first."""
    return street_due(table) is not None and not table.due

"""Refuses an action that the rules do not allow, and says what was expected."""

from collections.abc import Sequence

from tutor.stud import options as may
from tutor.stud.actions import BringIn, Call, Deal, DealCommunity, Fold, Move, Muck, Raise, Show
from tutor.stud.cards import Card, seen, write_cards
from tutor.stud.cards_due import community_card_due, is_between_sixth_and_seventh, seats_due, street_due
from tutor.stud.errors import IllegalError, NamedSeat
from tutor.stud.games import Street
from tutor.stud.showdown import all_face_up, betting_is_finished
from tutor.stud.table import BettingRound, Player, Table


def check_seat(table: Table, seat: int) -> None:
    if not 1 <= seat <= len(table.players):
        raise IllegalError(
            "There is no {player}. Expected {first} to {last}.",
            player=NamedSeat(seat),
            first=NamedSeat(1),
            last=NamedSeat(len(table.players)),
        )


def check_move(table: Table, move: Move) -> BettingRound:
    """Returns the round that the move belongs to."""
    check_seat(table, move.seat)
    round = table.round
    if round is None or round.turn != move.seat:
        raise _out_of_place(table)
    if isinstance(move, Raise):
        _check_raise(table, round, table.player(move.seat), move.to)
    elif not may.awaits_bring_in(table, round):
        if isinstance(move, BringIn):
            raise IllegalError(
                "No bring-in is due. Expected {player} to check, call, bet or fold.", player=NamedSeat(move.seat)
            )
    elif isinstance(move, Call):
        raise IllegalError(
            "There is nothing to call yet. Expected {player} to bring it in.", player=NamedSeat(move.seat)
        )
    elif isinstance(move, Fold) and move.seat == round.lead.seat:
        raise IllegalError("{player} may not fold. Expected the bring-in or a full bet.", player=NamedSeat(move.seat))
    return round


def check_deal(table: Table, deal: Deal, *, recorded: bool) -> Street:
    """Returns the street that the cards belong to."""
    check_seat(table, deal.seat)
    street = street_due(table)
    if street is None:
        raise _out_of_place(table)
    due = seats_due(table)
    if deal.seat not in (due if recorded else due[:1]):
        raise IllegalError(
            "{player} is not due a card. Expected a deal to {due}.", player=NamedSeat(deal.seat), due=NamedSeat(due[0])
        )
    if not recorded and community_card_due(table):
        raise IllegalError("The stub is too short. Expected one community card.")
    count = street - len(table.player(deal.seat).cards)
    if len(deal.cards) != count and not (recorded and 0 < len(deal.cards) < count):
        raise IllegalError(
            "Wrong number of cards for street {street}: expected {count}, but found {found}.",
            street=int(street),
            count=count,
            found=len(deal.cards),
        )
    _check_unused(table, deal.cards)
    return street


def check_community(table: Table, deal: DealCommunity, *, recorded: bool) -> None:
    if not (is_between_sixth_and_seventh(table) if recorded else community_card_due(table)):
        raise IllegalError("No community card is due. {expected}", expected=_out_of_place(table))
    _check_unused(table, [deal.card])


def check_showdown(table: Table, action: Show | Muck, *, recorded: bool) -> None:
    check_seat(table, action.seat)
    player = table.player(action.seat)
    if not betting_is_finished(table) or not player.cards:
        raise _out_of_place(table)
    if player not in table.live:
        raise IllegalError(
            "{player} is out of the hand. Expected a player who still has cards.", player=NamedSeat(action.seat)
        )
    if isinstance(action, Muck) and not recorded and all_face_up(table):
        raise IllegalError(
            "Nobody may muck once a player is all-in. Expected {player} to show.", player=NamedSeat(action.seat)
        )


def cards_as_shown(table: Table, show: Show) -> tuple[Card | None, ...]:
    """The player's cards with the unseen ones filled in.

    A hand may be shown in any order, and with the community card or without it.
    """
    held = table.player(show.seat).cards
    cards = list(show.cards)
    if table.community and len(cards) > len(held) and table.community[0] in cards:
        cards.remove(table.community[0])
    if not cards or show.cards == held:
        return held
    new = [card for card in cards if card is None or card not in held]
    repeated = len(set(seen(cards))) < len(seen(cards))
    if len(cards) != len(held) or len(seen(new)) > held.count(None) or repeated:
        raise IllegalError(
            "Those are not {player}'s cards. Expected {cards}.", player=NamedSeat(show.seat), cards=write_cards(held)
        )
    _check_unused(table, new)
    pairs = list(zip(held, cards, strict=True))
    if all(shown in (None, dealt) if dealt else shown in new for dealt, shown in pairs):
        return tuple(dealt or shown for dealt, shown in pairs)
    filling = iter(seen(new))
    return tuple(card or next(filling, None) for card in held)


def _check_raise(table: Table, round: BettingRound, player: Player, to: int) -> None:
    totals = may.raise_totals(table, round, player)
    if to in totals:
        return
    written = table.setup.stakes.written
    if table.setup.stakes.spread and len(totals) > 1:
        raise IllegalError(
            "{player} cannot bet or raise to {amount}. Expected {least} to {most}.",
            player=NamedSeat(player.seat),
            amount=written(to),
            least=written(totals[0]),
            most=written(totals[-1]),
        )
    if totals:
        raise IllegalError(
            "{player} cannot bet or raise to {amount}. Expected {totals}.",
            player=NamedSeat(player.seat),
            amount=written(to),
            totals=" / ".join(map(written, totals)),
        )
    if round.capped:
        raise IllegalError("The betting is capped. Expected {player} to call or fold.", player=NamedSeat(player.seat))
    if not may.is_reopened(table, round, player):
        raise IllegalError(
            "The betting is not reopened. Expected {player} to call or fold.", player=NamedSeat(player.seat)
        )
    if may.awaits_bring_in(table, round):
        raise IllegalError("{player} has too few chips to bet. Expected the bring-in.", player=NamedSeat(player.seat))
    raise IllegalError(
        "There are no chips left to raise with or against. Expected {player} to call or fold.",
        player=NamedSeat(player.seat),
    )


def _check_unused(table: Table, cards: Sequence[Card | None]) -> None:
    for card in cards:
        if card and (card in table.seen_cards or cards.count(card) > 1):
            raise IllegalError("{card} appears twice. Expected a card that has not been dealt.", card=card)


def _out_of_place(table: Table) -> IllegalError:
    if table.turn:
        return IllegalError("Out of turn. Expected {player} to act.", player=NamedSeat(table.turn))
    if street := street_due(table):
        return IllegalError(
            "Expected a deal to {player} for street {street}.",
            player=NamedSeat(seats_due(table)[0]),
            street=int(street),
        )
    if len(table.live) > 1 and not all(player.shown for player in table.live):
        return IllegalError("The betting is over. Expected a player to show or muck.")
    return IllegalError("The hand is over. Expected no more actions.")

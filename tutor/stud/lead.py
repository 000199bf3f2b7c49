"""Whose cards put them first: the bring-in on third street, the best board after it."""

from collections.abc import Callable

from tutor.stud.cards import LOW_ACE, Card, Suit, ace_high, ace_low, seen
from tutor.stud.games import Game, Street
from tutor.stud.hand_values import Value, high_value, low_value
from tutor.stud.house import BoardTie
from tutor.stud.rules import Rule, Unsettled
from tutor.stud.table import Lead, Setup, Table


def find_lead(table: Table) -> Lead:
    """Unseen cards are left out. With no upcard known, the first seat stands in."""
    boards = judged_boards(table)
    if not boards:
        return Lead(table.live[0].seat, (lead_rule(table),))
    return _low_card(table, boards) if table.street == Street.THIRD else _best_board(table, boards)


def lead_rule(table: Table) -> Rule:
    razz = table.setup.game is Game.RAZZ
    if table.street == Street.THIRD:
        return Rule.BRING_IN_RAZZ if razz else Rule.BRING_IN_LOWEST
    return Rule.FIRST_RAZZ if razz else Rule.FIRST_HIGH_BOARD


def judged_boards(table: Table) -> dict[int, tuple[Card, ...]]:
    """The known cards that count towards the lead, by seat."""
    shared = seen(table.community) if table.community and table.setup.house.community_card_leads else ()
    return {player.seat: board + shared for player in table.live if (board := seen(player.board))}


def board_value(game: Game, board: tuple[Card, ...]) -> Value:
    return low_value(board) if game is Game.RAZZ else high_value(board)


def ties_go_by_suit(setup: Setup) -> bool:
    tie = setup.house.board_tie
    return tie is BoardTie.SUIT or (tie is BoardTie.SUIT_IN_STUD_HIGH and setup.game is Game.STUD)


def _low_card(table: Table, boards: dict[int, tuple[Card, ...]]) -> Lead:
    upcards = {seat: board[0] for seat, board in boards.items()}
    if table.setup.game is Game.RAZZ:
        seat = max(upcards, key=lambda seat: ace_low(upcards[seat]))
    else:
        seat = min(upcards, key=lambda seat: ace_high(upcards[seat]))
    rank = upcards[seat].rank
    tied = tuple(other for other, card in upcards.items() if card.rank == rank)
    if len(tied) == 1:
        return Lead(seat, (lead_rule(table),))
    return Lead(seat, (lead_rule(table), Rule.BRING_IN_SUIT), tied)


def _best_board(table: Table, boards: dict[int, tuple[Card, ...]]) -> Lead:
    razz = table.setup.game is Game.RAZZ
    values = {seat: board_value(table.setup.game, board) for seat, board in boards.items()}
    best = min(values.values()) if razz else max(values.values())
    tied = tuple(seat for seat, value in values.items() if value == best)

    rules = [lead_rule(table)]
    if table.community:
        rules.append(Rule.STUB_FIRST)
    elif table.street == Street.SEVENTH:
        rules.append(Rule.FIRST_SEVENTH)
    if not razz and len(boards[tied[0]]) < 5:
        rules.append(Rule.FIRST_NO_DRAWS)
    if len(tied) == 1:
        return Lead(tied[0], tuple(rules))

    rules.append(Rule.FIRST_TIE)
    if not ties_go_by_suit(table.setup):
        return Lead(tied[0], tuple(rules), tied)

    def by_suit(order: Callable[[Card], tuple[int, Suit]]) -> int:
        return max(tied, key=lambda seat: sorted(map(order, boards[seat]), reverse=True))

    seat = by_suit(ace_low if razz or best.ranks[-1] == LOW_ACE else ace_high)
    unsettled = {Unsettled.ACE_BY_SUIT} if seat != by_suit(ace_high) else set()
    return Lead(seat, tuple(rules), tied, frozenset(unsettled))

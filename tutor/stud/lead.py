"""Whose cards put them first: the bring-in on third street, the best board after it."""

from collections.abc import Callable

from tutor.stud.cards import LOW_ACE, Card, Suit, ace_high, ace_low, seen
from tutor.stud.games import Side, Street
from tutor.stud.house import BoardTie
from tutor.stud.rules import Rule, Unsettled
from tutor.stud.table import Lead, Setup, Table


def find_lead(table: Table) -> Lead:
    """Unseen cards are left out. With no upcard known, the first seat stands in."""
    boards = judged_boards(table)
    if not boards:
        return Lead(table.live[0].seat, (lead_rule(table),))
    return _opening_card(table, boards) if table.street == Street.THIRD else _best_board(table, boards)


def lead_rule(table: Table) -> Rule:
    game = table.setup.game
    return game.opener.rule if table.street == Street.THIRD else game.leader.rule


def judged_boards(table: Table) -> dict[int, tuple[Card, ...]]:
    """The known cards that count towards the lead, by seat."""
    shared = seen(table.community) if table.community and table.setup.house.community_card_leads else ()
    return {player.seat: board + shared for player in table.live if (board := seen(player.board))}


def ties_go_by_suit(setup: Setup) -> bool:
    tie = setup.house.board_tie
    return tie is BoardTie.SUIT or (tie is BoardTie.SUIT_IN_STUD_HIGH and setup.game.sides == (Side.HIGH,))


def _opening_card(table: Table, boards: dict[int, tuple[Card, ...]]) -> Lead:
    upcards = {seat: board[0] for seat, board in boards.items()}
    opener = table.setup.game.opener
    seat = opener.side.best(upcards, lambda seat: opener.order(upcards[seat]))
    rank = upcards[seat].rank
    tied = tuple(other for other, card in upcards.items() if card.rank == rank)
    if len(tied) == 1:
        return Lead(seat, (opener.rule,))
    return Lead(seat, (opener.rule, Rule.BRING_IN_SUIT), tied)


def _best_board(table: Table, boards: dict[int, tuple[Card, ...]]) -> Lead:
    game = table.setup.game
    leader = game.leader
    values = {seat: leader.value(board) for seat, board in boards.items()}
    best = values[leader.side.best(values, values.__getitem__)]
    tied = tuple(seat for seat, value in values.items() if value == best)

    rules = [leader.rule]
    if table.community:
        rules.append(Rule.STUB_FIRST)
    elif not game.ends_face_up(table.street):
        rules.append(Rule.FIRST_SEVENTH)
    if leader.side is Side.HIGH and len(boards[tied[0]]) < 5:
        rules.append(Rule.FIRST_NO_DRAWS)
    if len(tied) == 1:
        return Lead(tied[0], tuple(rules))

    rules.append(Rule.FIRST_TIE)
    if not ties_go_by_suit(table.setup):
        return Lead(tied[0], tuple(rules), tied)

    def by_suit(order: Callable[[Card], tuple[int, Suit]]) -> int:
        return max(tied, key=lambda seat: sorted(map(order, boards[seat]), reverse=True))

    seat = by_suit(ace_low if best.ranks[-1] == LOW_ACE else leader.order)
    unsettled = {Unsettled.ACE_BY_SUIT} if seat != by_suit(ace_high) else set()
    return Lead(seat, tuple(rules), tied, frozenset(unsettled))

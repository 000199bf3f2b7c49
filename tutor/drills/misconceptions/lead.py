"""Wrong ideas of who brings in and who acts first."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext_lazy as _

from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Situation
from tutor.stud.announcements import is_draw
from tutor.stud.cards import Card, Suit, ace_low
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.hand_values import Category, high_value, matched
from tutor.stud.lead import find_lead, judged_boards, ties_go_by_suit
from tutor.stud.rules import Rule
from tutor.stud.table import clockwise

Board = tuple[Card, ...]
_ZOLE_SUITS = [Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES, Suit.CLUBS]


def starting_at(hand: Hand, seat: int) -> Answer:
    return {"player": next(player.seat for player in clockwise(hand.live, seat) if player.can_bet)}


def judging(hand: Hand, side: Side, worth: Callable[[Board], Any]) -> Answer:
    """Picks a board by another measure. Between equals the real leader stays, so only that idea is at fault."""
    boards, lead = judged_boards(hand), find_lead(hand).seat
    seats = sorted(boards, key=lambda seat: seat != lead)
    return starting_at(hand, side.best(seats, lambda seat: worth(boards[seat])))


def _judging_for_high(hand: Hand, worth: Callable[[Board], Any]) -> Answer | None:
    return judging(hand, Side.HIGH, worth) if hand.setup.game.leader.side is Side.HIGH else None


def _ace_low(situation: Situation) -> Answer | None:
    hand, opener = situation.hand, situation.hand.setup.game.opener
    if hand.street == Street.THIRD:
        return None if opener.order is ace_low else judging(hand, opener.side, lambda board: ace_low(board[0]))
    if hand.community:
        return None
    return _judging_for_high(hand, lambda board: matched(sorted((c.low_rank for c in board), reverse=True)))


def _zole_suits(situation: Situation) -> Answer:
    side, order, _rule = situation.hand.setup.game.opener
    return judging(situation.hand, side, lambda board: (order(board[0])[0], _ZOLE_SUITS.index(board[0].suit)))


def _suits_ignored(situation: Situation) -> Answer | None:
    tied = find_lead(situation.hand).tied
    return starting_at(situation.hand, tied[0]) if tied else None


def _runner_up(situation: Situation) -> Answer | None:
    hand = situation.hand
    if not hand.player(find_lead(hand).seat).all_in:
        return None
    with_chips = replace(hand, players=tuple(player.fold() if player.all_in else player for player in hand.players))
    return {"player": find_lead(with_chips).seat}


def _highest_card(situation: Situation) -> Answer | None:
    return _judging_for_high(situation.hand, lambda board: max(board).rank)


def _draws_count(situation: Situation) -> Answer | None:
    def worth(board: Board) -> tuple[float, tuple[int, ...]]:
        value = high_value(board)
        return Category.PAIR + 0.5 if is_draw(board) else value.category, value.ranks

    return _judging_for_high(situation.hand, worth)


def _other_tie_break(situation: Situation) -> Answer | None:
    hand = situation.hand
    tied, boards = find_lead(hand).tied, judged_boards(hand)
    if not tied:
        return None
    if ties_go_by_suit(hand.setup):
        return starting_at(hand, tied[0])
    order = hand.setup.game.leader.order
    return starting_at(hand, max(tied, key=lambda seat: sorted(map(order, boards[seat]), reverse=True)))


MISCONCEPTIONS = (
    Misconception(
        "ace-low",
        _("Counting the ace as low"),
        _(
            "You seem to have counted the ace as low. For the bring-in and for reading boards it is the highest card, except in Razz."
        ),
        ("bring-in", "first-to-act"),
        Rule.BRING_IN_LOWEST,
        _ace_low,
    ),
    Misconception(
        "wrong-suit-order",
        _("Ranking clubs highest"),
        _(
            "You seem to have put clubs on top, as zole and skat do. In poker clubs are lowest, then diamonds, hearts and spades."
        ),
        ("bring-in",),
        Rule.BRING_IN_SUIT,
        _zole_suits,
    ),
    Misconception(
        "suits-ignored",
        _("Breaking a bring-in tie by seat"),
        _(
            "You seem to have taken the first seat with that rank. For the bring-in, the suit breaks a tie and the seat never does."
        ),
        ("bring-in",),
        Rule.BRING_IN_SUIT,
        _suits_ignored,
    ),
    Misconception(
        "next-card-brings-in",
        _("Passing the bring-in to the next card in rank"),
        _(
            "You seem to have looked for the next card in rank. When the opener is all-in, the turn simply moves clockwise."
        ),
        ("bring-in",),
        Rule.BRING_IN_ALL_IN_ANTE,
        _runner_up,
    ),
    Misconception(
        "highest-card-leads",
        _("Starting with the highest single card"),
        _(
            "You seem to have gone by the highest single card. Read each board as a poker hand: even the smallest pair beats an ace."
        ),
        ("first-to-act",),
        Rule.FIRST_HIGH_BOARD,
        _highest_card,
    ),
    Misconception(
        "draws-count",
        _("Counting a draw as a hand"),
        _(
            "You seem to have given credit for a possible straight or flush. Until it has five cards it is only high cards."
        ),
        ("first-to-act",),
        Rule.FIRST_NO_DRAWS,
        _draws_count,
    ),
    Misconception(
        "wrong-tie-break",
        _("Breaking a tie between boards the other way"),
        _(
            "You seem to have broken the tie the other way. Some rooms go by suit and some by seat, so learn which yours does."
        ),
        ("first-to-act",),
        Rule.FIRST_TIE,
        _other_tie_break,
    ),
    Misconception(
        "second-best-board",
        _("Starting with the second-best board after an all-in"),
        _(
            "You seem to have looked for the second-best board. When the leader is all-in, the action moves clockwise from that seat."
        ),
        ("first-to-act",),
        Rule.FIRST_ALL_IN,
        _runner_up,
    ),
)

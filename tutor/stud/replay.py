"""Follows a record of real play, which is looser than a dealer's own procedure."""

from dataclasses import replace

from tutor.stud import options as may
from tutor.stud.actions import Action, Move, Raise
from tutor.stud.betting import start_round
from tutor.stud.errors import IllegalError
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.house import HouseRules
from tutor.stud.lead import find_lead, lead_rule
from tutor.stud.table import Lead, Round


def follow(hand: Hand, action: Action) -> Hand:
    try:
        return hand.apply(action, recorded=True)
    except IllegalError:
        round = hand.round
        if not (round and round.turn and isinstance(action, Move)):
            raise
    if action.seat != round.turn and not round.begun:
        round = _led_by_unseen_card(hand, round, action.seat)
    if isinstance(action, Raise) and action.seat == round.turn:
        round = _with_unseen_pair(hand, round, action)
        action = _as_full_raise(hand, round, action)
    return replace(hand, round=round).apply(action, recorded=True)


def under(hand: Hand, house: HouseRules) -> Hand | None:
    """The same moment as another house would judge it, or None if it could not have arisen there.

    Earlier streets stand as they were played: only the present one is followed again.
    """
    since: list[Action] = []
    start = hand
    while start.previous and start.last_action and start.round and start.street == hand.street:
        since.insert(0, start.last_action)
        start = start.previous
    replayed = replace(start, setup=hand.setup._replace(house=house))
    try:
        for action in since:
            replayed = follow(replayed, action)
    except IllegalError:
        if hand.turn:
            return None
        # The betting is over, so its order no longer matters; who leads may, at the showdown.
        replayed = replace(hand, setup=replayed.setup)
        return replace(replayed, round=hand.round and hand.round._replace(lead=find_lead(replayed)))
    return replayed


def _led_by_unseen_card(hand: Hand, round: Round, opener: int) -> Round:
    """A board with an unseen card may be the one that leads, even from a seat that is all-in."""
    for player in sorted(hand.live, key=lambda player: player.seat != opener):
        if None in player.board or None in hand.community:
            other = start_round(hand, Lead(player.seat, (lead_rule(hand),)))
            if other.turn == opener:
                return other
    return round


def _with_unseen_pair(hand: Hand, round: Round, move: Raise) -> Round:
    """A big bet on fourth street shows that a board with an unseen card is a pair."""
    if hand.street != Street.FOURTH or move.to <= round.level + hand.setup.stakes.small_bet:
        return round
    unseen = tuple(player.seat for player in hand.players if len(player.board) == 2 and None in player.board)
    return round._replace(open_pairs=round.open_pairs + unseen) if unseen else round


def _as_full_raise(hand: Hand, round: Round, move: Raise) -> Raise:
    """A raise written as only what the opponents can call is the full raise: the rest goes back."""
    player = hand.player(move.seat)
    if move.to != may.opponents_reach(hand, player):
        return move
    enough = [to for to in may.raise_totals(hand, round, player) if to >= move.to]
    return Raise(move.seat, enough[0]) if enough else move

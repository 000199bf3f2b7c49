"""Follows a record of real play, which is looser than a dealer's own procedure."""

from dataclasses import replace

from tutor.stud import options as may
from tutor.stud.actions import Action, Deal, Move, Raise, Show
from tutor.stud.betting_round import start_round
from tutor.stud.errors import IllegalError
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand, begin
from tutor.stud.house import HouseRules
from tutor.stud.lead import find_lead, lead_rule
from tutor.stud.rulings import ToShow
from tutor.stud.table import BettingRound, Lead


def follow(hand: Hand, action: Action) -> Hand:
    try:
        return _with_third_street_joined(hand.apply(action, recorded=True))
    except IllegalError as error:
        if not (hand.round and hand.round.turn and isinstance(action, Move)):
            raise
        move, refusal, rounds = action, error, [hand.round, *_led_otherwise(hand, hand.round)]
    for round in rounds:
        if round.turn == move.seat:
            try:
                return _loosely(hand, round, move)
            except IllegalError as error:
                refusal = error
    raise refusal


def shown_down(hand: Hand) -> Hand:
    """The hand after everyone who has yet to show has done so, in order, for as long as their cards are known."""
    while isinstance(ruling := hand.ruling, ToShow):
        player = hand.player(ruling.order[0])
        if None in player.cards:
            break
        hand = hand.apply(Show(player.seat, player.cards))
    return hand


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


def _with_third_street_joined(hand: Hand) -> Hand:
    """Third street becomes one deal for each player once it is out, so that a hand is the same however it was written."""
    if not (hand.street == Street.THIRD and hand.round and isinstance(hand.last_action, Deal)):
        return hand
    actions = hand.actions
    if len(actions) == len(hand.players) or not all(isinstance(action, Deal) for action in actions):
        return hand
    joined = begin(hand.setup)
    for player in hand.players:
        joined = joined.apply(Deal(player.seat, player.cards))
    return joined


def _loosely(hand: Hand, round: BettingRound, move: Move) -> Hand:
    if isinstance(move, Raise):
        round = _with_unseen_pair(hand, round, move)
        move = _as_full_raise(hand, round, move)
    return replace(hand, round=round).apply(move, recorded=True)


def _led_otherwise(hand: Hand, round: BettingRound) -> list[BettingRound]:
    """The other ways in which the street may begin, depending on what its unseen cards are."""
    if round.begun:
        return []
    unseen = [player.seat for player in hand.live if None in player.board or None in hand.community]
    # Any of those boards may lead, even from a seat that is all-in. A seat's own claim is tried first.
    leads = [Lead(seat, (lead_rule(hand),)) for seat in sorted(unseen, key=lambda seat: hand.player(seat).all_in)]
    if hand.setup.game.leader.side is Side.LOW and round.lead.seat in unseen and len(unseen) < len(hand.live):
        # An unseen card can spoil a low board, which leaves the lead to the best of those that are known.
        leads.append(find_lead(replace(hand, mucked=tuple(unseen))))
    return [start_round(hand, lead) for lead in leads]


def _with_unseen_pair(hand: Hand, round: BettingRound, move: Raise) -> BettingRound:
    """A big bet on fourth street shows that a board with an unseen card is a pair."""
    stakes = hand.setup.stakes
    if stakes.spread or hand.street != Street.FOURTH or move.to <= round.level + stakes.small_bet:
        return round
    unseen = tuple(
        player.seat for player in hand.players if len(player.cards) == Street.FOURTH and None in player.board
    )
    return round._replace(open_pairs=round.open_pairs + unseen) if unseen else round


def _as_full_raise(hand: Hand, round: BettingRound, move: Raise) -> Raise:
    """A raise written as only what the opponents can call is the full raise: the rest goes back."""
    player = hand.player(move.seat)
    if move.to != may.opponents_reach(hand, player):
        return move
    enough = [to for to in may.raise_totals(hand, round, player) if to >= move.to]
    return Raise(move.seat, enough[0]) if enough else move

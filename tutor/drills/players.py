"""Simulated players. Each goes by their own cards and the boards that show, as a person would."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.room import Room
from tutor.stud.cards import Card, seen
from tutor.stud.cards_due import street_due
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.hand_values import Category, high_value, low_value
from tutor.stud.pots import build_pots
from tutor.stud.table import Player

# How a hand is rated, from 0 for hopeless to 1 for unbeatable.
_MADE = {Category.TWO_PAIR: 0.68, Category.TRIPS: 0.85}
_DRAW, _BEATEN_IN_SIGHT = 0.52, 0.2
# By street, and then by how many cards it lacks of the best low that it could be by then.
_LOWS = {3: (0.8, 0.3), 4: (0.9, 0.55, 0.2), 5: (0.95, 0.6, 0.25), 6: (0.9, 0.48, 0.1), 7: (0.85, 0.35)}


class PlayStyle(NamedTuple):
    """What a table adds to each hand's rating, when it thinks of folding and of raising."""

    loose: float = 0.0
    wild: float = 0.0


def play_hand(rng: Random, room: Room, *, all_in: bool) -> Hand:
    """To the showdown. With `all_in`, a short stack gets all their chips in, which makes a side pot if three are seated."""
    while True:
        builder = HandBuilder(rng, room)
        short = builder.some_seats(1, 2 if len(builder.seats) > 4 else 1) if all_in else []
        stakes = builder.stakes
        builder.start_with(
            {seat: stakes.ante + rng.randint(stakes.small_bet + 1, 2 * stakes.big_bet) for seat in short}
        )
        deep = [seat for seat in builder.seats if seat not in short]
        hand = play_out(builder, PlayStyle(wild=0.1), staying=[*short, *rng.sample(deep, min(2, len(deep)))])
        pots = [pot for pot in build_pots(hand) if len(pot.seats) > 1]
        is_as_wanted = not all_in or (
            any(p.all_in for p in hand.players) and len(pots) >= min(2, len(hand.players) - 1)
        )
        if is_as_wanted and is_settled_throughout(hand):
            return hand


def play_out(builder: HandBuilder, style: PlayStyle, staying: Collection[int] = ()) -> Hand:
    """Until the betting is over. The seats in `staying` never fold."""
    while builder.hand.turn or street_due(builder.hand):
        if builder.hand.turn:
            _act(builder, style, may_fold=builder.turn not in staying)
        else:
            builder.deal()
    return builder.hand


def is_settled_throughout(hand: Hand) -> bool:
    return not any(after.ruling.unsettled for *_, after in hand.steps() if after.round)


def _act(builder: HandBuilder, style: PlayStyle, *, may_fold: bool) -> None:
    hand, round = builder.hand, builder.round
    player = hand.player(builder.turn)
    rating = _rating(hand, player) + builder.rng.uniform(-0.15, 0.15)
    owes = round.to_match - player.bet
    # Nobody gives up lightly with chips in on this street, with few left, or with only one opponent to beat.
    is_committed = player.bet > 0 or player.stack <= 2 * builder.stakes.big_bet or len(hand.live) == 2
    worth_a_call = 0.34 + 0.06 * round.wagers - 0.25 * is_committed
    is_unopened = hand.street == Street.THIRD and not round.to_match
    worth_a_wager = 0.95 if is_unopened else 0.5 + 0.1 * (hand.street == Street.THIRD) + 0.24 * builder.wagers
    if rating + style.wild > worth_a_wager and builder.raises():
        builder.wager(big=rating > 0.7)
    elif owes and may_fold and rating + style.loose < worth_a_call:
        builder.fold()
    else:
        builder.call()


def _rating(hand: Hand, player: Player) -> float:
    cards = seen(hand.cards_of(player.seat))
    boards = [seen(other.board) for other in hand.live if other is not player]
    high = _for_high(cards) - _BEATEN_IN_SIGHT * any(high_value(board) > high_value(cards) for board in boards)
    if Side.LOW not in hand.setup.game.sides:
        return high
    low = _for_low(cards)
    return max(high - 0.05, low - 0.1) if hand.setup.game.splits else low


def _for_high(cards: Sequence[Card]) -> float:
    value, later_streets = high_value(cards), len(cards) - Street.THIRD
    if value.category > Category.PAIR:
        return _MADE.get(value.category, 0.95)
    if value.category is Category.PAIR:
        made = 0.46 + value.ranks[0] / 50 - 0.04 * later_streets
    else:
        made = value.ranks[0] / 40 - 0.05 * later_streets
    return max(made, _DRAW) if _is_drawing(cards) else made


def _is_drawing(cards: Sequence[Card]) -> bool:
    needed = 3 if len(cards) < Street.FIFTH else 4
    suits, ranks = [card.suit for card in cards], {card.rank for card in cards}
    in_a_row = any(ranks.issuperset(range(low, low + needed)) for low in ranks)
    return len(cards) < Street.SEVENTH and (in_a_row or max(map(suits.count, suits)) >= needed)


def _for_low(cards: Sequence[Card]) -> float:
    small = {card.low_rank for card in cards if card.low_rank <= 8}
    ratings, lacking = _LOWS[len(cards)], max(0, min(5, len(cards)) - len(small))
    roughness = low_value(cards).ranks[0] / 100
    return ratings[min(lacking, len(ratings) - 1)] - roughness

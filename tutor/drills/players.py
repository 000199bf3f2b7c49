"""Simulated players, who play a hand to its showdown for a trainee to deal."""

from random import Random

from tutor.drills.deals.script import Script
from tutor.drills.room import Room
from tutor.stud.cards import Card, seen
from tutor.stud.dealing import street_due
from tutor.stud.games import Game, Street
from tutor.stud.hand import Hand
from tutor.stud.pots import build_pots
from tutor.stud.ranking import high_value


def play_hand(rng: Random, room: Room, *, all_in: bool) -> Hand:
    """With `all_in`, a short stack gets all their chips in, which makes a side pot if three are seated."""
    while True:
        script = Script(rng, room)
        short = script.some_seats(1, 2 if len(script.seats) > 4 else 1) if all_in else []
        stakes = script.stakes
        script.start_with({seat: stakes.ante + rng.randint(stakes.small_bet + 1, 2 * stakes.big_bet) for seat in short})
        settled = True
        while script.hand.turn or street_due(script.hand):
            _act(script, short) if script.hand.turn else script.deal()
            settled = settled and not script.hand.ruling.unsettled
        hand = script.hand
        pots = [pot for pot in build_pots(hand) if len(pot.seats) > 1]
        as_wished = not all_in or (any(p.all_in for p in hand.players) and len(pots) >= min(2, len(hand.players) - 1))
        if settled and as_wished:
            return hand


def _act(script: Script, short: list[int]) -> None:
    hand, player = script.hand, script.hand.player(script.turn)
    promise = {other.seat: _promise(hand.setup.game, seen(other.cards)) for other in hand.live}
    # The share of the table that this hand is ahead of, blurred as a player's judgement is.
    standing = sum(value < promise[player.seat] for value in promise.values()) / (len(promise) - 1)
    standing += script.rng.uniform(-0.25, 0.25)
    owes = script.round.to_match > player.bet
    deep = sum(other.seat not in short for other in hand.live)
    if standing > 0.6 + 0.3 * script.round.wagers and script.raises():
        script.wager(big=script.chance(0.5))
    elif owes and deep > 2 and player.seat not in short and standing < (0.45 if hand.street == Street.THIRD else 0.3):
        script.fold()
    else:
        script.call()


def _promise(game: Game, cards: tuple[Card, ...]) -> float:
    high = high_value(cards)
    small = sorted({card.low_rank for card in cards if card.low_rank <= 8})[:5]
    for_high, for_low = high.category + high.ranks[0] / 15, len(small) - sum(small) / 40
    if game is Game.STUD_8:
        return max(for_high, for_low - 2)
    return for_low if game is Game.RAZZ else for_high

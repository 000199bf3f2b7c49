"""Plays out the hands of a shift: who sits with what, and which of several deals suits the trainee best."""

from collections.abc import Sequence
from random import Random

from tutor.box.play import hand_at_each_moment
from tutor.box.weak_spots import WeakSpots
from tutor.drills.card_swaps import swap_cards, with_holes_filled
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.players import PlayStyle, is_settled_throughout, play_out
from tutor.stud.errors import IllegalError
from tutor.stud.games import Game
from tutor.stud.hand import Hand, begin, new_hand
from tutor.stud.house import HouseRules
from tutor.stud.rules import Rule
from tutor.stud.rulings import Done, ToShow
from tutor.stud.stakes import Stakes

_CANDIDATES = 5
_FULL_TABLE = 7
_QUIET, _LOOSE, _WILD, _FAMILY = PlayStyle(0.09), PlayStyle(0.2, 0.05), PlayStyle(0.3, 0.7), PlayStyle(1, -0.2)


class UnseenCardsError(Exception):
    """A record does not name an upcard, so nobody could deal it."""


def first_stacks(rng: Random, stakes: Stakes, players: int) -> list[int]:
    """One player is short, as one always is."""
    short = rng.randrange(players)
    return [_short_stack(rng, stakes) if seat == short else _buy_in(rng, stakes) for seat in range(players)]


def stacks_after(rng: Random, hand: Hand, weak_spots: WeakSpots) -> list[int]:
    """Whoever is broke buys in again, and for little if the trainee needs to meet all-ins."""
    ruling, stakes = hand.ruling, hand.setup.stakes
    if not isinstance(ruling, ToShow | Done) or ruling.stacks is None:
        raise ValueError("the hand is not over")
    short_share = 0.9 if weak_spots.include("all-in", "pot", "ante.short") else 0.5
    return [stack or (_short_stack if rng.random() < short_share else _buy_in)(rng, stakes) for stack in ruling.stacks]


def deal_hand(
    rng: Random,
    game: Game,
    house: HouseRules,
    stakes: Stakes,
    stacks: Sequence[int],
    weak_spots: WeakSpots,
    *,
    needs_showdown: bool = False,
) -> Hand:
    """No ruling in it is unsettled."""
    empty = new_hand(game, stakes, stacks, house)
    hands: list[Hand] = []
    while len(hands) < (_CANDIDATES if weak_spots else 1):
        hand = play_out(HandBuilder.taking_over(rng, empty), _play_style(rng, len(stacks), weak_spots))
        if (len(hand.live) > 1 or not needs_showdown) and is_settled_throughout(hand):
            hands.append(hand)
    return max(hands, key=lambda hand: _weak_spot_score(hand, weak_spots))


def ready_to_deal(rng: Random, recorded: Hand) -> Hand:
    """A real hand, with cards for those that nobody saw. Players take over where it stops or leaves the routine."""
    if any(None in player.board for player in recorded.players) or None in recorded.community:
        raise UnseenCardsError
    hand = begin(recorded.setup)
    for action in with_holes_filled(swap_cards(recorded, {}, showdown=False), rng).actions:
        try:
            hand = hand.apply(action)
        except IllegalError:
            break
    return play_out(HandBuilder.taking_over(rng, hand), _QUIET)


def _play_style(rng: Random, players: int, weak_spots: WeakSpots) -> PlayStyle:
    weights = {
        _QUIET: 10,
        _LOOSE: 6,
        _WILD: 12 if weak_spots.include("bet.cap") else 2,
        _FAMILY: 0 if players < _FULL_TABLE else 12 if weak_spots.include("stub") else 2,
    }
    return rng.choices(list(weights), list(weights.values()))[0]


def _weak_spot_score(hand: Hand, weak_spots: WeakSpots) -> float:
    """For its length, or the longest hand would always win."""
    tables = [table for _at, table in hand_at_each_moment(hand)]
    at_stake = {rule for table in tables for rule in table.ruling.rules}
    if not any(table.round and table.round.capped for table in tables):
        # A ruling cites the cap after any raise.
        at_stake.discard(Rule.BET_CAP)
    return sum(weight for rule, weight in weak_spots.rules.items() if rule in at_stake) / len(hand.actions)


def _buy_in(rng: Random, stakes: Stakes) -> int:
    return stakes.big_bet * rng.randint(12, 30)


def _short_stack(rng: Random, stakes: Stakes) -> int:
    return stakes.ante + rng.randint(stakes.big_bet, 4 * stakes.big_bet)

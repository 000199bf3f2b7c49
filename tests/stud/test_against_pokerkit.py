"""A second opinion, where PokerKit follows the rulebooks: up to six players, deep stacks and pots that divide evenly."""

from itertools import pairwise
from random import Random

import pokerkit
import pytest
from pokerkit import Automation

from tests.stud.random_play import played_out
from tests.stud.sweeps import few_then_many
from tutor.stud.actions import BringIn, Call, Deal, Fold, Raise
from tutor.stud.cards import DECK, write_cards
from tutor.stud.games import GAMES
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.hand import new_hand
from tutor.stud.hand_values import high_value, low_value
from tutor.stud.house import read_house_rules
from tutor.stud.rulings import ToAct, ToShow
from tutor.stud.stakes import Stakes

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

HOUSE = read_house_rules({"cap_lifted": "never", "open_pair": "nobody"})
# Every amount is a multiple of 120, so half a pot divides among any number of players.
STAKES = Stakes(ante=120, bring_in=360, small_bet=1200, big_bet=2400)
STACK = 100_000
POKERKIT_GAMES = {
    STUD: pokerkit.FixedLimitSevenCardStud,
    STUD_8: pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter,
    RAZZ: pokerkit.FixedLimitRazz,
}
AUTOMATIC = tuple(set(Automation) - {Automation.HOLE_DEALING, Automation.CARD_BURNING})


def their_table(game, players):
    bets = STAKES.ante, STAKES.bring_in, STAKES.small_bet, STAKES.big_bet
    return POKERKIT_GAMES[game].create_state(AUTOMATIC, True, *bets, STACK, players, mode=pokerkit.Mode.CASH_GAME)


def their_turn(state):
    raise_to = state.min_completion_betting_or_raising_to_amount
    return state.actor_index + 1, state.can_post_bring_in(), state.checking_or_calling_amount, raise_to


def our_turn(ruling):
    return ruling.seat, ruling.bring_in is not None, ruling.call, max(ruling.raise_to, default=None)


def follow_in_pokerkit(state, action):
    match action:
        case Deal(seat, cards):
            if state.can_burn_card("??"):
                state.burn_card("??")
            state.deal_hole(write_cards(cards), seat - 1)
        case BringIn():
            state.post_bring_in()
        case Call():
            state.check_or_call()
        case Raise(_, to):
            state.complete_bet_or_raise_to(to)
        case Fold():
            state.fold()


@few_then_many(15, 200, some=60)
@pytest.mark.parametrize("game", GAMES.values())
def test_pokerkit_agrees_on_every_turn_and_every_payout(game, count):
    random = Random(game.code)
    for _ in range(count):
        players = random.randint(2, 6)
        hand = played_out(new_hand(game, STAKES, [STACK] * players, HOUSE), random)
        state = their_table(game, players)

        for before, action, after in hand.steps():
            if isinstance(before.ruling, ToAct):
                assert our_turn(before.ruling) == their_turn(state), before.actions
            follow_in_pokerkit(state, action)
            if isinstance(after.ruling, ToShow):
                break

        assert not state.status
        assert list(after.ruling.stacks) == state.stacks, after.actions


@pytest.mark.parametrize(
    ("ours", "theirs", "sign"), [(high_value, pokerkit.StandardHighHand, 1), (low_value, pokerkit.RegularLowHand, -1)]
)
def test_pokerkit_puts_seven_card_hands_in_the_same_order(ours, theirs, sign):
    random = Random(3)
    hands = sorted((random.sample(deck, 7) for deck in (DECK, DECK[-20:], DECK[::2]) for _ in range(200)), key=ours)
    judged = [(ours(cards), theirs.from_game(write_cards(cards))) for cards in hands[::sign]]

    for (our_worse, their_worse), (our_better, their_better) in pairwise(judged):
        assert their_worse == their_better if our_worse == our_better else their_worse < their_better

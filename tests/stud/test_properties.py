"""What holds at every moment of every hand, in each game and under each preset."""

from itertools import cycle, product
from random import Random

import pytest

from tests.stud.random_play import offered_moves, played_out, random_stakes, random_table
from tests.stud.sweeps import sweep
from tutor.stud.actions import BringIn, Call, Deal, DealCommunity, Fold, Muck, Raise, Show
from tutor.stud.errors import IllegalError
from tutor.stud.games import GAMES
from tutor.stud.house import PRESETS, read_house_rules
from tutor.stud.phh import read_hand, write_hand
from tutor.stud.rake import rake_set_aside
from tutor.stud.rulings import ToAct, ToDeal, ToShow

HOUSES = PRESETS | {"literal": read_house_rules({"first_raise": "add", "shows_first": "caller", "raise_cap": 1})}


@pytest.fixture(
    scope="module",
    params=sweep(product(GAMES.values(), HOUSES), quick=zip(cycle(GAMES.values()), HOUSES, strict=False)),
    ids=lambda table: "{} {}".format(*table),
)
def hands(request):
    """Hands at any limit, played to the end: one that does not end fails here."""
    game, house = request.param
    random = Random(f"{game} {house}")
    return [played_out(random_table(random, game, HOUSES[house], random_stakes(random)), random) for _ in range(24)]


def moments(hands):
    return [moment for hand in hands for moment, _, _ in hand.steps()] + hands


def accepts(hand, action):
    try:
        hand.apply(action)
    except IllegalError:
        return False
    return True


def test_chips_are_conserved(hands):
    for hand in moments(hands):
        chips, behind = sum(hand.setup.stacks), [player.stack for player in hand.players]

        assert min(behind) >= 0
        assert tuple(player.stack + player.put_in for player in hand.players) == hand.setup.stacks
        if isinstance(hand.ruling, ToDeal | ToShow):
            assert sum(behind) + sum(pot.amount for pot in hand.ruling.pots) == chips
        if not isinstance(hand.ruling, ToAct | ToDeal):
            assert sum(hand.ruling.stacks) + hand.ruling.rake == chips
            assert min(hand.ruling.stacks) >= 0


def test_the_rake_is_what_is_due_on_the_matched_chips(hands):
    for hand in hands:
        rake = hand.setup.stakes.rake
        stops = [moment for moment in moments([hand]) if not isinstance(moment.ruling, ToAct)]
        for moment in stops:
            matched = sum(player.put_in for player in moment.players)
            due = min(matched // rake.each * rake.take, rake.cap) if rake else 0

            assert moment.ruling.rake <= due
            if moment.street > 3 and (len(moment.ruling.rake_by_pot) == 1 or not rake or rake.take == 1):
                assert moment.ruling.rake == due
                assert rake_set_aside(moment) <= due


def test_nobody_wins_more_from_an_opponent_than_they_put_in(hands):
    for hand in hands:
        for player in hand.players:
            won = hand.ruling.stacks[player.seat - 1] - player.stack
            most = sum(min(other.put_in, player.put_in) for other in hand.players)

            assert won <= (0 if player.folded else most), write_hand(hand)


def test_no_card_can_be_dealt_twice(hands):
    for hand in hands:
        out = [card for player in hand.players for card in player.cards] + list(hand.community)
        assert sorted(hand.seen_cards) == sorted(set(out)) == sorted(out)

        for before, action, _ in hand.steps():
            if isinstance(action, Deal) and before.seen_cards:
                assert not accepts(before, Deal(action.seat, (before.seen_cards[-1], *action.cards[1:])))
            if isinstance(action, DealCommunity):
                assert not accepts(before, DealCommunity(before.seen_cards[0]))


def test_every_offered_action_is_accepted_and_no_other(hands):
    for hand in moments(hands[:8]):
        ruling, stakes = hand.ruling, hand.setup.stakes
        if not isinstance(ruling, ToAct):
            assert not any(accepts(hand, Call(player.seat)) for player in hand.players)
            continue
        seat = ruling.seat
        near = {*ruling.raise_to, hand.round.to_match, hand.player(seat).reach, stakes.bring_in}
        near |= {total + bet for total in (0, hand.round.to_match) for bet in (stakes.small_bet, stakes.big_bet)}
        tried = {Raise(seat, total + off) for total in near for off in (-1, 0, 1)}
        tried |= {kind(player.seat) for player in hand.players for kind in (Fold, Call, BringIn)}
        tried |= {Show(seat), Muck(seat), Deal(seat, (None,)), DealCommunity(None)}

        assert {action for action in tried if accepts(hand, action)} == set(offered_moves(ruling)), write_hand(hand)


def test_an_action_leaves_the_hand_before_it_as_it_was(hands):
    for before, action, after in hands[0].steps():
        text, players = write_hand(before), before.players

        assert before.apply(action) == after
        assert (write_hand(before), before.players) == (text, players)


def test_a_hand_survives_being_written_and_read(hands):
    for hand in hands + moments(hands)[::29]:
        again = read_hand(write_hand(hand))

        assert again == hand
        assert (again.actions, again.ruling) == (hand.actions, hand.ruling)

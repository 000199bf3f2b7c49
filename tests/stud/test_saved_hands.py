"""What we save is PHH that another program can replay: PokerKit, wherever its rules are ours."""

from random import Random

import pokerkit
import pytest

from tests.stud.dealer import checked_down, play, third_street
from tests.stud.random_play import played_out
from tests.stud.sweeps import few_then_many
from tests.stud.test_against_pokerkit import HOUSE, STACK, STAKES
from tutor.drills.players import play_hand
from tutor.drills.room import Room
from tutor.stud.actions import Show
from tutor.stud.antes import posted_antes
from tutor.stud.games import GAMES
from tutor.stud.games.stud import STUD
from tutor.stud.hand import begin
from tutor.stud.phh import read_document, read_hand, write_hand
from tutor.stud.replay import shown_down
from tutor.stud.rulings import Done, ToShow
from tutor.stud.table import AnteRule, Setup

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

HANDS = ["Ac Ad 2c 7d 9h Jc Ah", "3c 4d Kc Kd 8h 6s Ts", "Qc Qd 3d 5h 8s Td Qh"]


def stacks_in_pokerkit(text):
    *_, state = pokerkit.HandHistory.loads(text)
    assert not state.status
    return tuple(state.stacks)


def without_mucks(hand):
    """The same hand with everyone showing, since the order in which hands are mucked is not what is compared."""
    showdown = next((before for before, _, _ in hand.steps() if isinstance(before.ruling, ToShow)), hand)
    return shown_down(showdown)


@pytest.mark.parametrize("game", GAMES.values())
def test_pokerkit_replays_a_saved_whole_hand_to_the_same_stacks(game):
    rng = Random(game.code)
    for _ in range(8):
        hand = shown_down(play_hand(rng, Room(game, HOUSE, (STAKES,), most_players=6), all_in=False))
        text = write_hand(hand, {"event": "Rīga “Open”", "author": "A. Ozola", "hand": "12"})

        assert stacks_in_pokerkit(text) == hand.ruling.stacks, text


@pytest.mark.parametrize("ante_rule", [AnteRule.MAIN_POT, AnteRule.TRIMMED])
@few_then_many(15, 400, some=100)
def test_pokerkit_pays_uneven_antes_as_we_do(ante_rule, count):
    rng, compared = Random(count), 0
    for _ in range(count):
        players = rng.randint(2, 4)
        antes = rng.sample([0, 120, 600, 1200], players)
        setup = Setup(STUD, STAKES, HOUSE, (STACK,) * players, tuple(antes), ante_rule)
        # One player can only just call the bring-in. With more they might raise short, where PokerKit's rules differ.
        stacks, short = list(setup.stacks), rng.randrange(players)
        stacks[short] = posted_antes(setup)[short] + STAKES.bring_in
        hand = without_mucks(played_out(begin(setup._replace(stacks=tuple(stacks))), rng))
        unmatched = max(p.put_in for p in hand.players) > max(p.put_in for p in hand.unfolded)

        # With the flag, PokerKit has nobody to pay the part of a folded player's ante that no live player matched.
        if ante_rule is AnteRule.MAIN_POT or not unmatched:
            assert stacks_in_pokerkit(write_hand(hand)) == hand.ruling.stacks, write_hand(hand)
            compared += 1
    assert compared > count / 2


def test_a_showdown_is_played_out_in_order_and_pays_the_same():
    waiting = checked_down(HANDS)
    hand = shown_down(waiting)

    assert hand.actions[-3:] == [Show(seat, hand.player(seat).cards) for seat in (2, 3, 1)]
    assert isinstance(hand.ruling, Done)
    assert hand.ruling.stacks == waiting.ruling.stacks


def test_nobody_is_made_to_show_before_the_showdown_or_to_show_unseen_cards():
    for hand in (play(third_street("2c 9d"), "p1 pb"), checked_down([HANDS[0], "?? ?? Kc Kd 8h 6s ??"])):
        assert shown_down(hand) is hand


@pytest.mark.parametrize(("label", "written"), [("12", 12), ("007", "007"), ("12b", "12b")])
def test_a_saved_hand_carries_its_credit(label, written):
    hand = checked_down(HANDS)
    text = write_hand(hand, {"event": 'The "Rīga" \\ Open 🂡', "author": "", "hand": label})
    fields = read_document(text)

    assert (fields["event"], fields["hand"]) == ('The "Rīga" \\ Open 🂡', written)
    assert "author" not in fields
    assert read_hand(text) == hand

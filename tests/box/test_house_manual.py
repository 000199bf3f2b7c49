"""The box follows a house's own manual, or leaves the player error out."""

from random import Random

import pytest

from tests.box.seat import Seat
from tests.box.tables import DEEP, SHOWDOWN, deal_of, dealt_perfectly
from tutor.box.frames import _A_NEW_DEAL
from tutor.box.incidents import _Finder
from tutor.box.models import DealtHand
from tutor.box.play import PlayedHand, hand_at_each_moment
from tutor.drills.acts.explanations import explain_duty
from tutor.drills.acts.moment import REMEDY
from tutor.drills.incidents.incident import IllegalMove, PlayerAction
from tutor.drills.syllabus import Syllabus
from tutor.sittings.question_store import store_hands
from tutor.stud.house import CLASSIC
from tutor.stud.mishaps import Mishap, Remedy, Settler
from tutor.stud.phh import write_hand
from tutor.stud.routine import Duty
from tutor.ui.editor.steps import replayed_under


def on_offer(house):
    """The hand under that house, and one incident of each kind that fits it."""
    hand = replayed_under(deal_of(SHOWDOWN, DEEP).hand, house)
    tables, found = dict(hand_at_each_moment(hand)), {}
    for seed in range(6):
        for at, incident in _Finder(Random(seed), hand, Syllabus(house), next_player_follows=False).along(tables):
            is_short = incident.kind is IllegalMove.WRONG_AMOUNT and incident.move.endswith("cbr 10")
            found["underbet" if is_short else incident.kind] = at, incident
    return hand, found


@pytest.mark.parametrize(
    ("mishap", "remedy", "settler", "left_out"),
    [
        (Mishap.STRING_RAISE, Remedy.FULL_RAISE, None, Mishap.STRING_RAISE),
        (Mishap.HOLE_CARD_EXPOSED, Remedy.REPLACE_CARD, None, Mishap.HOLE_CARD_EXPOSED),
        (Mishap.TWO_BOXED_CARDS, Remedy.PLAY_ON, None, Mishap.TWO_BOXED_CARDS),
        (Mishap.UNDERBET, Remedy.BET_TAKEN_BACK, None, "underbet"),
        (Mishap.UNDERBET, None, Settler.FLOOR, "underbet"),
        (Mishap.EARLY_CHECK, None, Settler.FLOOR, IllegalMove.OUT_OF_TURN),
        (Mishap.LARGE_CHIP, Remedy.FULL_RAISE, None, PlayerAction.SILENT_CHIPS),
    ],
)
def test_a_player_error_that_cannot_be_acted_out_as_the_house_has_it_is_left_out(mishap, remedy, settler, left_out):
    usual, own = on_offer(CLASSIC)[1], on_offer(CLASSIC.with_own(mishap, remedy, settler))[1]

    assert usual.keys() - own.keys() == {left_out}


@pytest.mark.parametrize(
    ("mishap", "remedy", "settler", "gesture", "says"),
    [
        (Mishap.STRING_RAISE, None, Settler.FLOOR, "floor", "Hold it, please. Floor!"),
        (Mishap.BOXED_CARD, None, Settler.FLOOR, "floor", "Hold it, please. Floor!"),
        (Mishap.BOXED_CARD, Remedy.SHOW_AND_MUCK, None, "remedy show-and-muck", "Boxed card"),
        (Mishap.HOLE_CARD_EXPOSED, Remedy.MISDEAL, None, "floor", "Floor! Misdeal."),
        (Mishap.TWO_BOXED_CARDS, None, Settler.DEALER, "remedy misdeal", "Misdeal."),
    ],
)
def test_any_other_is_settled_as_the_house_has_it(mishap, remedy, settler, gesture, says):
    hand, found = on_offer(CLASSIC.with_own(mishap, remedy, settler))
    [position] = [at for at, step in dealt_perfectly(PlayedHand(hand, dict([found[mishap]]))) if step == REMEDY]

    assert str(position.key(REMEDY).gestures[0]) == gesture
    assert explain_duty(position.moment, REMEDY).says.startswith(says)


@pytest.mark.parametrize(
    ("mishap", "settler", "deals_again"),
    [
        (Mishap.BOXED_CARD, Settler.FLOOR, False),
        (Mishap.TWO_BOXED_CARDS, Settler.DEALER, True),
    ],
)
def test_the_table_is_cleared_for_a_misdeal_and_not_for_the_floor(pupil, mishap, settler, deals_again):
    house = CLASSIC.with_own(mishap, None, settler)
    hand, found = on_offer(house)
    at, incident = found[mishap]
    seat = Seat.taken(pupil, players=3)
    [stored] = store_hands([write_hand(hand)])
    DealtHand.objects.update(hand=stored, incidents={str(at): incident.written()})
    seat.deal_until(Duty.REMEDY)

    frames = seat.send(seat.right)["frames"]

    assert any(frame["lasts"] == 2 * _A_NEW_DEAL for frame in frames) == deals_again
    assert not seat.sitting.attempts.filter(right=False).exists()

from random import Random

import pytest

from tutor.drills.catalogue import DRILLS
from tutor.drills.drill import View
from tutor.drills.generate import deal_question
from tutor.drills.players import play_hand
from tutor.drills.question import Situation
from tutor.drills.room import Room
from tutor.stud.cards import DECK
from tutor.stud.games.stud import STUD
from tutor.stud.hand import new_hand
from tutor.stud.stakes import STAKES, Stakes
from tutor.ui.pieces import DealtCard
from tutor.ui.scene import Marks, scene_of


def scenes_of_a_hand():
    hand = play_hand(Random(1), Room(STUD), all_in=True)
    return [scene_of(Situation("", after), View()) for *_step, after in hand.steps()]


def cards_in(scene):
    return [*scene.community, *(card for seat in scene.seats for card in seat.cards)]


def pots_in(scene):
    return [pot.chips for pot in scene.pots.each] if scene.pots else []


@pytest.mark.parametrize("drill", DRILLS)
def test_a_face_down_card_carries_nothing_but_its_place(drill):
    situation = deal_question(Random(drill), Room(STUD), drill).situation

    scene = scene_of(situation, DRILLS[drill].view(situation), Marks(cards=DECK))

    assert all(card == DealtCard(card.slot, askew=card.askew) for card in cards_in(scene) if not card.face_up)


def test_everything_on_the_table_has_an_id_of_its_own():
    for scene in scenes_of_a_hand():
        chips = [one for seat in scene.seats for one in (seat.behind, seat.bet) if one]
        things = [*scene.seats, *cards_in(scene), *chips, *pots_in(scene)]

        assert len({thing.id for thing in things}) == len(things)


def test_chips_that_cannot_be_drawn_keep_their_total():
    def stack_of(chips, stakes):
        hand = new_hand(STUD, stakes, [chips, chips])
        return scene_of(Situation("", hand), View(), totals=False).seats[0].behind

    assert stack_of(100, STAKES["2/4"]).written == ""
    assert stack_of(999_999, STAKES["2/4"]).written == "999\u202f999"
    assert stack_of(100, Stakes.of(ante="0", bring_in="3", small_bet="6", big_bet="12", chip="3")).written == "300"


def test_a_card_keeps_its_id_through_the_hand():
    seen = {(card.id, card.face) for scene in scenes_of_a_hand() for card in cards_in(scene) if card.face}

    assert len(seen) == len({id for id, _face in seen}) == len({face for _id, face in seen}) > 2


def test_the_chips_on_the_table_always_add_up_to_what_was_put_in():
    hand = play_hand(Random(1), Room(STUD), all_in=True)

    for *_step, after in hand.steps():
        scene = scene_of(Situation("", after), View())
        chips = [*(seat.bet for seat in scene.seats if seat.bet), *pots_in(scene)]

        assert sum(one.amount for one in chips) == sum(player.put_in for player in after.players)

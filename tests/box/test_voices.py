"""What a dealer sees and hears must lead to the key."""

import pytest

from tests.box.tables import DEEP, SHOWDOWN, deal_of, first_due, just_before, seeded_deal
from tutor.box.play import Position
from tutor.box.voices import last_heard, voice_of
from tutor.drills.acts.explanations import explain_duty
from tutor.drills.acts.felt import felt_after
from tutor.stud.actions import Raise
from tutor.stud.routine import Duty
from tutor.ui.scene import scene_of


def silent_raises(deal):
    """The table before each and after it, leaving out the silent chips that the dealer is to rule on."""
    for at, moment in deal.moments.items():
        beat = Position(deal, at, moment.cues).automatic_beat
        is_a_raise = beat and isinstance(beat.cause, Raise) and not moment.incident
        if is_a_raise and "without a word" in voice_of(beat, totals=True).words:
            yield beat.before, beat.after


@pytest.mark.parametrize("seeds", [range(80), pytest.param(range(80, 400), marks=pytest.mark.sweep)])
def test_a_raise_is_silent_only_if_the_chips_that_are_drawn_could_not_be_a_call(seeds):
    met = 0
    for seed in seeds:
        for before, after in silent_raises(seeded_deal(seed)[0]):
            situation, seat = after.moment.situation, before.hand.turn
            bet = scene_of(situation, felt_after(after.moment, after.done)).seats[seat - 1].bet
            smallest = min(situation.chip_set.worth(stack.chip) for stack in bet.stacks)
            assert bet.amount - smallest >= before.hand.round.to_match
            assert not before.hand.player(seat).bet
            met += 1

    assert met > 5


def test_a_hand_that_is_read_both_ways_lifts_the_cards_of_both():
    low = SHOWDOWN.replace("AsAd2c", "As3d2c").replace("p1 6s", "p1 7s")
    position = just_before(deal_of(low, DEEP, game="F7S/8"), "read 1 pair low-7")
    [step] = [one for one in position.due if one.seat == 1]

    assert {str(card) for card in explain_duty(position.moment, step).cards} >= {
        "2c",
        "2d",
        "Js",
        "3d",
        "As",
        "5h",
        "7s",
    }


def test_whenever_a_players_words_make_a_duty_they_are_there_to_be_heard_again():
    met = set()
    for seed in range(60):
        position, heard = seeded_deal(seed)[0].position(), ""
        while not position.is_over:
            if position.automatic_beat and not position.shows_a_player_error:
                beat = position.automatic_beat
                heard = voice_of(beat, totals=True).words
            else:
                beat = position.do(first_due(position))
                if beat.cause.duty in (Duty.CALL_THE_RAISE, Duty.ANSWER, Duty.NAME_THE_CHIPS, Duty.STOP):
                    assert last_heard(position, totals=True).words.endswith(heard)
                    met.add(beat.cause.duty)
            position = beat.after

    assert len(met) == 4

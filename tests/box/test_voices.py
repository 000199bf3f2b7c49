"""What a dealer sees and hears must lead to the key."""

import pytest

from tests.box.tables import DEEP, SHOWDOWN, THIRD, deal_of, dealt_perfectly, first_due, just_before, seeded_deal
from tutor.box.play import Position
from tutor.box.verdicts import NOTHING, judge
from tutor.box.voices import last_heard, objection, voice_of
from tutor.drills.acts.explanations import explain_duty
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.moment import Event
from tutor.drills.incidents.incident import IllegalMove, Incident
from tutor.stud.actions import Move, Raise
from tutor.stud.irregularities import Mishap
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


def dealers_calls(deal):
    return [voice_of(position.do(step), totals=True).words for position, step in dealt_perfectly(deal)]


def test_a_hand_with_no_low_lifts_only_the_five_that_play_for_high():
    position = just_before(deal_of(SHOWDOWN, DEEP, game="F7S/8"), "read 2 two-pair no-low")
    [step] = [one for one in position.due if one.seat == 2]

    assert {str(card) for card in explain_duty(position.moment, step).cards} == {"Kh", "Kd", "9s", "9h", "Tc"}


@pytest.mark.parametrize(
    ("deal", "call"),
    [
        (deal_of(SHOWDOWN, DEEP), "Two down, one up. Good luck."),
        (deal_of(SHOWDOWN, DEEP), "Two of clubs is low, three to go."),
        (deal_of(SHOWDOWN, DEEP), "Complete, ten."),
        (deal_of(SHOWDOWN, [40, 200, 200]), "All in, seat 1."),
        (deal_of(f"{THIRD}, p1 pb, p2 cbr 10, p3 f, p1 f", DEEP), "Uncalled bet back."),
        (
            deal_of(SHOWDOWN, DEEP, {17: Incident(Mishap.STRING_RAISE, 3)}),
            "String raise, seat 3. That's a call: twenty.",
        ),
        (
            deal_of(SHOWDOWN, DEEP, {16: Incident(IllegalMove.WRONG_AMOUNT, 2, "p2 cbr 10")}),
            "The bet is twenty, seat 2.",
        ),
        (deal_of(SHOWDOWN, DEEP, game="F7S/8"), "Seat 2, kings and nines, no low."),
        (deal_of(SHOWDOWN, DEEP, game="F7S/8"), "Seat 3, queen high, eight-seven low."),
        (
            deal_of(SHOWDOWN.replace("p3 Jd", "p3 7h"), DEEP, game="F7S/8"),
            "Seat 3, pair of sevens high, eight-seven low.",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_model_dealer_calls_as_a_dealer_does(deal, call):
    assert call in dealers_calls(deal)


def test_a_low_is_not_told_from_a_hand_that_is_still_face_down():
    alike = SHOWDOWN.replace("AsAd2c", "8s7d2c").replace("p1 6s", "p1 Ac")
    deal = deal_of(alike, DEEP, game="F7S/8")
    calls = {}
    for position, step in dealt_perfectly(deal):
        if step.duty in (Duty.ASK_FOR_HANDS, Duty.READ_HANDS) and step.seat in (1, 3):
            reading = next(cue for cue in position.moment.cues if cue.duty is Duty.READ_HANDS and cue.seat == 3)
            calls[step.duty, step.seat] = voice_of(position.do(reading), totals=True).words

    assert calls[Duty.ASK_FOR_HANDS, 1] == "Seat 3, queen high, eight-seven low."
    assert calls[Duty.READ_HANDS, 3] == "Seat 3, queen high, eight-seven-five-four low."


@pytest.mark.exhaustive
def test_players_vary_their_words_and_an_error_has_none_of_its_own():
    def wording(voice):
        return "".join(letter for letter in voice.words if letter.isalpha())

    in_errors, in_good_moves = set(), set()
    for seed in range(60):
        position = seeded_deal(seed)[0].position()
        while not position.is_over:
            is_automatic = position.automatic_beat and not position.shows_a_player_error
            beat = position.automatic_beat if is_automatic else position.do(first_due(position))
            if is_automatic and (voice := voice_of(beat, totals=True)).who == "player":
                if beat.cause is Event.PLAYER_ERROR:
                    in_errors.add(wording(voice))
                elif isinstance(beat.cause, Move):
                    in_good_moves.add(wording(voice))
            position = beat.after

    assert len(in_errors) > 5
    assert in_errors <= in_good_moves
    assert len(in_good_moves) > 15


def test_a_missed_string_raise_is_objected_to_from_another_seat():
    position = just_before(deal_of(SHOWDOWN, DEEP, {17: Incident(Mishap.STRING_RAISE, 3)}), "hold")
    voice = objection(judge(position, NOTHING))

    assert voice.words == "String raise!"
    assert voice.seat in (1, 2)

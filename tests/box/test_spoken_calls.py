"""Calls made aloud, at the table: a right one does its duty, and any other costs nothing."""

import re
from random import Random

import pytest
from django.urls import reverse

from tests.box.seat import Seat
from tests.box.tables import DEEP, SHOWDOWN, deal_of, dealt_perfectly, just_before, seeded_deal
from tests.factories import AssignmentFactory, TraineeFactory
from tests.steps import start
from tutor.box import shifts
from tutor.box.levels import Level
from tutor.box.speech.vocabulary import FIRM_WORDS
from tutor.box.spoken_calls import Reception, Transcript, take_calls
from tutor.box.voices import voice_of
from tutor.drills.acts.gestures import SPOKEN
from tutor.drills.acts.moment import REMEDY, STOP
from tutor.drills.incidents.incident import Incident
from tutor.drills.syllabus import Syllabus
from tutor.stud.irregularities import Mishap
from tutor.stud.routine import Duty
from tutor.stud.stakes import STAKES

CAPPED = "d dh p1 AsAd2c, d dh p2 KhKd9s, d dh p3 7c8dQh, p1 pb, p2 cbr 10, p3 cbr 20, p1 cbr 30, p2 cbr 40, p3 f, p1 f"
SEEDS = [pytest.param(range(12), id="few"), pytest.param(range(12, 200), id="many", marks=pytest.mark.sweep)]
FIRST_WORDINGS = list({term: wording for wording, term in reversed(FIRM_WORDS.items())}.values())
# Their model calls say several things, and stay right in part.
IN_SEVERAL_PARTS = (Duty.CALL_THE_LEAD, Duty.STOP, Duty.REMEDY, Duty.ANSWER)


def say(position, text):
    return take_calls(position, Transcript(text), {}, is_quick=False)


def model_calls(seeds):
    for seed in seeds:
        for position, step in dealt_perfectly(seeded_deal(seed)[0]):
            if position.key(step).gestures[0].verb in SPOKEN or step in (STOP, REMEDY):
                yield position, step, voice_of(position.do(step), totals=True).words


@pytest.fixture
def seat(db, client_for):
    user, table = TraineeFactory(), Syllabus(stakes=(STAKES["10/20"],))
    prepared = shifts.PreparedShift(shifts.ShiftOptions(Level.SOLO), table, deal_of(SHOWDOWN, DEEP).hand, {})
    return Seat(client_for(user), shifts.start_shift(user, prepared, table, level="solo").pk)


def marks(seat):
    return list(seat.sitting.attempts.values_list("right", flat=True))


@pytest.mark.parametrize("seeds", SEEDS)
def test_every_model_call_does_its_duty_when_it_is_said_back(seeds):
    calls = list(model_calls(seeds))
    missed = [(step, words) for at, step, words in calls if step not in [act.step for act in say(at, words).acts]]

    assert len(calls) > 100
    assert missed == []


@pytest.mark.parametrize("seeds", SEEDS)
def test_a_model_call_with_its_seat_or_its_amount_changed_does_not_do_the_duty(seeds):
    def one_more(found):
        return str(int(found[0]) % 8 + 1 if len(found[0]) == 1 else int(found[0]) + 1)

    lies = [
        (position, step, re.sub(r"\d+", one_more, words, count=1))
        for position, step, words in model_calls(seeds)
        if re.search(r"\d", words) and step.duty not in IN_SEVERAL_PARTS
    ]
    taken = [(step, lie) for position, step, lie in lies if step in [act.step for act in say(position, lie).acts]]

    assert len(lies) > 20
    assert taken == []


@pytest.mark.parametrize("seeds", SEEDS)
def test_no_jumble_of_the_tables_words_is_ever_an_error(seeds):
    rng, words = (
        Random(1),
        [*FIRST_WORDINGS, *["seat 1", "seat 2", "seat 8", "0", "2.50", ".5", "86", "1000", "to"] * 3],
    )
    acts = [
        act
        for seed in seeds
        for position, _step in dealt_perfectly(seeded_deal(seed)[0])
        for act in say(position, " ".join(rng.sample(words, rng.randint(1, 3)))).acts
    ]

    assert all(act.is_right for act in acts)


def test_one_breath_may_do_two_duties():
    on_fourth = just_before(deal_of(SHOWDOWN, DEEP), "high 2")
    taken = say(on_fourth, "nines are high, pair of deuces")

    assert [act.step.duty for act in taken.acts] == [Duty.CALL_THE_LEAD, Duty.CALL_A_PAIR]


def test_a_duty_may_take_two_breaths():
    first = say(just_before(deal_of(CAPPED, DEEP), "capped 40"), "raise, forty")

    assert (first.reception, first.acts) == (Reception.RIGHT, ())
    assert [str(act.gesture) for act in say(first.position, "capped").acts] == ["capped 40"]


def test_trying_every_seat_in_one_breath_does_nothing():
    position = just_before(deal_of(SHOWDOWN, DEEP), "low 1")
    taken = say(position, "seat 3 is low, seat 2 is low, seat 1 is low")

    assert (taken.reception, taken.position) == (Reception.NOT_TAKEN, position)


def test_a_ruling_called_out_stops_the_action_too_but_only_if_it_is_right():
    position = just_before(deal_of(SHOWDOWN, DEEP, {5: Incident(Mishap.STRING_RAISE, 3)}), "hold")

    assert [act.step for act in say(position, "String raise, seat 3").acts] == [STOP, REMEDY]
    assert say(position, "String raise, seat 2").position == position
    assert say(position, "That hand is dead").position == position


def test_a_guess_at_a_hand_that_is_face_down_tells_nothing():
    position = just_before(deal_of(SHOWDOWN, DEEP), "show 3")

    assert say(position, "seat 1, aces up") == say(position, "seat 1, kings up")
    assert say(position, "seat 1, aces up").reception is Reception.NOT_TAKEN


def test_a_right_call_is_an_act_like_any_other(seat):
    seat.deal_until(Duty.CALL_THE_LEAD)
    before = marks(seat)
    reply = seat.send("say Deuce of clubs is low")

    assert reply["heard"] == {"text": "Deuce of clubs is low", "reception": "right"}
    assert marks(seat) == [*before, True]
    assert seat.sitting.attempts.last().answer == {"act": "low 1"}


@pytest.mark.parametrize("text", ["nine of spades is low", "raise, twenty", "hold it", "floor", "<b>hello</b>", ""])
def test_a_wrong_or_unclear_call_costs_nothing_and_leaves_the_duty_due(seat, text):
    seat.deal_until(Duty.CALL_THE_LEAD)
    before = marks(seat)
    reply = seat.send(f"say {text}")

    assert reply["heard"] == {"text": text, "reception": "not-taken"}
    assert not {"explanation", "prompt", "remedies"} & set(reply)
    assert (marks(seat), str(seat.right)) == (before, "low 1")


def test_nobody_else_can_speak_at_a_trainees_table(seat, client_for):
    assert Seat(client_for(TraineeFactory()), seat.shift_id).post("say hold it").status_code == 404


def test_work_with_a_pass_mark_has_no_microphone_and_takes_no_spoken_call(seat, pupil, school_class):
    assigned = AssignmentFactory(school_class=school_class, stored_items=[], shift_level="solo")
    graded = Seat(pupil, start(pupil, "assignment", assigned.pk).pk)
    turn = graded.dealt.turn

    assert "data-listen" in seat.client.get(reverse("shift", args=[seat.shift_id])).text
    assert "data-listen" not in pupil.get(reverse("shift", args=[graded.shift_id])).text
    assert graded.post("say hold it").status_code == 403
    assert graded.dealt.turn == turn

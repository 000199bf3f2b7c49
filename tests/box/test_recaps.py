"""Each error in a dealer's words."""

import re

import pytest
from django.utils import translation

from tests.box.tables import DEEP, SHOWDOWN, deal_of, dealt_perfectly, just_before, seeded_deal
from tutor.drills.acts.drill import act_question, as_answer, needless_act_question
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.acts.moment import STOP
from tutor.drills.acts.recap import Recap
from tutor.drills.incidents.incident import IllegalMove, Incident, PlayerQuestion
from tutor.drills.words.gestures import DEEDS
from tutor.stud.rules import Rule

INCIDENTS = {10: Incident(IllegalMove.OUT_OF_TURN, 3, "p3 cc"), 17: Incident(PlayerQuestion.ASKS_TO_RAISE, 3)}
ARGUMENTS = ["", " 8", " 8 1 2", " 8 flush", " misdeal", " 7 8 5", " 0 1 5 2 5"]


def every_gesture():
    """Each verb with each shape of arguments that it takes, naming a seat and a pot that few tables have."""
    for text in (f"{verb}{arguments}" for verb in Verb for arguments in ARGUMENTS):
        try:
            yield Gesture.read(text)
        except ValueError:
            continue


def told(question, gesture):
    recap = Recap.of(question.situation, as_answer(gesture), question.key)
    return f"{recap.place}: {' '.join(recap.sentences)}"


@pytest.mark.parametrize(
    ("due", "done", "words"),
    [
        ("pull", "burn", "Third street: You burned a card. The antes were still to be pulled in."),
        ("low 1", "low 2", "Third street · Seat 1: You called seat 2 low. Seat 1 was low: 2♣."),
        ("complete 10", "nothing", "Third street · Seat 2: The call was “Complete 10”. You missed it."),
        ("burn", "deal-up", "Fourth street: You dealt face up. A card had to be burned before the deal."),
        (
            "read 1 two-pair",
            "read 1 flush",
            "The showdown · Seat 1: You read seat 1's hand as “Flush”. Seat 1 had: two pair, aces and twos.",
        ),
        (
            "push 0 1 153",
            "push 0 2 153",
            "The showdown · Seat 1: You pushed the pot to seat 2. Seat 1 won the pot: two pair, aces and twos.",
        ),
    ],
)
def test_an_error_names_its_street_its_seat_and_what_happened(due, done, words):
    position = just_before(deal_of(SHOWDOWN, DEEP), due)

    assert told(act_question(position.moment, position.due[0]), Gesture.read(done)) == words


@pytest.mark.parametrize(
    ("done", "words"),
    [
        ("high 3", "Fourth street · Seat 3: You called seat 3 high. Seat 2 was high: 9♠ 9♥."),
        ("hold", "Fourth street · Seat 2: You stopped the game. Nothing was wrong."),
        ("raise 40", "Fourth street · Seat 2: You said “Raise 40”. Nobody had bet."),
        ("burn", "Fourth street · Seat 2: You burned a card. Nothing called for that: the action was on seat 2."),
    ],
)
def test_what_nothing_called_for_is_set_against_what_was_so(done, words):
    moment = just_before(deal_of(SHOWDOWN, DEEP), "high 2").moment
    question = needless_act_question(moment, moment.cues, Rule.BET_ROUND_ENDS, tests_watchfulness=False)

    assert told(question, Gesture.read(done)) == words


def test_an_error_at_an_incident_begins_with_what_the_player_did():
    acts = {
        step.duty: act_question(at.moment, step) for at, step in dealt_perfectly(deal_of(SHOWDOWN, DEEP, INCIDENTS))
    }

    assert re.fullmatch(
        r"Fourth street · Seat 3: .*3.*\. You let it go by\.", told(acts[STOP.duty], Gesture(Verb.NOTHING))
    )
    assert "Seat 3 asked whether they could raise. You said “No raise”. The call was “Raise 40”." in told(
        acts["answer"], Gesture(Verb.NO_RAISE)
    )


@pytest.mark.parametrize(
    "gesture", [one for one in every_gesture() if one.verb in DEEDS and one.verb != "nothing"], ids=str
)
def test_a_deed_is_never_quoted_as_if_it_were_said(gesture):
    position = just_before(deal_of(SHOWDOWN, DEEP), "low 1")
    situation, call = act_question(position.moment, position.due[0]).situation, Gesture.read("low 1")
    sentences = [*Recap(situation, gesture, call).sentences, *Recap(situation, call, gesture).sentences]

    assert not any(sentence.startswith(("You said", "The call was")) for sentence in sentences)


def test_the_gestures_tried_here_have_every_verb():
    assert {gesture.verb for gesture in every_gesture()} == set(Verb)


@pytest.mark.parametrize("language", ["en", "lv"])
@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 120), marks=pytest.mark.sweep)])
def test_any_gesture_at_any_duty_is_told_in_whole_sentences(seeds, language):
    one_of_each_duty = {
        (seed, step.duty): (position, step)
        for seed in seeds
        for position, step in dealt_perfectly(seeded_deal(seed)[0])
    }
    gestures = list(every_gesture())
    for position, step in one_of_each_duty.values():
        needless = needless_act_question(position.moment, position.done, Rule.BET_ROUND_ENDS, tests_watchfulness=False)
        for question in (act_question(position.moment, step), needless):
            with translation.override(language):
                for text in (told(question, gesture) for gesture in gestures):
                    assert re.fullmatch(r"[^:]+: .+[.!]”?", text), text
                    assert not re.search(r"None|[{}→]|“Nothing”|\.\.|  ", text), text

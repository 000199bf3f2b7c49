"""Whole hands, by a dealer who is always right and by one who acts at random."""

import json
import re
from collections import Counter
from random import Random

import pytest

from tests.box.tables import dealt_perfectly, seeded_deal, to_the_dealer
from tests.shared import SHARED, needs_shared
from tutor.box.frames import FrameRecorder
from tutor.box.hands import UnseenCardsError, ready_to_deal
from tutor.box.incidents import _FREQUENCIES
from tutor.box.models import Shift
from tutor.box.offers import amounts_to_say, remedies_on_offer
from tutor.box.play import PlayedHand
from tutor.box.verdicts import NOTHING, is_too_late_to_stop, judge
from tutor.drills.acts.drill import as_answer
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import AT_A_SEAT, FROM_THE_TRAY, SPOKEN_AMOUNTS, Gesture, Verb
from tutor.drills.acts.moment import REMEDY
from tutor.drills.grades import grade, key_stands
from tutor.drills.incidents.incident import PlayerQuestion
from tutor.drills.kinds.read_hand import HAND_NAMES
from tutor.drills.question import Question
from tutor.drills.words.cards import card_name
from tutor.stud.irregularities import Remedy
from tutor.stud.phh import read_file, read_record, split_records
from tutor.stud.replay import shown_down
from tutor.stud.routine import Duty, Step
from tutor.ui.scene import scene_of
from tutor.ui.stage import answered_stage


def seeds(quick, in_ci, every):
    return [
        range(quick),
        pytest.param(range(quick, in_ci), marks=pytest.mark.exhaustive),
        pytest.param(range(quick, every), marks=pytest.mark.sweep),
    ]


def chips_in_sight(position):
    felt = felt_after(position.moment, position.done)
    scene = scene_of(position.moment.situation, felt)
    held = [one for seat in scene.seats for one in (seat.behind, seat.bet, seat.won)]
    pots = [pot.chips for pot in scene.pots.each] if scene.pots else []
    dropped = position.hand.ruling.rake if Step(Duty.DROP_RAKE) in position.done else 0
    return dropped + sum(getattr(one, "amount", 0) for one in (*held, *pots, scene.rake))


def deal_without_an_error(deal):
    """With nothing but what the controls offer. Returns the duties."""
    duties = []
    for position, step in dealt_perfectly(deal):
        gesture = position.key(step).gestures[0]
        if step == REMEDY:
            assert gesture in remedies_on_offer(position)
        elif gesture.verb in SPOKEN_AMOUNTS:
            assert gesture.amount in amounts_to_say(position)
        judged = judge(position, Gesture.read(str(gesture)))
        assert judged.is_right
        assert grade(judged.question, as_answer(gesture)).right
        if None not in deal.hand.setup.stacks:
            assert chips_in_sight(position) == chips_in_sight(judged.position) == sum(deal.hand.setup.stacks)
        duties.append(step.duty)
    end = to_the_dealer(judged.position)
    felt = felt_after(end.moment, end.done)
    assert end.is_over
    assert not any(pot.amount for pot in felt.middle)
    if None not in deal.hand.setup.stacks:
        assert tuple(player.stack + felt.won[player.seat] for player in end.hand.players) == deal.hand.ruling.stacks
    return duties


@pytest.mark.parametrize("hands", seeds(30, 150, 1000))
def test_a_perfect_dealer_finishes_every_hand_and_the_chips_add_up(hands):
    met, incidents = Counter(), Counter()
    for seed in hands:
        deal, _level = seeded_deal(seed)
        met.update(deal_without_an_error(deal))
        incidents.update(incident.kind for incident in deal.incidents.values())

    if len(hands) > 500:
        assert set(Duty) - set(met) == {Duty.SHUFFLE, Duty.CUT, Duty.DROP_RAKE, Duty.LET_BE}
        assert set(incidents) == {*PlayerQuestion, *_FREQUENCIES}
    assert met[Duty.PUSH] >= len(hands) * 0.9


def any_gesture(rng):
    verb, seat, amount = rng.choice(list(Verb)), rng.randint(1, 8), rng.choice([0, 1, 3, 10, 20, 10**19])
    arguments = {
        **dict.fromkeys(AT_A_SEAT, (seat,)),
        **dict.fromkeys((*SPOKEN_AMOUNTS, *FROM_THE_TRAY), (amount,)),
        Verb.SIDE: (seat, 1, 2),
        Verb.PUSH: (rng.randint(0, 7), seat, amount),
        Verb.READ: (seat, rng.choice(HAND_NAMES)),
        Verb.REMEDY: (rng.choice(list(Remedy)),),
    }
    return Gesture.of(verb, *arguments.get(verb, ()))


@pytest.mark.parametrize("hands", seeds(4, 20, 120))
@pytest.mark.exhaustive
def test_a_dealer_who_acts_at_random_reaches_the_end_and_every_error_can_be_reviewed(hands):
    for seed in hands:
        (deal, level), rng = seeded_deal(seed), Random(seed)
        position, strayed_at, errors = deal.position(), None, 0
        for _gesture in range(1500):
            position = rng.choice([position, *(beat.after for beat in position.run())])
            if position.is_over:
                break
            gesture = NOTHING if is_too_late_to_stop(position) else any_gesture(rng)
            if judged := judge(position, gesture, had_needless_gesture=strayed_at == position):
                FrameRecorder(Shift(level=level), position, totals=True).act(judged)
                question = Question.from_stored(json.loads(json.dumps(judged.question.stored())))
                stage = answered_stage(question, as_answer(judged.gesture))
                assert key_stands(question)
                assert stage.feedback.right == judged.is_right
                assert stage.feedback.explanation.reasons
                stage.play()
                errors += not judged.is_right
                strayed_at, position = position, judged.position
        assert position.is_over
        assert errors


@pytest.mark.parametrize("hands", seeds(6, 24, 100))
def test_no_frame_names_a_card_that_is_face_down_or_still_in_the_deck(hands):
    for seed in hands:
        deal, level = seeded_deal(seed)
        for position, step in dealt_perfectly(deal):
            beat, recorder = position.do(step), FrameRecorder(Shift(level=level), None, totals=True)
            recorder.act(judge(position, position.key(step).gestures[0]))
            recorder.run(run := beat.after.run())
            last = (run[-1] if run else beat).after
            face_up = {card for player in last.hand.players for card in player.board} | set(last.hand.community)
            face_up |= set(felt_after(last.moment, last.done).revealed)
            sent = json.dumps(recorder.frames)
            assert not [card for card in deal.hand.seen_cards if card not in face_up and card_name(card) in sent]
            assert not re.search(r"\b(slip|twist|incident|player.error|due|key)s?\b", sent)
        assert any(card_name(card) in sent for card in deal.hand.seen_cards)


@pytest.mark.exhaustive
@needs_shared
def test_real_hands_can_be_dealt_unless_an_upcard_is_unknown():
    files = [*sorted((SHARED / "hands/wsop").glob("*.phh")), SHARED / "hands/online.phhs"]
    dealt = 0
    for _label, fields in (record for file in files for record in split_records(read_file(file))):
        recorded = read_record(fields)
        try:
            hand = ready_to_deal(Random(0), recorded)
        except UnseenCardsError:
            assert any(None in player.board for player in recorded.players)
            continue
        deal_without_an_error(PlayedHand(shown_down(hand), {}))
        assert [player.put_in for player in hand.players] == [player.put_in for player in recorded.players]
        dealt += 1
    assert dealt >= 20

"""Simulated dealers who sit a whole exam in memory, and are marked by the code that marks a stored one."""

from random import Random

from django.utils import timezone

from tests.box.tables import first_due, to_the_dealer
from tutor.box.hands import deal_hand, first_stacks, stacks_after
from tutor.box.incidents import choose_incidents
from tutor.box.levels import LEVEL_SETTINGS, Level
from tutor.box.play import PlayedHand
from tutor.box.verdicts import NOTHING, judge
from tutor.box.weak_spots import WeakSpots
from tutor.drills.acts.drill import as_answer
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.acts.moment import STOP
from tutor.drills.syllabus import TOPICS, Syllabus
from tutor.drills.whole_hand import decisions
from tutor.sittings.marks import fill_in_mark
from tutor.sittings.models import Attempt, Sitting, StoredQuestion
from tutor.sittings.terms import Kind
from tutor.stud.games import GAMES
from tutor.stud.house import CLASSIC
from tutor.stud.replay import shown_down
from tutor.stud.routine import Duty
from tutor.stud.stakes import STAKES

PULLS_BURNS_AND_DEALS = (Duty.PULL_ANTES, Duty.PULL_BETS, Duty.BURN, Duty.DEAL)
TABLE = Syllabus(topics=tuple(TOPICS))
PAPER = 36


def exam_deals(seed):
    """An exam's two hands. The seeds take the games in turn, and every other table has a rake."""
    rng, game = Random(seed), list(GAMES.values())[seed % len(GAMES)]
    stakes = STAKES["10/20"].raked() if seed % 2 else STAKES["10/20"]
    first = deal_hand(rng, game, CLASSIC, stakes, first_stacks(rng, stakes, 6), WeakSpots(), needs_showdown=True)
    second = deal_hand(rng, game, CLASSIC, stakes, stacks_after(rng, shown_down(first), WeakSpots()), WeakSpots())
    level_settings = LEVEL_SETTINGS[Level.AUDITION]
    return [
        PlayedHand(shown_down(hand), choose_incidents(rng, hand, TABLE, level_settings, WeakSpots()))
        for hand in (first, second)
    ]


def wrong_gesture(position, step):
    """A push goes to a seat that wins nothing, the routine is muddled, and any other duty is left undone."""
    right = position.key(step).gestures[0]
    if step.duty is Duty.PUSH:
        loser = next((player.seat for player in position.hand.players if player.seat not in right.pushed), None)
        return Gesture.pushing(step.pot, {loser: sum(right.pushed.values())})
    if step.duty is Duty.DEAL and position.at == 0:
        return Gesture(Verb.BURN)
    if step.duty in PULLS_BURNS_AND_DEALS:
        return Gesture(Verb.DEAL_DOWN if right.verb is Verb.DEAL_UP else Verb.DEAL_UP)
    return NOTHING


def acts_in(deal, errs):
    """Each as the box judged it. `errs` is asked about every duty as it comes."""
    position = to_the_dealer(deal.position())
    while not position.is_over:
        step = first_due(position)
        gesture = position.key(step).gestures[0]
        if errs(step.duty):
            gesture = wrong_gesture(position, step)
            if step == STOP and (beats := position.run()):
                position = beats[-1].after
        yield (judged := judge(position, gesture))
        position = to_the_dealer(judged.position)


def attempt_at(question, answer, hand=1):
    stored = StoredQuestion(hand_id=hand, content=question.content())
    return Attempt(question=stored, answer=answer, right=answer in question.keys)


def dealt_by(errs, deals):
    return [
        attempt_at(act.question, as_answer(act.gesture), hand)
        for hand, deal in enumerate(deals, 1)
        for act in acts_in(deal, errs)
    ]


def as_questions(deal, seed):
    return decisions(deal.hand, Random(seed), careless=True, with_routine=True)


def written(right, rule=None):
    content = {"drill": "written", "detail": {}, "rule": rule, "notes": {}, "keys": [{}]}
    return Attempt(question=StoredQuestion(content=content), right=right)


def marked(attempts, pass_mark=80, **fields):
    sitting = Sitting(finished_at=timezone.now(), pass_mark=pass_mark, **fields)
    for number, attempt in enumerate(attempts, 1):
        attempt.number = number
    fill_in_mark(sitting, attempts)
    return sitting


def exam(dealing, paper=None, **fields):
    """By default, after a perfect paper."""
    paper = paper or [written(right=True) for _ in range(PAPER)]
    return marked([*paper, *dealing], kind=Kind.EXAM, paper_length=len(paper), topic_minimum=50, **fields)


def shift(dealing, **fields):
    return marked(dealing, kind=Kind.SHIFT, **fields)

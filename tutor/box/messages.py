"""One message from the browser: a gesture, a call made aloud, or word that the table has been left to go on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from django.db import transaction

from tutor.accounts.models import User
from tutor.box.card_by_card import as_a_movement
from tutor.box.card_room import regulars_of
from tutor.box.models import DealtHand
from tutor.box.own_mistakes.causes import left_on_the_table
from tutor.box.play import Beat, Position
from tutor.box.shifts import end_if_complete
from tutor.box.spoken_calls import SpokenCalls, Transcript, take_calls
from tutor.box.verdicts import NOTHING, JudgedAct, after_ungraded, demonstrated_beats, is_too_late_to_stop, judge
from tutor.drills.acts.drill import as_answer
from tutor.drills.acts.gestures import Gesture
from tutor.drills.acts.moment import LET_BE
from tutor.drills.planned import Origin, Planned
from tutor.sittings.answers import Given, give_act
from tutor.sittings.models import Attempt, Exclusion
from tutor.sittings.progress import credit_acts, lock_for_acts
from tutor.sittings.question_store import store_questions
from tutor.sittings.start import new_attempt

# The browser's clock is believed for no more than the time that really passed, and this.
_CLOCKS_DIFFER = timedelta(seconds=1)


class Signal(StrEnum):
    SEEN = "seen"  # every move that was sent has been shown
    LATE = "late"  # the table has waited as long as it will
    PLAY_ON = "play-on"  # without time pressure, the dealer sees nothing to do
    PROMPT = "prompt"
    NEXT = "next"


class Message(NamedTuple):
    turn: int
    shown: int  # how many of the players' moves since the last reply had been shown
    word: Gesture | Signal | Transcript
    is_quick: bool = False  # the last of those was still landing
    delay: int = 0  # milliseconds for which the table had stood waiting
    played: int = 0  # milliseconds of play since the last message


@dataclass(frozen=True)
class Outcome:
    at: Position  # where the message found the hand
    judged: JudgedAct | None = None
    by_the_app: Sequence[Beat] = ()
    is_prompt: bool = False
    spoken: SpokenCalls | None = None

    @property
    def acts(self) -> Sequence[JudgedAct]:
        if self.spoken:
            return self.spoken.acts
        return [self.judged] if self.judged else []

    @property
    def position(self) -> Position:
        if self.spoken:
            return self.spoken.position
        if self.judged:
            return self.judged.position
        return self.by_the_app[-1].after if self.by_the_app else self.at


def handle_message(dealt: DealtHand, user: User, message: Message, arrived_at: datetime) -> Outcome | None:
    """None if the message is out of date, as one is that was sent twice or from a second tab. Nothing changes then."""
    stored = dealt.position
    run = stored.run()
    if message.turn != dealt.turn or message.shown > len(run) or dealt.is_over:
        return None
    outcome = _outcome(dealt, run[message.shown - 1].after if message.shown else stored, message)
    if outcome.judged and dealt.shift.is_card_by_card:
        movement = as_a_movement(outcome.judged, is_quick=message.is_quick, is_prompted=dealt.is_prompted)
        outcome = replace(outcome, judged=movement)
    passed = round((arrived_at - dealt.heard_at + _CLOCKS_DIFFER) / timedelta(milliseconds=1))
    was_prompted, has_moved = dealt.is_prompted, outcome.position != stored
    judged = outcome.judged
    is_needless = bool(judged and judged.step == LET_BE)
    changes = {
        "turn": dealt.turn + 1,
        "at": outcome.position.at,
        "done": outcome.position.stored_done,
        "mistakes": [mistake.written() for mistake in outcome.position.mistakes],
        "is_over": outcome.position.is_over,
        "is_prompted": outcome.is_prompt or (was_prompted and not has_moved),
        "had_needless_gesture": is_needless or (dealt.had_needless_gesture and not has_moved),
        "heard_at": arrived_at,
        "milliseconds": dealt.milliseconds + max(0, min(message.played, passed)),
    }
    with transaction.atomic():
        progress = lock_for_acts(user.pk)
        unchanged = DealtHand.objects.filter(pk=dealt.pk, turn=dealt.turn, shift__sitting__finished_at=None)
        if not unchanged.update(**changes):
            return None
        vars(dealt).update(changes)
        for act in outcome.acts:
            if act.is_graded:
                given = Given(user, as_answer(act.gesture), arrived_at, min(message.delay, passed))
                give_act(_attempt_for(dealt, act, was_prompted=was_prompted), given, act.question, progress)
        if dealt.is_over:
            credit_acts(user.pk)
            end_if_complete(dealt)
    return outcome


def _outcome(dealt: DealtHand, here: Position, message: Message) -> Outcome:
    level_settings, word = dealt.shift.level_settings, message.word
    if level_settings.app_deals:
        return Outcome(here, by_the_app=demonstrated_beats(here))
    if isinstance(word, Transcript):
        names = {seat: regular.name for seat, regular in regulars_of(dealt.shift).items()}
        return Outcome(here, spoken=take_calls(here, word, names, is_quick=message.is_quick))
    if isinstance(word, Gesture):
        # In a unit's hand a needless gesture is let go, since the table may just have made it for them.
        had_needless_gesture = bool(dealt.shift.unit) or (dealt.had_needless_gesture and not message.shown)
        judged = judge(here, word, is_quick=message.is_quick, had_needless_gesture=had_needless_gesture)
        if not level_settings.is_helped:
            judged = left_on_the_table(here, word, judged)
        return Outcome(here, judged) if judged else Outcome(after_ungraded(here, word))
    is_let_by = word is Signal.PLAY_ON and here.shows_a_player_error
    if is_too_late_to_stop(here) or is_let_by or (word is Signal.LATE and here.due and level_settings.patience):
        return Outcome(here, judge(here, NOTHING))
    return Outcome(here, is_prompt=word is Signal.PROMPT and bool(level_settings.prompts_after and here.due))


def _attempt_for(dealt: DealtHand, judged: JudgedAct, *, was_prompted: bool) -> Attempt:
    sitting = dealt.shift.sitting
    [question] = store_questions([Planned(judged.question, goes_on_to=judged.at.played_hand.hand)], [dealt.hand])
    last = sitting.attempts.order_by("number").values_list("number", flat=True).last() or 0
    attempt = new_attempt(sitting, last + 1, question, Origin())
    if dealt.shift.is_repeat:
        attempt.excluded = Exclusion.DEALT_AGAIN
    elif was_prompted:
        attempt.excluded = Exclusion.PROMPTED
    return attempt

"""A dealer's errors and prompted acts, each with its words, its cost and its picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from typing import NamedTuple

from tutor.box.models import DealtHand
from tutor.box.own_mistakes.review import RemedyNote, remedy_note
from tutor.drills.acts.drill import ACT, BoxDrill
from tutor.drills.acts.gestures import FROM_THE_TRAY, Gesture, Verb
from tutor.drills.acts.recap import Recap, seats_named
from tutor.drills.words.routine import DUTIES
from tutor.sittings.duty_groups import Group, group_of
from tutor.sittings.models import Attempt, Exclusion
from tutor.sittings.review import recap_of, review_without_key
from tutor.stud.routine import Duty
from tutor.ui.scene import Marks, Scene
from tutor.ui.stage import still_stage


class Harm(IntEnum):
    """What a mistake costs a game, the worst first."""

    WRONG_PLAYER = auto()
    MISPAID = auto()
    MISREAD = auto()
    MONEY = auto()
    PLAYER_ERROR_MISSED = auto()
    FALSE_ALARM = auto()
    CALL = auto()
    ROUTINE = auto()
    PROMPTED = auto()


@dataclass
class DealerError:
    """An act that was wrong, or right only after a prompt."""

    attempt: Attempt
    is_misdirected: bool = False  # it pushed a pot to the wrong player
    dealt: DealtHand | None = None

    @property
    def duty(self) -> Duty:
        return Duty(self.attempt.question.content["detail"]["duty"])

    @property
    def duty_title(self) -> str:
        return str(DUTIES[self.duty])

    @property
    def is_prompted(self) -> bool:
        return self.attempt.excluded == Exclusion.PROMPTED

    @cached_property
    def recap(self) -> Recap | None:
        return recap_of(self.attempt.question, self.attempt.answer)

    @cached_property
    def remedy(self) -> RemedyNote | None:
        return remedy_note(self.dealt, self.attempt) if self.dealt else None

    @property
    def chips_mispaid(self) -> int:
        return 0 if self.attempt.right else mispaid(self._done, self._due)

    @property
    def harm(self) -> Harm:
        question = self.attempt.question
        group = group_of(question.content, self.attempt.answer)
        applies = {
            Harm.PROMPTED: self.attempt.right,
            Harm.WRONG_PLAYER: self.is_misdirected,
            Harm.MISPAID: self.chips_mispaid,
            Harm.MISREAD: self.duty is Duty.READ_HANDS and self._done.verb is Verb.READ,
            Harm.MONEY: group is Group.MONEY,
            Harm.FALSE_ALARM: question.tests_watchfulness and self.duty is Duty.LET_BE,
            Harm.PLAYER_ERROR_MISSED: question.tests_watchfulness,
            Harm.CALL: group is Group.CALLS,
        }
        return next((harm for harm, does in applies.items() if does), Harm.ROUTINE)

    @cached_property
    def picture(self) -> Scene | None:
        """The table as the dealer had it before them, so it shows no card that they had not seen."""
        stored = self.attempt.question
        if not stored.replay.is_current:
            stage = review_without_key(stored, None).stage
            return stage.table if stage else None
        question, done, due = stored.read(), self._done, self._due
        explanation = BoxDrill().explain(question.situation)
        is_the_same_pot = done.verb is due.verb is Verb.PUSH and done.numbers[0] == due.numbers[0]
        seats = {*done.pushed, *due.pushed} if is_the_same_pot else set()
        marks = Marks(
            cards=explanation.cards,
            seats=explanation.seats,
            wrong=[seat for seat in seats_named(done) if seat not in explanation.seats],
            shorted={seat: due.pushed.get(seat, 0) - done.pushed.get(seat, 0) for seat in seats},
        )
        return still_stage(question, marks).table

    @property
    def _done(self) -> Gesture:
        return Gesture.read(self.attempt.answer[ACT]) if self.attempt.answer else Gesture(Verb.NOTHING)

    @property
    def _due(self) -> Gesture:
        return Gesture.read(self.attempt.question.keys[0][ACT])


class HandErrors(NamedTuple):
    dealt: DealtHand
    errors: list[DealerError]


def costliest(hands: Sequence[HandErrors]) -> tuple[DealtHand, DealerError] | None:
    """The earliest among equals."""
    errors = [(hand.dealt, error) for hand in hands for error in hand.errors]
    return min(errors, key=lambda found: (found[1].harm, -found[1].chips_mispaid), default=None)


def mispaid(done: Gesture, due: Gesture) -> int:
    """The chips that would have ended up with the wrong person, had nobody objected."""
    if due.verb is Verb.PUSH and done.verb is Verb.PUSH and done.numbers[0] == due.numbers[0]:
        return sum(max(0, chips - done.pushed.get(seat, 0)) for seat, chips in due.pushed.items())
    return abs(_from_the_tray(done) - _from_the_tray(due))


def _from_the_tray(gesture: Gesture) -> int:
    if gesture.verb not in FROM_THE_TRAY:
        return 0
    return gesture.amount if gesture.verb is Verb.GIVE else -gesture.amount

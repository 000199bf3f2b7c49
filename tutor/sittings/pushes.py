"""Finds a pot that went to the wrong player. It reads the stored keys, so a later engine cannot change a verdict."""

from collections.abc import Iterator, Mapping, Sequence

from tutor.drills.acts.drill import ACT
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.kinds.payout import Payout
from tutor.drills.question import Answer
from tutor.sittings.models import Attempt

# What each player gets of one pot.
Shares = Mapping[int, int]


def pushed_to_the_wrong_player(attempts: Sequence[Attempt]) -> bool:
    return bool(misdirected_pushes(attempts))


def misdirected_pushes(attempts: Sequence[Attempt]) -> list[Attempt]:
    """A push that comes too soon, while a hand is still to be read or killed, is held against its pot's key too."""
    due = {
        (attempt.question.hand_id, pot): shares
        for attempt in attempts
        for pot, shares in _pushes(attempt, attempt.question.keys[0])
    }
    return [
        attempt
        for attempt in attempts
        if attempt.answer and not attempt.right
        for pot, shares in _pushes(attempt, attempt.answer)
        if (attempt.question.hand_id, pot) in due and _is_misdirected(shares, due[attempt.question.hand_id, pot])
    ]


def _pushes(attempt: Attempt, answer: Answer) -> Iterator[tuple[str, Shares]]:
    """An act names players by seat, and a question by their order in the pot. One hand never has both."""
    if attempt.question.drill == Payout.slug:
        for pot, amounts in answer.items():
            yield pot, {player: amount for player, amount in enumerate(amounts) if amount}
    elif attempt.question.is_act and (gesture := Gesture.read(answer[ACT])).verb is Verb.PUSH:
        yield str(gesture.numbers[0]), {seat: amount for seat, amount in gesture.pushed.items() if amount}


def _is_misdirected(done: Shares, due: Shares) -> bool:
    """Odd chips that go to the wrong one of the winners are only an error. There are fewer of them than winners."""
    if done.keys() != due.keys():
        return True
    overpaid = sum(max(0, done[player] - due[player]) for player in due)
    underpaid = sum(max(0, due[player] - done[player]) for player in due)
    return min(overpaid, underpaid) >= len(due)

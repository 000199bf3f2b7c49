"""A simulated dealer, for the sample class and the benchmarks."""

from datetime import timedelta
from random import Random

from tutor.accounts.models import User
from tutor.box.messages import Message, Signal, handle_message
from tutor.box.models import DealtHand
from tutor.box.verdicts import NOTHING, judge
from tutor.drills.acts.moment import STOP

_PLAYER_ERRORS_ARE_HARDER = 4


def next_message(dealt: DealtHand, rng: Random, errs: float = 0) -> Message:
    """What the page would send next. `errs` is the share of decisions that go wrong. Player errors go by more often."""
    here = dealt.position
    if dealt.is_over:
        return Message(dealt.turn, 0, Signal.NEXT)
    positions = [here, *(beat.after for beat in here.run())]
    error_at = next((shown for shown, position in enumerate(positions) if position.shows_a_player_error), None)
    if error_at is not None:
        if rng.random() < _PLAYER_ERRORS_ARE_HARDER * errs:
            return Message(dealt.turn, len(positions) - 1, NOTHING)
        return Message(dealt.turn, error_at, positions[error_at].key(STOP).gestures[0])
    if len(positions) > 1 or not here.due:
        return Message(dealt.turn, len(positions) - 1, Signal.SEEN)
    key = here.key(here.due[0])
    # A harmless gesture would leave the hand where it is.
    wrong = [trap for trap in key.traps.values() if judge(here, trap)] if rng.random() < errs else []
    return Message(dealt.turn, 0, rng.choice(wrong) if wrong else key.gestures[0])


def deal_to_the_end(dealt: DealtHand, user: User, rng: Random, errs: float = 0, delay: int = 1000) -> None:
    """Its clock goes on from when the hand was last heard of. `delay` is its usual one, in milliseconds."""
    while not dealt.is_over:
        message = next_message(dealt, rng, errs)
        waited = 0 if message.word is Signal.SEEN else round(delay * rng.uniform(0.5, 1.5))
        played = waited + (message.shown + 1) * dealt.shift.level_settings.pace
        arrived_at = dealt.heard_at + timedelta(milliseconds=played)
        if handle_message(dealt, user, message._replace(delay=waited, played=played), arrived_at) is None:
            raise ValueError(f"{dealt} has closed")

"""The touches that make a gesture in the box. The browser's dealer follows them, and a test counts them."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.box.card_by_card import deck_so_far
from tutor.box.play import Position
from tutor.box.short_lists import InView, in_view, list_at, list_to_say
from tutor.drills.acts.felt import felt_after
from tutor.drills.acts.gestures import FROM_THE_TRAY, Gesture, Verb
from tutor.stud.routine import Duty, Step

PANEL = "[data-panel]:not([hidden])"
BUTTONS_IN_VIEW = ":is(.voice, [data-dock]) button:visible"
_IN_THE_DOCK = (Verb.HOLD, Verb.BURN, Verb.DEAL_UP, Verb.DEAL_DOWN)
_WITH_THE_DECK = (Verb.COUNT, Verb.RESHUFFLE, Verb.COMMUNITY)


class Touch(NamedTuple):
    on: str  # a selector
    key: str = ""  # where that has no key of its own
    dragged_to: str = ""


def seat(number: int) -> Touch:
    return Touch(f"[data-piece=seat-{number}] .plate", key=str(number))


def listed(gesture: object) -> Touch:
    return Touch(f"{PANEL} [data-gesture='{gesture}']")


def touches_for(gesture: Gesture, position: Position, chips: Sequence[int], *, drags: bool = False) -> list[Touch]:
    """`chips` are the worths in the tray. Raises LookupError if no control makes that gesture here."""
    seen = in_view(position, felt_after(position.moment, position.done))
    if drags and (drag := _drag(gesture)):
        return [drag]
    verb, at = gesture.verb, gesture.seat or 0
    if gesture.is_a_movement:
        return _with_the_deck(gesture, position)
    if verb in _IN_THE_DOCK:
        return [Touch(f"[data-verb={verb}]")]
    if verb is Verb.PULL:
        return [Touch(f"[data-spot=bet-{min(seen.bets, default=1)}] > .chips:not(.ghost)", key="p")]
    if verb in _WITH_THE_DECK:
        return [Touch("[data-spot=deck]", key="m"), listed(gesture)]
    if verb in FROM_THE_TRAY:
        return list(_count_out(gesture, chips))
    if verb is Verb.PUSH:
        return list(_push(gesture))
    if verb is Verb.SIDE:
        others = [seat(other) for other in gesture.numbers[1:] if other != at]
        return [*_from_a_list(Gesture.of(verb, at), seen), *others, Touch("[data-tool=done]")]
    if verb is Verb.READ and at in seen.open:
        # The buttons name a low by its top card.
        names = ["-".join(name.split("-")[:2]) if name.startswith("low-") else name for name in gesture.names]
        return [seat(at), *(listed(Gesture.of(verb, at, *names[: said + 1])) for said in range(len(names)))]
    if verb is Verb.KILL and at in seen.open:
        return [seat(at), listed(gesture)]
    return _from_a_list(gesture, seen)


def readiest(gestures: Sequence[Gesture], position: Position) -> Gesture:
    """Of gestures that would all do, the first of those that take the fewest taps."""

    def taps(gesture: Gesture) -> float:
        try:
            return len(touches_for(gesture, position, [1]))
        except LookupError:
            return math.inf

    return min(gestures, key=taps)


def _with_the_deck(movement: Gesture, position: Position) -> list[Touch]:
    """Card by card. The deck stays in the hand from one movement to the next."""
    so_far = deck_so_far(position)
    if movement.seat:
        is_held = so_far.get("lastDealt") == movement.verb and position.done[-1] != Step(Duty.USE_SHORT_STUB)
        choice = [] if is_held else [Touch(f"[data-verb={movement.verb}]")]
        return [*choice, seat(movement.seat)]
    is_in_hand = so_far.get("shuffled") and movement.verb is not Verb.CUT
    move = Touch(f"[data-tool=move][value={movement.verb}]")
    return [move] if is_in_hand else [Touch("[data-spot=deck]", key="m"), move]


def _from_a_list(gesture: Gesture, seen: InView) -> list[Touch]:
    say = Touch("[data-opens=say]")
    for number in range(1, 9):
        is_for_reading = number in seen.open and not seen.bets
        if gesture in list_at(number, seen) and not is_for_reading:
            return [seat(number), listed(gesture)]
    if gesture in list_to_say(seen):
        return [say, listed(gesture)]
    if Gesture(gesture.verb) in list_to_say(seen):
        return [say, listed(gesture.verb), listed(gesture)]
    raise LookupError(f"no list has {gesture}")


def _drag(gesture: Gesture) -> Touch | None:
    if gesture.verb is Verb.PUSH and len(gesture.pushed) == 1:
        return _pot(gesture)._replace(dragged_to=seat(*gesture.pushed).on)
    if gesture.verb is Verb.RETURN and gesture.seat:
        return Touch(f"[data-spot=bet-{gesture.seat}] > .chips", dragged_to=f"{seat(gesture.seat).on} .number")
    if gesture.verb is Verb.KILL:
        return Touch(f"[data-spot=board-{gesture.seat}]", dragged_to="[data-spot=muck]")
    return None


def _pot(push: Gesture) -> Touch:
    return Touch(f".pots:not(.ghost) [data-piece=pot-{push.numbers[0]}]", key="w")


def _count_out(gesture: Gesture, chips: Sequence[int]) -> Iterator[Touch]:
    yield Touch("[data-spot=tray]", key="t")
    left = gesture.amount
    for worth in sorted(chips, reverse=True):
        count, left = divmod(left, worth)
        yield from [Touch(f"[data-tool=take][value='{worth}']")] * count
    yield Touch(f"[data-tool=use][value={gesture.verb}]")


def _push(gesture: Gesture) -> Iterator[Touch]:
    """Halves the stack in hand until it is no more than what somebody is still owed."""
    yield _pot(gesture)
    owed = gesture.pushed
    stacks = [sum(owed.values())]
    while stacks:
        winner = max(owed, key=owed.__getitem__)
        if stacks[0] <= owed[winner]:
            owed[winner] -= stacks.pop(0)
            yield seat(winner)
        else:
            half, odd = divmod(stacks.pop(0), 2)
            stacks[:0] = [half, half, *[1] * odd]
            yield Touch("[data-tool=divide][value='2']")

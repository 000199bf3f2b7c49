"""The short list that a tap on a seat, or on "Say", brings up, and the controls that are worth introducing.

All of it is worked out from `InView`, which has only what anyone at the table can see. So none of it can tell what is due.
"""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

from tutor.box.amounts import amounts_to_say
from tutor.box.play import Position
from tutor.drills.acts.gestures import Gesture, Verb
from tutor.drills.acts.keys import usual_wager_verb
from tutor.drills.acts.moment import Event
from tutor.drills.drill import View
from tutor.drills.incidents.incident import PlayerQuestion
from tutor.drills.turn import Turn
from tutor.stud.games import Street
from tutor.stud.stakes import Stakes

MOST_IN_A_LIST = 6


class HeardQuestion(NamedTuple):
    """A question that the whole table has just heard."""

    seat: int
    is_about_the_call: bool
    wager: Verb  # the word for any more that they might put in
    amounts: Sequence[int]  # all that a dealer might answer, rightly or not


class InView(NamedTuple):
    stakes: Stakes
    street: Street | None  # None before the first card
    bets: Mapping[int, int]  # by seat, as they lie, whether or not they are in order
    live: Collection[int]
    all_in: Collection[int]
    open: Collection[int]  # every card of the hand is face up
    has_a_pot: bool
    asked: HeardQuestion | None


def in_view(position: Position, felt: View) -> InView:
    hand, chip_set = position.hand, position.moment.situation.chip_set
    bets = dict(felt.bets or {})
    if felt.overlay:
        bets |= {change.seat: change.bet for change in felt.overlay.changes if change.bet}
    if felt.put_out and felt.focus and chip_set:
        bets[felt.focus] = chip_set.amount(felt.put_out)
    live = [player for player in hand.live if player.seat not in felt.killed]
    street = hand.street if hand.last_action else None
    return InView(
        stakes=hand.setup.stakes,
        street=street,
        bets={seat: chips for seat, chips in bets.items() if chips},
        live=[player.seat for player in live],
        all_in=[player.seat for player in live if player.all_in],
        open=[player.seat for player in live if street == Street.SEVENTH and player.cards[-1] in felt.revealed],
        has_a_pot=any(pot.amount for pot in felt.middle or ()),
        asked=_asked(position),
    )


def list_at(seat: int, seen: InView) -> list[Gesture]:
    """A call without its amount goes on to the amounts, and a side pot to the other bets."""

    def at_the_seat(*verbs: Verb) -> list[Gesture]:
        return [Gesture.of(verb, seat) for verb in verbs]

    if seen.asked and seen.asked.seat == seat:
        return _answers(seen.asked)
    chips = at_the_seat(Verb.RETURN, Verb.SIDE) if seat in seen.bets else []
    if seat not in seen.live:
        return chips
    show = at_the_seat(Verb.SHOW) if seen.street == Street.SEVENTH else []
    if seat in seen.all_in:
        cards = chips or [*at_the_seat(Verb.LOW, Verb.HIGH, Verb.PAIR), *show]
        return [*at_the_seat(Verb.ALL_IN), Gesture(Verb.ALL_UP), *cards]
    if seen.street is None:
        return chips
    if not chips:
        return [*at_the_seat(Verb.LOW, Verb.HIGH, Verb.PAIR, Verb.ACTION), *show]
    faced = max((bet for other, bet in seen.bets.items() if other != seat), default=0)
    if seen.bets[seat] > faced:
        first_row, second_row = _wagers(seat, faced, seen)
        return [*first_row, Gesture(Verb.CALL), *second_row, *at_the_seat(Verb.RETURN)]
    return [Gesture(Verb.CALL), *at_the_seat(Verb.PAIR, Verb.ACTION), *chips]


def list_to_say(seen: InView) -> list[Gesture]:
    if not seen.bets:
        return [Gesture(verb) for verb in (Verb.BET, Verb.ALL_UP, Verb.FLOOR)]
    first_wager = Verb.COMPLETE if seen.street == Street.THIRD else Verb.BET
    return [Gesture(verb) for verb in (Verb.CALL, first_wager, Verb.RAISE, Verb.CAPPED, Verb.NO_RAISE, Verb.FLOOR)]


def tips_for(seen: InView) -> list[str]:
    """The controls whose things lie on the table, the rarest first. templates/box/dock/tips.html has their words."""
    has_cards, is_clear = seen.street is not None, not seen.bets
    is_contested = len(seen.live) > 1
    is_relevant = {
        "say": seen.asked is not None,
        "all-in": any(seat in seen.bets for seat in seen.all_in),
        "read": is_clear and bool(seen.open),
        "show": is_clear and is_contested and seen.street == Street.SEVENTH and not seen.open,
        "push": is_clear and seen.has_a_pot and (bool(seen.open) or not is_contested),
        "return": not is_clear and not is_contested,
        "wager": has_cards and len(set(seen.bets.values())) > 1,
        "shuffle": not has_cards,
        "pull": not is_clear,
        "cut": is_clear and not has_cards,
        "deal-card": is_clear and not has_cards,
        "deal": is_clear and not has_cards,
        "seat": is_clear and has_cards,
        "burn": is_clear and has_cards,
        "hold": has_cards and not is_clear,
        "deck": is_clear and seen.street == Street.SIXTH,
        "tray": has_cards and (not is_clear or seen.stakes.rake is not None),
    }
    return [name for name, holds in is_relevant.items() if holds]


def _asked(position: Position) -> HeardQuestion | None:
    if position.done[-1:] != (Event.ASKS,):
        return None
    is_about_the_call = position.moment.has_incident(PlayerQuestion.ASKS_THE_CALL)
    count = MOST_IN_A_LIST if is_about_the_call else MOST_IN_A_LIST - 1
    turn = Turn.of(position.hand)
    return HeardQuestion(turn.player.seat, is_about_the_call, usual_wager_verb(turn), amounts_to_say(position, count))


def _answers(asked: HeardQuestion) -> list[Gesture]:
    if asked.is_about_the_call:
        return [Gesture.of(Verb.CALL, amount) for amount in asked.amounts]
    return [*(Gesture.of(asked.wager, amount) for amount in asked.amounts), Gesture(Verb.NO_RAISE)]


def _is_short_of_a_bet(faced: int, seen: InView) -> bool:
    """As the bring-in is, and an all-in can be."""
    has_small_bets = seen.stakes.spread or seen.street in (Street.THIRD, Street.FOURTH)
    return faced < (seen.stakes.small_bet if has_small_bets else seen.stakes.big_bet)


def _wagers(seat: int, faced: int, seen: InView) -> list[list[Gesture]]:
    """Two words that could be meant, each with the chips that lie there and with a near miss, in no telling order."""
    bet = seen.bets[seat]
    if not faced:
        verbs = Verb.BET, Verb.RAISE
    elif _is_short_of_a_bet(faced, seen):
        verbs = Verb.COMPLETE, Verb.RAISE
    else:
        verbs = Verb.RAISE, Verb.CAPPED
    step = bet - faced
    misses = [amount for amount in (bet + step, faced or bet // 2) if amount]
    amounts = sorted([bet, Random(f"{seat} {seen.street} {bet} {sorted(seen.live)}").choice(misses)])
    return [[Gesture.of(verb, amount) for amount in amounts] for verb in verbs]

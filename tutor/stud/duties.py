"""The one list of the dealer's duties: all that is owed after one action of a hand, and before the next."""

from collections.abc import Iterator, Sequence

from tutor.stud.actions import Deal, DealCommunity, Move, Raise
from tutor.stud.announcements import Sight, announcements
from tutor.stud.cards_due import is_between_sixth_and_seventh
from tutor.stud.hand import Hand
from tutor.stud.payout import best_hands
from tutor.stud.pots import build_pots
from tutor.stud.routine import Duty, Step, gathering, losers, routine
from tutor.stud.rulings import ToShow
from tutor.stud.showdown import all_face_up
from tutor.stud.stub import Method, count_stub

_CALLS = {Duty.CALL_THE_LEAD, Duty.PASS_THE_ACTION, Duty.CALL_A_PAIR}
_SILENT_CHIPS = {Duty.NAME_THE_CHIPS, Duty.GIVE_CHANGE}
_WITH_THE_CHIPS = {Duty.RETURN_UNCALLED, Duty.MAKE_SIDE_POTS, Duty.PULL_BETS, Duty.TAKE_RAKE}
_ENDING_A_ROUND = {Duty.CALL_THE_ALL_IN, *_WITH_THE_CHIPS}
_AT_THE_SHOWDOWN = {Duty.ASK_FOR_HANDS, Duty.READ_HANDS, Duty.KILL_LOSERS, Duty.PUSH}


def duties(hand: Hand) -> list[Step]:
    """The calls, and then the routine, with a step for each seat or pot that it must be done for."""
    steps = [*_calls(hand), *(part for step in routine(hand) for part in _in_parts(hand, step))]
    if is_turned_up(hand) and not was_turned_up(hand):
        steps.insert(sum(step.duty in _ENDING_A_ROUND for step in steps), Step(Duty.TURN_UP))
    return steps


def in_reach(hand: Hand, waiting: Sequence[Step]) -> list[Step]:
    """Those of the steps, which are all still to be done and stand in their usual order, that a dealer may do next."""
    return [
        step
        for place, step in enumerate(waiting)
        if all(may_come_first(step, earlier) for earlier in waiting[:place])
        and (step.duty is not Duty.KILL_LOSERS or _is_seen_to_lose(hand, step, waiting))
    ]


def is_turned_up(hand: Hand) -> bool:
    """Whether an all-in has every live hand face up."""
    return hand.round is not None and len(hand.live) > 1 and all_face_up(hand)


def was_turned_up(hand: Hand) -> bool:
    """Whether that was so before this street was dealt."""
    earlier = hand.previous
    while earlier and earlier.round is None:
        earlier = earlier.previous
    return earlier is not None and is_turned_up(earlier)


def stub_is_short(hand: Hand) -> bool:
    return is_between_sixth_and_seventh(hand) and count_stub(hand).method is not Method.DEAL


def may_come_first(step: Step, earlier: Step) -> bool:
    both = {step.duty, earlier.duty}
    match step.duty:
        case Duty.TURN_UP | Duty.COUNT_STUB:
            return earlier.duty in (*_ENDING_A_ROUND, Duty.TURN_UP)
        case Duty.READ_HANDS:
            # Once it is face up, whichever pot it is in.
            return earlier.duty in _ENDING_A_ROUND or (earlier.duty in _AT_THE_SHOWDOWN and earlier.seat != step.seat)
        case Duty.KILL_LOSERS:
            return step.pot == earlier.pot
        case Duty.USE_SHORT_STUB:
            # Card by card, the burns may be shuffled in before the stub has run out.
            return earlier.duty in (Duty.BURN, Duty.DEAL)
    if earlier.duty is Duty.SHUFFLE:
        return step.duty in (Duty.PULL_ANTES, Duty.MAKE_SIDE_POTS)
    is_after_an_all_in = earlier.duty is Duty.CALL_THE_ALL_IN and step.duty in _WITH_THE_CHIPS
    return is_after_an_all_in or both <= _CALLS or both == _SILENT_CHIPS


def _is_seen_to_lose(hand: Hand, kill: Step, waiting: Sequence[Step]) -> bool:
    """Whether it has been read, and loses every way among the hands that have been."""
    unread = {step.seat for step in waiting if step.duty is Duty.READ_HANDS}
    if not unread:
        return True
    read = [seat for seat in build_pots(hand)[kill.pot or 0].seats if seat not in unread]
    is_best = (kill.seat in best_hands(hand, read, side) for side in hand.setup.game.sides)
    return kill.seat in read and not any(is_best)


def _calls(hand: Hand) -> Iterator[Step]:
    round, last, before = hand.round, hand.last_action, hand.previous
    if isinstance(last, Move) and hand.player(last.seat).all_in:
        yield Step(Duty.CALL_THE_ALL_IN, seat=last.seat)
    if round is None or round.turn is None or before is None:
        return
    if isinstance(last, Deal | DealCommunity):
        lead = round.lead.seat
        yield Step(Duty.CALL_THE_LEAD, seat=lead)
        # Calling the leading board calls its pair too.
        paired = [call.seat for call in announcements(hand) if call.sight is Sight.PAIR and call.seat != lead]
        yield from (Step(Duty.CALL_A_PAIR, seat=seat) for seat in paired)
        if round.turn != lead:
            yield Step(Duty.PASS_THE_ACTION, seat=round.turn)
    elif isinstance(last, Raise) and before.round and before.round.to_match and hand.player(last.seat).stack:
        yield Step(Duty.CALL_THE_RAISE, seat=last.seat)


def _in_parts(hand: Hand, step: Step) -> Iterator[Step]:
    match step.duty:
        case Duty.CALL_THE_LEAD | Duty.MAKE_SIDE_POTS:
            # The lead is called once the cards are out, and the side pots are listed with the pulling in.
            return
        case Duty.PULL_ANTES | Duty.PULL_BETS:
            takings = gathering(hand).takings[:-1]
            yield from (Step(Duty.MAKE_SIDE_POTS, pot) for pot, taking in enumerate(takings) if taking)
            yield step
        case Duty.BURN if stub_is_short(hand):
            # The houses differ on when, and whether, a short stub's card is burned.
            return
        case Duty.DEAL if stub_is_short(hand):
            yield Step(Duty.USE_SHORT_STUB)
        case Duty.ASK_FOR_HANDS | Duty.READ_HANDS | Duty.KILL_LOSERS if step.pot is not None:
            yield from (step._replace(seat=seat) for seat in _seats_for(hand, step.duty, step.pot))
        case _:
            yield step


def _seats_for(hand: Hand, duty: Duty, pot: int) -> Sequence[int]:
    """A hand that has won a side pot is face up and read already."""
    ruling = hand.ruling
    if not isinstance(ruling, ToShow) or (duty is Duty.ASK_FOR_HANDS and ruling.all_face_up):
        return ()
    if duty is Duty.KILL_LOSERS:
        return losers(ruling.awards or (), pot)
    shown = {seat for later in ruling.pots[pot + 1 :] if len(later.seats) > 1 for seat in later.seats}
    return [seat for seat in ruling.order if seat in ruling.pots[pot].seats and seat not in shown]

"""The mishaps that can happen to a given hand at this moment, so that every word of their stories is true of it."""

from collections.abc import Iterable, Iterator

from tutor.drills.incidents.incident import Incident
from tutor.stud.actions import BringIn, Call, Fold, Move
from tutor.stud.chips import ChipSet
from tutor.stud.games import MAX_PLAYERS, Street
from tutor.stud.hand import Hand
from tutor.stud.irregularities import Mishap as M
from tutor.stud.irregularities import settled_mishaps
from tutor.stud.rulings import Done, ToAct, ToDeal, ToShow
from tutor.stud.table import BettingRound, clockwise

_MOST_AMOUNTS = 6

# The moves of third street after which each is noticed.
NOTICED_LATE = {
    M.DEALT_OUT_ONE_ACTION: ("bring-in", "call"),
    M.WRONG_FIRST_SEAT_TWO_FOLDS: ("bring-in", "fold", "fold"),
    M.WRONG_FIRST_SEAT_TWO_CALLS: ("bring-in", "call", "call"),
    M.DEALT_OUT_THREE_FOLDS: ("bring-in", "fold", "fold", "fold"),
    M.TWO_BOXED_CARDS_TWO_CALLS: ("bring-in", "call", "call"),
}


def mishaps_at(hand: Hand, chips: ChipSet | None) -> dict[M, list[Incident]]:
    """Each one that the house has a remedy for, with an incident for every seat or amount that it could concern."""
    if isinstance(hand.ruling, Done):
        return {}
    possible = [*_in_the_deal(hand), *_with_the_last_card(hand), *_in_the_betting(hand, chips)]
    found = {mishap: [one for one in possible if one.kind is mishap] for mishap in settled_mishaps(hand.setup.house)}
    return {mishap: incidents for mishap, incidents in found.items() if incidents}


def _at(mishap: M, seats: Iterable[int], other: int | None = None) -> Iterator[Incident]:
    return (Incident(mishap, seat, other=other) for seat in seats)


def _moves(hand: Hand) -> tuple[str, ...]:
    """This street's, without its checks."""
    names: dict[type, str] = {BringIn: "bring-in", Call: "call", Fold: "fold"}
    return tuple(
        names.get(type(action), "bet")
        for before, action, _after in hand.steps()
        if before.round and before.street == hand.street and isinstance(action, Move)
        if before.round.to_match or not isinstance(action, Call)
    )


def _in_the_deal(hand: Hand) -> Iterator[Incident]:
    ruling, round, first = hand.ruling, hand.round, [hand.live[0].seat]
    if isinstance(ruling, ToDeal) and not ruling.community:
        yield from _at(M.BOXED_CARD, ruling.seats[:1])
    yield from _at(M.DUPLICATE_CARD, (player.seat for player in hand.live if any(player.board[:1])))
    if round is None:
        return
    if hand.street == Street.THIRD:
        yield from _after_the_first_deal(hand, round)
    elif hand.street < Street.SEVENTH:
        if not round.begun:
            yield from (*_at(M.NO_BURN, first), *_at(M.TWO_BURNS, first))
        if _moves(hand) == ("bet", "call"):
            yield from _at(M.NO_BURN_ACTED_ON, first)
    if round.turn and hand.street < Street.SEVENTH:
        mishap = M.PREMATURE_LAST_CARD_SEEN if hand.street == Street.SIXTH else M.PREMATURE_UPCARD
        yield from _at(mishap, first, other=round.turn)


def _after_the_first_deal(hand: Hand, round: BettingRound) -> Iterator[Incident]:
    seats, lead = [player.seat for player in hand.players], round.lead.seat
    for mishap, moves in NOTICED_LATE.items():
        needs_a_free_seat = mishap in (M.DEALT_OUT_ONE_ACTION, M.DEALT_OUT_THREE_FOLDS)
        if _moves(hand) == moves and not (needs_a_free_seat and len(seats) == MAX_PLAYERS):
            names_a_seat = mishap in (M.WRONG_FIRST_SEAT_TWO_FOLDS, M.WRONG_FIRST_SEAT_TWO_CALLS)
            yield from _at(mishap, seats[1:] if names_a_seat else seats[:1], other=lead)
    if round.begun or round.turn is None or not all(all(player.board) for player in hand.players):
        return
    behind = [player.seat for player in clockwise(hand.players, round.turn)[1:] if player.can_bet]
    yield from _at(M.HOLE_CARD_EXPOSED, (seat for seat in seats if seat not in (lead, round.turn)), other=lead)
    yield from _at(M.BOTH_HOLE_CARDS_EXPOSED, seats, other=lead)
    yield from _at(M.THREE_DOWN, seats, other=lead)
    yield from _at(M.WRONG_BRING_IN, sorted(behind), other=round.turn)
    yield from _at(M.WRONG_BRING_IN_ACTED_ON, sorted(behind[:-1]), other=round.turn)
    yield from _at(M.WRONG_FIRST_SEAT, seats[1:], other=lead)
    yield from _at(M.TWO_BOXED_CARDS, seats[:1], other=lead)
    yield from _at(M.EXTRA_CARD_BEFORE_ACTION, seats, other=lead)
    opener = [lead] if lead == round.turn else []
    yield from _at(M.EXPOSED_HOLE_CARD_OPENS, opener, other=lead)
    if all(hand.setup.antes):
        yield from _at(M.ABSENT, sorted(behind), other=lead)
        yield from _at(M.ABSENT_BACK_IN_TIME, sorted(behind), other=lead)
        yield from _at(M.ABSENT_OPENER, opener, other=lead)


def _with_the_last_card(hand: Hand) -> Iterator[Incident]:
    if hand.street != Street.SEVENTH or hand.community:
        return
    if isinstance(ruling := hand.ruling, ToShow):
        for mishap in (M.EIGHT_CARDS, M.FIVE_CARDS, M.NO_LAST_CARD):
            yield from _at(mishap, sorted(ruling.order))
    if hand.round and hand.round.begun:
        return
    dealt = [player for player in hand.live if len(player.cards) == Street.SEVENTH]
    if hand.round:
        yield from _at(M.NO_BURN_LAST_CARD_SEEN, [hand.live[0].seat])
    if dealt and dealt[-1].cards[-1] and sum(player.can_bet for player in hand.live) > 1:
        if len(hand.live) == 2:
            mishap = M.HEADS_UP_FIRST_LAST_CARD_UP if len(dealt) == 1 else M.HEADS_UP_SECOND_LAST_CARD_UP
        else:
            mishap = M.FIRST_LAST_CARD_UP if len(dealt) == 1 else M.LATER_LAST_CARD_UP
        yield from _at(mishap, [dealt[-1].seat])


def _in_the_betting(hand: Hand, chips: ChipSet | None) -> Iterator[Incident]:
    ruling, round, stakes = hand.ruling, hand.round, hand.setup.stakes
    if not isinstance(ruling, ToAct) or round is None or ruling.call is None:
        return
    turn, player = [ruling.seat], hand.player(ruling.seat)
    waiting = [
        other.seat
        for other in clockwise(hand.live, ruling.seat)[1:]
        if other.can_bet and (other.bet < round.to_match or round.acted[other.seat - 1] is None)
    ]
    at_the_big_bet = not stakes.spread and hand.street >= Street.FIFTH
    if not round.to_match:
        yield from _at(M.FOLD_WITH_NO_BET, turn)
        yield from _at(M.EARLY_BET_THEN_CHECK, waiting[:1], other=ruling.seat)
        yield from _at(M.EARLY_CHECK, waiting[:1], other=ruling.seat)
        if at_the_big_bet and waiting and min(player.stack, hand.player(waiting[0]).stack) >= stakes.big_bet:
            yield from _at(M.UNDERBET, turn, other=waiting[0])
        return
    yield from _at(M.UPCARDS_PICKED_UP, turn if waiting else [])
    yield from _at(M.UPCARDS_TURNED_DOWN, turn if waiting else [])
    yield from _at(M.EARLY_CALL_THEN_CALL, waiting[:1], other=ruling.seat)
    if ruling.raise_to:
        yield from _at(M.EARLY_CALL_THEN_RAISE, waiting[:1], other=ruling.seat)
        yield from _at(M.EARLY_FOLD_THEN_RAISE, waiting[:1], other=ruling.seat)
    bet = round.to_match
    faces_one_full_bet = not stakes.spread and ruling.call == round.level == bet and round.wagers == 1
    if faces_one_full_bet and ruling.raise_to == (2 * bet,) and player.stack > 2 * bet:
        yield from _in_silence(ruling.seat, bet, player.stack, chips)


def _in_silence(seat: int, bet: int, stack: int, chips: ChipSet | None) -> Iterator[Incident]:
    """A player who faces one full bet, and could raise, puts chips out."""
    half = (bet + 1) // 2
    values = map(chips.worth, chips.chips) if chips else [5 * bet]
    amounts = {
        M.SHORT_RAISE_UNDER_HALF: _some(range(bet + 1, bet + half)),
        M.SHORT_RAISE_OF_HALF: _some(range(bet + half, 2 * bet)),
        M.LARGE_CHIP: [value for value in values if bet < value < stack],
    }
    yield Incident(M.STRING_RAISE, seat)
    for mishap, choices in amounts.items():
        yield from (Incident(mishap, seat, amount=amount) for amount in choices)


def _some(amounts: range) -> list[int]:
    """Evenly spaced, with both ends, since the ends are where the ruling turns."""
    if len(amounts) <= _MOST_AMOUNTS:
        return list(amounts)
    return [amounts[step * (len(amounts) - 1) // (_MOST_AMOUNTS - 1)] for step in range(_MOST_AMOUNTS)]

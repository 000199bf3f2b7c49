"""Every decision that a dealer makes in one hand, in order."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from random import Random

from tutor.drills.card_swaps import swap_cards
from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import ask
from tutor.drills.incidents.incident import WATCH, Incident
from tutor.drills.incidents.wrong_moves import wrong_move
from tutor.drills.kinds.payout import awards_of
from tutor.drills.planned import Planned
from tutor.drills.question import Detail, Question, Situation
from tutor.stud.actions import Action, BringIn, Move, Raise
from tutor.stud.announcements import is_draw
from tutor.stud.cards import Card, seen
from tutor.stud.chips import ChipSet
from tutor.stud.duties import duties
from tutor.stud.errors import IllegalError
from tutor.stud.games import Side
from tutor.stud.hand import Hand
from tutor.stud.routine import Duty, gathering
from tutor.stud.table import clockwise

Decision = tuple[str, Detail]
_ROUTINE_TOPICS = ("next-duty", "kill")


def decisions(
    hand: Hand,
    rng: Random,
    *,
    careless: bool = False,
    with_routine: bool = False,
    currency: str = "",
    chips: ChipSet | None = None,
    notes: Mapping[str, str] | None = None,
) -> list[Question]:
    """With `careless`, players sometimes try a move that the dealer must stop.

    `with_routine` adds the questions on the order of the dealer's duties, for a syllabus that has that topic.
    """
    # A record may learn the downcards only as they are shown, and the showdown's questions come before that.
    with suppress(IllegalError):
        hand = swap_cards(hand, {}, showdown=False)
    moments = [(before, action) for before, action, _ in hand.steps()]
    watched = _watched_moves(moments, rng) if careless else {}
    situations = [
        Situation(drill, moment, detail, currency, chips)
        for index, moment in enumerate([*(before for before, _ in moments), hand])
        for drill, detail in _decisions_at(moment, watched.get(index))
        if with_routine or detail.get("topic") not in _ROUTINE_TOPICS
    ]
    return [
        ask(situation, rng, notes=notes)
        for situation in situations
        if DRILLS[situation.drill].applies(situation) and DRILLS[situation.drill].is_settled(situation)
    ]


def as_moments_of(hand: Hand, questions: Sequence[Question]) -> list[Planned]:
    """So that the hand is stored once."""
    if not questions:
        return []
    # The questions of a real hand know its downcards sooner than its record does.
    whole = Planned(questions[-1], goes_on_to=hand).whole_hand
    return [Planned(question, goes_on_to=whole) for question in questions]


def _watched_moves(moments: list[tuple[Hand, Action]], rng: Random) -> dict[int, Incident]:
    """By moment. Some are the real moves, so that being asked gives nothing away."""
    real = {
        at: move
        for at, (hand, move) in enumerate(moments)
        if isinstance(move, Move) and DRILLS["legal-bets"].details(hand)
    }
    wrong = {at: move for at in real if (move := wrong_move(rng, moments[at][0]))}
    chosen = rng.sample(list(wrong), min(len(wrong), 2 + len(real) // 5))
    return {
        at: Incident.trying(moments[at][0], real[at] if place % 3 == 1 else wrong[at])
        for place, at in enumerate(chosen)
    }


def _decisions_at(hand: Hand, watched: Incident | None) -> Iterator[Decision]:
    """What might be asked now: a question for each duty that the box would wait for. The caller keeps what applies."""
    due = dict.fromkeys(step.duty for step in duties(hand))
    asked = [stop for duty in due for stop in _about(duty, hand)]
    if hand.turn:
        yield from (*asked, *_following_the_action(hand, watched))
    else:
        yield from (*_following_the_action(hand, watched), *asked)


def _following_the_action(hand: Hand, watched: Incident | None) -> Iterator[Decision]:
    """What in the box is never asked, but must be noticed."""
    round, last = hand.round, hand.last_action
    if round is None:
        return
    if watched:
        yield WATCH, watched.detail
        return
    # Turns are routine until the action has nearly gone round, or must pass an all-in.
    waiting = [p for p in hand.players if p.can_bet and (round.acted[p.seat - 1] is None or p.bet < round.to_match)]
    if len(waiting) < 2 or (isinstance(last, Move) and clockwise(hand.live, last.seat + 1)[0].all_in):
        yield "next-to-act", {}
    if not round.begun or isinstance(last, BringIn | Raise):
        yield "legal-bets", {}
    if round.turn is None:
        yield "procedure", {"topic": "next-duty", "done": 0}


def _about(duty: Duty, hand: Hand) -> Iterator[Decision]:
    match duty:
        case Duty.PULL_ANTES:
            yield from (*_topics("antes"), ("pots", {}))
        case Duty.PULL_BETS if gathering(hand).starts_a_side_pot:
            yield "pots", {}
        case Duty.TAKE_RAKE:
            yield "rake", {}
        case Duty.COUNT_STUB:
            yield "short-stub", {}
        case Duty.BURN:
            yield from _topics("burn")
        case Duty.DEAL if hand.last_action is None:
            yield from _topics("first-card")
        case Duty.DEAL if hand.round:
            yield from _topics("face", *(["dealt-to"] if any(player.all_in for player in hand.players) else []))
        case Duty.CALL_THE_LEAD:
            yield from (("bring-in", {}), ("first-to-act", {}))
            if any(_is_worth_a_word(seen(player.board)) for player in hand.live):
                yield from _topics("announce")
        case Duty.ASK_FOR_HANDS | Duty.TURN_UP:
            yield "showdown-order", {}
        case Duty.READ_HANDS:
            yield from (*_topics("award-order"), *_winning_hands(hand))
        case Duty.KILL_LOSERS:
            yield from _topics("kill")
        case Duty.PUSH:
            yield "payout", {}


def _is_worth_a_word(board: Sequence[Card]) -> bool:
    """A pair, which is called, or a draw, which is not."""
    return len({card.rank for card in board}) < len(board) or is_draw(board)


def _winning_hands(hand: Hand) -> Iterator[Decision]:
    winners = {(share.seats[0], share.side) for award in awards_of(hand) for share in award.shares if share.side}
    for seat, side in sorted(winners, key=lambda winner: (winner[1] is Side.LOW, winner[0])):
        yield "read-hand", {"seat": seat, "side": side.value}


def _topics(*topics: str) -> Iterator[Decision]:
    return (("procedure", {"topic": topic}) for topic in topics)

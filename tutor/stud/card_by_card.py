"""The shuffle and the deal as single movements of the dealer's hands: a step for each riffle, and for each card."""

from collections.abc import Iterable, Iterator

from tutor.stud.cards_due import community_card_due, seats_due, street_due
from tutor.stud.hand import Hand
from tutor.stud.routine import SHUFFLE, Duty, Shuffle, Step
from tutor.stud.rules import Rule
from tutor.stud.stub import count_stub

# A burn, and the bottom card.
_NOT_DEALT_FROM_THE_STUB = 2


def in_single_movements(hand: Hand, steps: Iterable[Step]) -> Iterator[Step]:
    """A movement's `part` is its place in the shuffle, or the card's place in the player's hand."""
    for step in steps:
        match step.duty:
            case Duty.SHUFFLE | Duty.CUT:
                is_the_cut = step.duty is Duty.CUT
                parts = (part for part, move in enumerate(SHUFFLE) if (move is Shuffle.CUT) == is_the_cut)
                yield from (step._replace(part=part) for part in parts)
            case Duty.DEAL:
                yield from cards_to_deal(hand)
            case Duty.USE_SHORT_STUB if not community_card_due(hand):
                yield from _with_the_burns(hand, step)
            case _:
                yield step


def cards_to_deal(hand: Hand) -> list[Step]:
    """Round the table, as often as it takes to bring each hand up to the street."""
    seats, street = seats_due(hand), street_due(hand)
    if street is None or community_card_due(hand):
        return []
    places = range(len(hand.player(seats[0]).cards), street)
    return [Step(Duty.DEAL, seat=seat, part=place) for place in places for seat in seats]


def is_a_card(step: Step) -> bool:
    return step.duty is Duty.DEAL and step.part is not None


def is_dealt_up(hand: Hand, card: Step) -> bool:
    return card.part in hand.setup.game.upcard_places


def _with_the_burns(hand: Hand, reshuffle: Step) -> list[Step]:
    stub, cards, burn = count_stub(hand), cards_to_deal(hand), Step(Duty.BURN)
    if stub.rule is Rule.STUB_COUNT_FIRST:
        return [reshuffle, burn, *cards]
    from_the_stub = max(0, stub.cards - _NOT_DEALT_FROM_THE_STUB)
    return [burn, *cards[:from_the_stub], reshuffle, *cards[from_the_stub:]]

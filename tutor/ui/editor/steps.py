"""What one tap does to the hand. Each step gives a new hand or raises a StudError."""

from random import Random

from tutor.drills.card_swaps import Slot, cards_by_slot, swap_cards, with_holes_filled
from tutor.stud.actions import BringIn, Call, Deal, DealCommunity
from tutor.stud.cards import DECK, Card, read_cards
from tutor.stud.errors import IllegalError, MalformedError
from tutor.stud.games import Street
from tutor.stud.hand import Hand, begin
from tutor.stud.house import HouseRules
from tutor.stud.phh import read_action
from tutor.stud.replay import follow
from tutor.stud.rulings import ToAct, ToDeal


def take_step(hand: Hand, step: str, slot: Slot | None, rng: Random) -> Hand:
    verb, _, rest = step.partition(" ")
    if verb == "card" and len(rest) == 2:
        card = read_cards(rest)[0]
        return swap_cards(hand, {slot: card}) if slot else _deal(hand, card)
    if verb == "random":
        return _deal_street(hand, rng)
    if verb == "around":
        while isinstance(ruling := hand.ruling, ToAct):
            hand = hand.apply(BringIn(ruling.seat) if ruling.call is None else Call(ruling.seat))
        return hand
    if verb == "fill":
        return with_holes_filled(hand, rng)
    if verb == "undo":
        return hand.previous or hand
    action = read_action(step, hand.setup.stakes)
    return hand.apply(action) if action else hand


def replayed_under(hand: Hand, house: HouseRules) -> Hand:
    """The same cards and play from the first deal on. Raises IllegalError at a move that this house does not allow."""
    played = begin(hand.setup._replace(house=house))
    for action in hand.actions:
        played = follow(played, action)
    return played


def read_slot(text: str, hand: Hand) -> Slot | None:
    if not text:
        return None
    for slot in cards_by_slot(hand):
        if write_slot(slot) == text:
            return slot
    raise MalformedError("That card is not on the table. Tap one that is.")


def write_slot(slot: Slot) -> str:
    return f"{slot[0]}.{slot[1]}"


def _deal(hand: Hand, card: Card | None) -> Hand:
    """On third street the card is the upcard. Downcards stay unseen, and so free, until they are chosen."""
    ruling = hand.ruling
    if not isinstance(ruling, ToDeal):
        raise IllegalError("No card is due now.")
    if ruling.community:
        return hand.apply(DealCommunity(card))
    seat = ruling.seats[0]
    # A pasted record may stop in the middle of third street.
    rest_of_three = (None, None, card)[len(hand.player(seat).cards) :]
    return hand.apply(Deal(seat, rest_of_three if ruling.street == Street.THIRD else (card,)))


def _deal_street(hand: Hand, rng: Random) -> Hand:
    while True:
        ruling = hand.ruling
        down = isinstance(ruling, ToDeal) and ruling.street == Street.SEVENTH and not ruling.community
        hand = _deal(hand, None if down else rng.choice([card for card in DECK if card not in hand.seen_cards]))
        if not hand.due:
            return hand

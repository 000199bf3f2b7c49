"""Burning and dealing: when, to whom, and which way up."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.kinds.pots import pulled_in
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.table import listed
from tutor.stud.cards_due import burn_is_due, goes_face_up, is_between_sixth_and_seventh, seats_due, street_due
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule
from tutor.stud.stub import Method, count_stub


def _before(street: Street, rng: Random, room: Room, all_in: float = 0) -> HandBuilder:
    """A street is due, and with that chance the first player to be dealt to is all-in."""
    builder = HandBuilder(rng, room, fewest=3)
    builder.play_until(street, builder.some_seats(3, 4))
    if builder.chance(all_in):
        builder.leave({seats_due(builder.hand)[0]: 0})
    return builder


def _ordinary_deal_is_due(hand: Hand) -> bool:
    """A short stub has a procedure, and a drill, of its own."""
    if is_between_sixth_and_seventh(hand):
        return count_stub(hand).method is Method.DEAL
    return street_due(hand) is not None


def _street_call(hand: Hand) -> str:
    return {
        Street.THIRD: _("Two down, one up."),
        Street.FOURTH: _("Fourth street."),
        Street.FIFTH: _("Fifth street."),
        Street.SIXTH: _("Sixth street."),
        Street.SEVENTH: _("Last card, down."),
    }[street_due(hand) or hand.street]


class _Dealing(Drill):
    """The routine pulls the bets in before a card is touched, so none lies out in these questions."""

    def view(self, situation: Situation) -> View:
        return pulled_in(situation.hand)


class Burn(_Dealing):
    slug = "burn"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.DEAL_BURN: WayToDeal(1, self._deal)}

    def _deal(self, rng: Random, room: Room) -> Hand:
        if rng.random() < 0.2:
            return HandBuilder(rng, room).hand
        builder = _before(Street(rng.randint(4, 7)), rng, room)
        if builder.chance(0.32):
            builder.deal(rng.randint(1, 2))
        return builder.hand

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(
            _ordinary_deal_is_due(hand) and (hand.street > Street.THIRD or not hand.due or not hand.last_action)
        )

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": "burn" if burn_is_due(situation.hand) else "no-burn"}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.CHOICE, ("no-burn", "burn", "burn-into-muck"))]

    def prompt(self, situation: Situation) -> str:
        return _("The next card goes to seat {seat}. Do you burn first?").format(seat=seats_due(situation.hand)[0])

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return {
            "no-burn": _("No"),
            "burn": _("Yes, and keep it apart"),
            "burn-into-muck": _("Yes, into the muck"),
        }[value]

    def explain(self, situation: Situation) -> Explanation:
        hand = situation.hand
        if burn_is_due(hand):
            reason = _("A new street begins, so burn one card. Keep it apart, in case the cards run out.")
        elif hand.last_action:
            reason = _("This street is already being dealt. There is one burn for a street, not one for each player.")
        else:
            reason = _("There is no burn before the first three cards.")
        return Explanation([reason], _street_call(hand), seats=seats_due(hand)[:1])


class FirstCard(_Dealing):
    slug = "first-card"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.DEAL_ORDER: WayToDeal(1, self._deal)}

    def _deal(self, rng: Random, room: Room) -> Hand:
        if rng.random() < 0.12:
            return HandBuilder(rng, room).hand
        return _before(Street(rng.randint(4, 6)), rng, room, all_in=0.85).hand

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(_ordinary_deal_is_due(hand) and (not hand.due or not hand.last_action))

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": seats_due(situation.hand)[0]}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.SEAT, tuple(player.seat for player in situation.hand.players))]

    def prompt(self, situation: Situation) -> str:
        return (
            _("Who gets the first card of the next street?")
            if situation.hand.last_action
            else _("Who gets the first card?")
        )

    def explain(self, situation: Situation) -> Explanation:
        hand, seat = situation.hand, seats_due(situation.hand)[0]
        reasons = [_("Start with the first player on your left who has not folded: seat {seat}.").format(seat=seat)]
        if hand.player(seat).all_in:
            reasons.append(_("An all-in player is still in the hand, and still gets cards."))
        return Explanation(reasons, _street_call(hand), seats=[seat])


class DealtTo(FirstCard):
    slug = "dealt-to"

    def _deal(self, rng: Random, room: Room) -> Hand:
        return _before(Street(rng.randint(4, 6)), rng, room, all_in=0.88).hand

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(_ordinary_deal_is_due(hand) and not hand.due)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": list(seats_due(situation.hand))}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.SEATS, tuple(player.seat for player in situation.hand.players))]

    def prompt(self, situation: Situation) -> str:
        return _("Who gets a card on the next street? Pick all.")

    def explain(self, situation: Situation) -> Explanation:
        hand = situation.hand
        reasons = [_("Everyone who has not folded gets a card: seats {seats}.").format(seats=listed(seats_due(hand)))]
        if any(player.all_in for player in hand.live):
            reasons.append(_("An all-in player is still in the hand, and still gets cards."))
        return Explanation(reasons, _street_call(hand), seats=seats_due(hand))


class Face(_Dealing):
    slug = "face"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.DEAL_ORDER: WayToDeal(1, self._deal)}

    def _deal(self, rng: Random, room: Room) -> Hand:
        return _before(Street(rng.choice([4, 5, 6, 6, 7, 7, 7, 7])), rng, room, all_in=0.2).hand

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(_ordinary_deal_is_due(hand) and not hand.due)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": "up" if goes_face_up(situation.hand) else "down"}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.CHOICE, ("up", "down"))]

    def prompt(self, situation: Situation) -> str:
        return _("Is the next card up or down?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("Face up") if value == "up" else _("Face down")

    def explain(self, situation: Situation) -> Explanation:
        hand = situation.hand
        if goes_face_up(hand):
            reason = _("This is card number {number}. The third to the sixth go face up.").format(
                number=hand.street + 1
            )
        else:
            reason = _("Each board has its four upcards. The seventh card goes face down, even after an all-in.")
        return Explanation([reason], _street_call(hand))

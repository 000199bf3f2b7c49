"""The order in which to stack a real deck, so that dealing it gives a scenario."""

from random import Random
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tutor.drills.card_swaps import COMMUNITY, Slot, cards_by_slot, is_face_up, with_holes_filled
from tutor.drills.question import Situation
from tutor.drills.words.games import game_name
from tutor.drills.words.house import house_name
from tutor.drills.words.money import write_limit, write_rake
from tutor.drills.words.table import seat_name
from tutor.stud.cards import DECK, Card
from tutor.stud.games import Street, street_of
from tutor.stud.hand import Hand
from tutor.stud.stub import Method, count_stub


class DeckPosition(NamedTuple):
    card: Card
    street: Street
    seat: int | None  # None for a burn, and 0 for the community card
    face_up: bool


class StackedDeck(NamedTuple):
    places: list[DeckPosition]  # from the top
    by_hand: list[DeckPosition]  # seventh street, where the rules reshuffle and no order could hold


class DeckCard(NamedTuple):
    card: Card
    goes_to: str
    side: str


def setting_up(situation: Situation, rng: Random) -> dict[str, Any]:
    """All that a real table needs before the hand, for `library/setting_up.html`."""
    setup, stack = situation.hand.setup, stack_deck(situation.hand, rng)
    return {
        "facts": [
            (_("Game"), game_name(setup.game)),
            (_("Limit"), write_limit(setup.stakes, situation.currency)),
            *([(_("Rake"), write_rake(setup.stakes, situation.currency))] if setup.stakes.rake else []),
            (_("Ante"), situation.money(setup.stakes.ante)),
            (_("Bring-in"), situation.money(setup.stakes.bring_in)),
            (_("House rules"), house_name(setup.house)),
        ],
        "stacked": [_deck_card(place) for place in stack.places],
        "by_hand": [_deck_card(place) for place in stack.by_hand],
        "stacks": [
            (seat_name(seat), "∞" if chips is None else situation.money(chips))
            for seat, chips in enumerate(setup.stacks, 1)
        ],
    }


def stack_deck(hand: Hand, rng: Random) -> StackedDeck:
    hand = with_holes_filled(hand, rng)
    cards = cards_by_slot(hand)
    spare = [card for card in DECK if card not in hand.seen_cards]
    rng.shuffle(spare)
    seventh = [slot for slot in cards if _street(slot) is Street.SEVENTH]
    sixth_done = next((before for before, _, after in hand.steps() if after.street == Street.SEVENTH), None)
    reshuffled = bool(sixth_done and count_stub(sixth_done).method is not Method.DEAL)

    def place(slot: Slot) -> DeckPosition:
        return DeckPosition(cards[slot] or spare.pop(), _street(slot), slot[0], is_face_up(hand.setup.game, slot))

    dealt = [place(slot) for slot in sorted(cards, key=lambda slot: (slot in seventh, slot[1], slot[0]))]
    by_hand = [one for one in dealt if reshuffled and one.street == Street.SEVENTH]
    # With the deck nearly used up, the burns are cards that come back on seventh street.
    burns = iter([*spare, *(one.card for one in by_hand)])
    places: list[DeckPosition] = []
    for one in dealt[: len(dealt) - len(by_hand)]:
        if places and one.street != places[-1].street:
            places.append(DeckPosition(next(burns), one.street, None, False))
        places.append(one)
    return StackedDeck(places, by_hand)


def _deck_card(place: DeckPosition) -> DeckCard:
    if place.seat is None:
        goes_to = pgettext("term", "Burn")
    else:
        goes_to = seat_name(place.seat) if place.seat else pgettext("term", "Community card")
    return DeckCard(place.card, goes_to, _("Face up") if place.face_up else _("Face down"))


def _street(slot: Slot) -> Street:
    _seat, place = slot
    return Street.SEVENTH if slot == COMMUNITY else street_of(place)

"""The same play with other cards."""

from collections.abc import Mapping
from random import Random

from tutor.stud.actions import Action, Deal, DealCommunity, Muck, Show
from tutor.stud.cards import DECK, Card
from tutor.stud.games import Game
from tutor.stud.hand import Hand, begin
from tutor.stud.replay import follow

# A seat and a place among its cards, counted from 0.
Slot = tuple[int, int]
COMMUNITY: Slot = (0, 0)


def is_face_up(game: Game, slot: Slot) -> bool:
    _seat, place = slot
    return slot == COMMUNITY or place in game.upcard_places


def cards_by_slot(hand: Hand) -> dict[Slot, Card | None]:
    slots = {(player.seat, place): card for player in hand.players for place, card in enumerate(player.cards)}
    return slots | dict(zip([COMMUNITY], hand.community, strict=False))


def swap_cards(hand: Hand, changes: Mapping[Slot, Card | None], *, showdown: bool = True) -> Hand:
    """Raises IllegalError if the play does not fit the new cards. Without `showdown`, nobody shows or mucks."""
    cards = cards_by_slot(hand) | dict(changes)
    played = begin(hand.setup)
    for action in hand.actions:
        if showdown or not isinstance(action, Show | Muck):
            played = follow(played, _with_cards(played, action, cards))
    return played


def with_holes_filled(hand: Hand, rng: Random) -> Hand:
    """Unseen downcards become unused cards. They decide nothing before the showdown, so the play still fits."""
    unused = [card for card in DECK if card not in hand.seen_cards]
    holes = [slot for slot, card in cards_by_slot(hand).items() if not card and not is_face_up(hand.setup.game, slot)]
    return swap_cards(hand, dict(zip(holes, rng.sample(unused, len(unused)), strict=False)))


def _with_cards(before: Hand, action: Action, cards: Mapping[Slot, Card | None]) -> Action:
    match action:
        case Deal(seat, dealt):
            held = len(before.player(seat).cards)
            return Deal(seat, tuple(cards[seat, held + place] for place in range(len(dealt))))
        case DealCommunity():
            return DealCommunity(cards[COMMUNITY])
        case Show(seat):
            return Show(seat)
    return action

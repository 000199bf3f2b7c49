"""How each mistake looks on the felt. words/mishaps.py tells the same stories."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tutor.drills.incidents.incident import Incident, read_move
from tutor.drills.incidents.overlay import Overlay, SeatChange
from tutor.drills.question import Situation
from tutor.drills.words.table import action_name
from tutor.stud.actions import BringIn, Call, Fold, Move, Raise
from tutor.stud.cards import DECK, Card, read_cards, seen
from tutor.stud.chips import Chip, Colour, Pile, Stack, as_played, usual_colour
from tutor.stud.hand import Hand
from tutor.stud.irregularities import Mishap as M
from tutor.stud.rulings import ToAct
from tutor.stud.table import clockwise

# Places in the order of the deal. No legal hand has a card at the last of them.
_SECOND, _DOOR, _SEVENTH, _EIGHTH = 1, 2, 6, 7

# The player turns over all that they hold.
TURNED_OVER = (M.EIGHT_CARDS, M.FIVE_CARDS, M.NO_LAST_CARD)
_LAST_CARD_UP = (
    M.FIRST_LAST_CARD_UP,
    M.LATER_LAST_CARD_UP,
    M.HEADS_UP_FIRST_LAST_CARD_UP,
    M.HEADS_UP_SECOND_LAST_CARD_UP,
)
_BOARD_DOWN = (M.BOTH_HOLE_CARDS_EXPOSED, M.THREE_DOWN, M.UPCARDS_PICKED_UP, M.UPCARDS_TURNED_DOWN)


def turned_up(hand: Hand, incident: Incident) -> Sequence[Card]:
    """The downcards that it leaves face up."""
    player = hand.player(incident.seat)
    if incident.kind in _LAST_CARD_UP:
        return seen(player.cards[-1:])
    return seen(player.downcards) if incident.kind in (M.BOTH_HOLE_CARDS_EXPOSED, *TURNED_OVER) else ()


def turned_down(hand: Hand, incident: Incident) -> Sequence[Card]:
    """The upcards that it leaves face down."""
    return seen(hand.player(incident.seat).board) if incident.kind in _BOARD_DOWN else ()


def overlay_of(situation: Situation, incident: Incident) -> Overlay:
    """For a mishap or a move."""
    if incident.move:
        return Overlay([move_drawn(situation, read_move(incident.move, situation.hand))])
    changes = _wagers(situation, incident)
    return Overlay(changes) if changes else _cards(situation, incident)


def move_drawn(situation: Situation, move: Move) -> SeatChange:
    """The move as it looks, legal or not. A hand that is folded stays in view until the dealer has ruled."""
    hand, player = situation.hand, situation.hand.player(move.seat)
    change = SeatChange(move.seat, action_name(hand, move, situation.money))
    match move:
        case Fold():
            return change._replace(askew=player.upcard_places)
        case BringIn():
            total = hand.setup.stakes.bring_in
        case Call():
            total = hand.round.to_match if hand.round else 0
        case Raise():
            total = move.to
    return change._replace(bet=min(total, player.reach))


def _cards(situation: Situation, incident: Incident) -> Overlay:
    seat = incident.seat
    player, spare = situation.hand.player(seat), seen(read_cards(incident.cards)) or _spare_cards(situation)
    held = len(player.cards)
    match incident.kind:
        case M.HOLE_CARD_EXPOSED | M.EXPOSED_HOLE_CARD_OPENS:
            return Overlay([SeatChange(seat, askew=[_DOOR])], missing=[(seat, _SECOND)])
        case M.BOTH_HOLE_CARDS_EXPOSED:
            return Overlay([SeatChange(seat, askew=range(_DOOR))])
        case M.THREE_DOWN:
            return Overlay([SeatChange(seat, askew=[_DOOR])])
        case M.ABSENT | M.ABSENT_OPENER:
            return Overlay([SeatChange(seat, _("Away"))])
        case M.ABSENT_BACK_IN_TIME:
            return Overlay([SeatChange(seat, _("Was away"))])
        case M.PREMATURE_UPCARD:
            face = None if incident.face_down else spare[0]
            return Overlay([SeatChange(seat, dealt=(held, face), askew=[held], burns=1)])
        case M.PREMATURE_LAST_CARD_SEEN:
            return Overlay([SeatChange(seat, dealt=(held, None), askew=[held], burns=1)])
        case kind if kind in _LAST_CARD_UP:
            return Overlay([SeatChange(seat, askew=[_SEVENTH])])
        case M.NO_BURN if incident.cards:
            return _one_seat_late(situation.hand, spare[0])
        case M.NO_BURN | M.NO_BURN_ACTED_ON | M.NO_BURN_LAST_CARD_SEEN:
            return Overlay(burns=-1)
        case M.TWO_BURNS:
            return Overlay(burns=1)
        case M.BOXED_CARD:
            return Overlay(on_deck=spare[:1])
        case M.WRONG_FIRST_SEAT | M.WRONG_FIRST_SEAT_TWO_FOLDS | M.WRONG_FIRST_SEAT_TWO_CALLS:
            return Overlay(first_dealt=seat)
        case M.DEALT_OUT_ONE_ACTION | M.DEALT_OUT_THREE_FOLDS:
            return Overlay(dealt_out=True)
        case M.TWO_BOXED_CARDS | M.TWO_BOXED_CARDS_TWO_CALLS:
            return Overlay(on_deck=spare[:2])
        case M.DUPLICATE_CARD:
            return Overlay([SeatChange(seat, askew=[_DOOR])], on_deck=seen(player.board[:1]))
        case M.EXTRA_CARD_BEFORE_ACTION:
            return Overlay([SeatChange(seat, dealt=(_EIGHTH, None), askew=[_EIGHTH])])
        case M.EIGHT_CARDS:
            return Overlay([SeatChange(seat, dealt=(_EIGHTH, spare[0]), askew=[_EIGHTH])])
        case M.FIVE_CARDS:
            return Overlay(missing=[(seat, _SECOND), (seat, _SEVENTH)])
        case M.NO_LAST_CARD:
            return Overlay(missing=[(seat, _SEVENTH)])
    return Overlay()


def _one_seat_late(hand: Hand, unburned: Card) -> Overlay:
    """The first seat has the card that should have been burned, and each of the others has its neighbour's."""
    place = hand.street - 1
    landed = [unburned, *(player.cards[place] for player in hand.live[:-1])]
    changes = [SeatChange(player.seat, dealt=(place, card)) for player, card in zip(hand.live, landed, strict=True)]
    return Overlay(changes, missing=[(player.seat, place) for player in hand.live], burns=-1)


def _wagers(situation: Situation, incident: Incident) -> Sequence[SeatChange]:
    hand, stakes = situation.hand, situation.hand.setup.stakes
    seat, amount = incident.seat, incident.amount
    behind = next((p.seat for p in clockwise(hand.live, seat + 1) if p.can_bet), seat)
    other = incident.other or behind
    faced, ruling = hand.round.to_match if hand.round else 0, hand.ruling
    raised = ruling.raise_to[0] if isinstance(ruling, ToAct) and ruling.raise_to else faced + stakes.big_bet

    def moves(*made: Move) -> list[SeatChange]:
        return [move_drawn(situation, move) for move in made]

    def calling(caller: int, total: int) -> SeatChange:
        return SeatChange(caller, bet=min(total, hand.player(caller).reach))

    match incident.kind:
        case M.WRONG_BRING_IN:
            return moves(BringIn(seat))
        case M.WRONG_BRING_IN_ACTED_ON:
            return [*moves(BringIn(seat)), calling(behind, stakes.bring_in)]
        case M.FOLD_WITH_NO_BET:
            return moves(Fold(seat))
        case M.UPCARDS_PICKED_UP | M.UPCARDS_TURNED_DOWN:
            return [SeatChange(seat, askew=hand.setup.game.upcard_places), *moves(Call(other))]
        case M.EARLY_BET_THEN_CHECK:
            return moves(Raise(seat, raised), Call(other))
        case M.EARLY_CALL_THEN_CALL | M.EARLY_CHECK:
            return moves(Call(seat), Call(other))
        case M.EARLY_CALL_THEN_RAISE:
            return moves(Call(seat), Raise(other, raised))
        case M.EARLY_FOLD_THEN_RAISE:
            return moves(Fold(seat), Raise(other, raised))
        case M.STRING_RAISE:
            return [SeatChange(seat, bet=faced), SeatChange(seat, bet=raised)]
        case M.SHORT_RAISE_OF_HALF | M.SHORT_RAISE_UNDER_HALF:
            chip_set = situation.chip_set
            return [SeatChange(seat, bet=amount, chips=as_played(amount, chip_set, stakes) if chip_set else ())]
        case M.LARGE_CHIP:
            return [SeatChange(seat, bet=amount, chips=_one_chip(situation, amount))]
        case M.UNDERBET:
            return [*moves(Raise(seat, stakes.small_bet)), calling(other, stakes.small_bet)]
    return []


def _spare_cards(situation: Situation) -> list[Card]:
    """Cards that nobody holds, in an order that differs from hand to hand but depends only on what shows."""
    hand = situation.hand
    start = sum(DECK.index(card) for player in hand.players for card in seen(player.board))
    scattered = (DECK[(start + 15 * step) % len(DECK)] for step in range(len(DECK)))
    return [card for card in scattered if card not in hand.seen_cards] or [DECK[0]]


def _one_chip(situation: Situation, amount: int) -> Pile:
    """A value that this table has no chip for gets a colour that it does not use."""
    if situation.chip_set is None:
        return ()
    value, colours = situation.hand.setup.stakes.money(amount), dict(situation.chip_set.chips)
    unused = (colour for colour in (usual_colour(value), *reversed(Colour)) if colour not in (None, *colours.values()))
    return (Stack(Chip(value, colours.get(value) or next(unused) or Colour.PINK), 1),)

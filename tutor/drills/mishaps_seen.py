"""How each mishap looks on the felt. words/mishaps.py tells the same stories."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from tutor.drills.incident import Act, Incident, acted
from tutor.drills.question import Situation
from tutor.stud.actions import BringIn, Call, Fold, Move, Raise
from tutor.stud.cards import DECK, Card, seen
from tutor.stud.chips import Chip, Colour, Pile, Stack, as_played, usual_colour
from tutor.stud.irregularities import Mishap as M
from tutor.stud.rulings import ToAct
from tutor.stud.table import clockwise

# Places in the order of the deal. No legal hand has a card at the last of them.
_SECOND, _DOOR, _SEVENTH, _EIGHTH = 1, 2, 6, 7

# The player turns over all that they hold.
TURNED_OVER = (M.EIGHT_CARDS, M.FIVE_CARDS, M.NO_LAST_CARD)


def incident_of(situation: Situation, mishap: M) -> Incident:
    acts = _wagers(situation, mishap)
    return Incident(acts) if acts else _cards(situation, mishap)


def _cards(situation: Situation, mishap: M) -> Incident:
    seat = situation.detail["seat"]
    player, spare = situation.hand.player(seat), _spare_cards(situation)
    held = len(player.cards)
    match mishap:
        case M.HOLE_CARD_EXPOSED | M.EXPOSED_HOLE_CARD_OPENS:
            return Incident([Act(seat, askew=[_DOOR])], missing=[(seat, _SECOND)])
        case M.BOTH_HOLE_CARDS_EXPOSED:
            return Incident([Act(seat, askew=range(_DOOR))])
        case M.THREE_DOWN:
            return Incident([Act(seat, askew=[_DOOR])])
        case M.ABSENT | M.ABSENT_OPENER:
            return Incident([Act(seat, _("Away"))])
        case M.ABSENT_BACK_IN_TIME:
            return Incident([Act(seat, _("Was away"))])
        case M.PREMATURE_UPCARD:
            return Incident([Act(seat, dealt=(held, spare[0]), askew=[held], burns=1)])
        case M.PREMATURE_LAST_CARD_SEEN:
            return Incident([Act(seat, dealt=(held, None), askew=[held], burns=1)])
        case (
            M.FIRST_LAST_CARD_UP | M.LATER_LAST_CARD_UP | M.HEADS_UP_FIRST_LAST_CARD_UP | M.HEADS_UP_SECOND_LAST_CARD_UP
        ):
            return Incident([Act(seat, askew=[_SEVENTH])])
        case M.NO_BURN | M.NO_BURN_ACTED_ON | M.NO_BURN_LAST_CARD_SEEN:
            return Incident(burns=-1)
        case M.TWO_BURNS:
            return Incident(burns=1)
        case M.BOXED_CARD:
            return Incident(on_deck=spare[:1])
        case M.WRONG_FIRST_SEAT | M.WRONG_FIRST_SEAT_TWO_FOLDS | M.WRONG_FIRST_SEAT_TWO_CALLS:
            return Incident(first_dealt=seat)
        case M.DEALT_OUT_ONE_ACTION | M.DEALT_OUT_THREE_FOLDS:
            return Incident(dealt_out=True)
        case M.TWO_BOXED_CARDS | M.TWO_BOXED_CARDS_TWO_CALLS:
            return Incident(on_deck=spare[:2])
        case M.DUPLICATE_CARD:
            return Incident([Act(seat, askew=[_DOOR])], on_deck=seen(player.board[:1]))
        case M.EXTRA_CARD_BEFORE_ACTION:
            return Incident([Act(seat, dealt=(_EIGHTH, None), askew=[_EIGHTH])])
        case M.EIGHT_CARDS:
            return Incident([Act(seat, dealt=(_EIGHTH, spare[0]), askew=[_EIGHTH])])
        case M.FIVE_CARDS:
            return Incident(missing=[(seat, _SECOND), (seat, _SEVENTH)])
        case M.NO_LAST_CARD:
            return Incident(missing=[(seat, _SEVENTH)])
    return Incident()


def _wagers(situation: Situation, mishap: M) -> Sequence[Act]:
    hand, detail, stakes = situation.hand, situation.detail, situation.hand.setup.stakes
    seat = detail["seat"]
    behind = next((p.seat for p in clockwise(hand.live, seat + 1) if p.can_bet), seat)
    other = detail.get("other", behind)
    faced, ruling = hand.round.to_match if hand.round else 0, hand.ruling
    raised = ruling.raise_to[0] if isinstance(ruling, ToAct) and ruling.raise_to else faced + stakes.big_bet

    def moves(*made: Move) -> list[Act]:
        return [acted(situation, move) for move in made]

    def calling(caller: int, amount: int) -> Act:
        return Act(caller, bet=min(amount, hand.player(caller).reach))

    match mishap:
        case M.WRONG_BRING_IN:
            return moves(BringIn(seat))
        case M.WRONG_BRING_IN_ACTED_ON:
            return [*moves(BringIn(seat)), calling(behind, stakes.bring_in)]
        case M.FOLD_WITH_NO_BET:
            return moves(Fold(seat))
        case M.UPCARDS_PICKED_UP | M.UPCARDS_TURNED_DOWN:
            return [Act(seat, askew=hand.setup.game.upcard_places), *moves(Call(other))]
        case M.EARLY_BET_THEN_CHECK:
            return moves(Raise(seat, raised), Call(other))
        case M.EARLY_CALL_THEN_CALL | M.EARLY_CHECK:
            return moves(Call(seat), Call(other))
        case M.EARLY_CALL_THEN_RAISE:
            return moves(Call(seat), Raise(other, raised))
        case M.EARLY_FOLD_THEN_RAISE:
            return moves(Fold(seat), Raise(other, raised))
        case M.STRING_RAISE:
            return [Act(seat, bet=faced), Act(seat, bet=raised)]
        case M.SHORT_RAISE_OF_HALF | M.SHORT_RAISE_UNDER_HALF:
            chip_set, amount = situation.chip_set, detail["amount"]
            return [Act(seat, bet=amount, chips=as_played(amount, chip_set, stakes) if chip_set else ())]
        case M.LARGE_CHIP:
            return [Act(seat, bet=detail["amount"], chips=_one_chip(situation, detail["amount"]))]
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

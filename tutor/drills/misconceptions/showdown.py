"""Wrong ideas of who shows first and of what a hand makes."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds.read_hand import cards_to_read, name_of
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Situation
from tutor.stud.games import Side
from tutor.stud.hand_values import matched
from tutor.stud.rules import Rule
from tutor.stud.showdown import all_face_up, showdown_lead, showing_order, starting_seat
from tutor.stud.table import clockwise


def _board_always_shows_first(situation: Situation) -> Answer | None:
    hand = situation.hand
    if hand.round is None or all_face_up(hand):
        return None
    return {"order": list(showing_order(hand, showdown_lead(hand, hand.round).seat))}


def _first_seat_shows_first(situation: Situation) -> Answer | None:
    hand = situation.hand
    return (
        None
        if hand.round is None or hand.round.aggressor or all_face_up(hand)
        else {"order": list(showing_order(hand, 1))}
    )


def _side_pots_ignored(situation: Situation) -> Answer | None:
    hand = situation.hand
    if hand.round is None or all_face_up(hand):
        return None
    return {"order": [player.seat for player in clockwise(hand.live, starting_seat(hand, hand.round))]}


def _stops_at_the_pairs(situation: Situation) -> Answer | None:
    if situation.detail["side"] != Side.HIGH:
        return None
    return {"name": name_of(matched(sorted((card.rank for card in cards_to_read(situation)), reverse=True)), Side.HIGH)}


MISCONCEPTIONS = (
    Misconception(
        "board-always-shows-first",
        _("Starting the showdown from the board after a bet"),
        _("You seem to have started with the leading board. It shows first only when nobody bet on seventh street."),
        ("showdown-order",),
        Rule.SHOWDOWN_AFTER_BET,
        _board_always_shows_first,
    ),
    Misconception(
        "first-seat-shows-first",
        _("Starting a checked showdown from the first seat"),
        _("You seem to have started on your left. With no bet, the board that led the street shows first."),
        ("showdown-order",),
        Rule.SHOWDOWN_CHECKED,
        _first_seat_shows_first,
    ),
    Misconception(
        "side-pots-ignored",
        _("Letting the all-in show before the side pot"),
        _("You seem to have gone straight round the table. The side pot is settled first, so the all-in player waits."),
        ("showdown-order",),
        Rule.SHOWDOWN_SIDE_POTS,
        _side_pots_ignored,
    ),
    Misconception(
        "stops-at-the-pairs",
        _("Missing a straight or a flush"),
        _(
            "You seem to have read only the matching ranks. Look through all seven cards for a flush and a straight first."
        ),
        ("read-hand",),
        Rule.HAND_RANKING,
        _stops_at_the_pairs,
    ),
)

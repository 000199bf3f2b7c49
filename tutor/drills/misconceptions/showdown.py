"""Wrong ideas of who shows first and of what a hand makes."""

from itertools import combinations

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds.read_hand import held, name_of
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Situation
from tutor.stud.games import Game
from tutor.stud.hand_values import Category, high_value, low_value, matched
from tutor.stud.payout import Side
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
    return {"name": name_of(matched(sorted((card.rank for card in held(situation)), reverse=True)), Side.HIGH)}


def _straights_spoil_a_low(situation: Situation) -> Answer | None:
    if situation.hand.setup.game is not Game.RAZZ:
        return None
    spoiled = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)
    fives = [five for five in combinations(held(situation), 5) if high_value(five).category not in spoiled]
    return {"name": name_of(min(map(low_value, fives)), Side.LOW)} if fives else None


def _nine_qualifies(situation: Situation) -> Answer | None:
    if situation.hand.setup.game is not Game.STUD_8 or situation.detail["side"] != Side.LOW:
        return None
    return {"name": name} if (name := name_of(low_value(held(situation)), Side.LOW)) == "low-9" else None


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
    Misconception(
        "straights-spoil-a-low",
        _("Counting a straight against a low"),
        _("You seem to have broken up a straight or a flush. For low they mean nothing: 5-4-3-2-A is the best hand."),
        ("read-hand",),
        Rule.HAND_RAZZ,
        _straights_spoil_a_low,
    ),
    Misconception(
        "nine-qualifies",
        _("Accepting a nine for low"),
        _("You seem to have accepted a nine. In Stud/8 all five cards of a low must be eight or lower."),
        ("read-hand",),
        Rule.HAND_EIGHT_OR_BETTER,
        _nine_qualifies,
    ),
)

"""Wrong ideas that belong to one game."""

from dataclasses import replace
from itertools import combinations

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds import payout
from tutor.drills.kinds.read_hand import cards_to_read, name_of
from tutor.drills.misconceptions.lead import judging, starting_at
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Situation
from tutor.stud.cards import ace_high
from tutor.stud.games import Side, Street
from tutor.stud.games.razz import RAZZ
from tutor.stud.games.stud import STUD
from tutor.stud.games.stud_8 import STUD_8
from tutor.stud.hand import Hand
from tutor.stud.hand_values import Category, high_value, low_value, matched
from tutor.stud.lead import find_lead
from tutor.stud.payout import PotAward, Share, hand_value
from tutor.stud.rules import Rule


def _as_if_stud(hand: Hand) -> Hand:
    return replace(hand, setup=hand.setup._replace(game=STUD))


def _ace_high_in_razz(situation: Situation) -> Answer:
    if situation.hand.street == Street.THIRD:
        return judging(situation.hand, Side.HIGH, lambda board: ace_high(board[0]))
    return judging(situation.hand, Side.LOW, lambda board: matched(sorted((c.rank for c in board), reverse=True)))


def _stud_order_in_razz(situation: Situation) -> Answer:
    return starting_at(situation.hand, find_lead(_as_if_stud(situation.hand)).seat)


def _razz_pairs_ignored(situation: Situation) -> Answer:
    return judging(situation.hand, Side.LOW, lambda board: sorted((card.low_rank for card in board), reverse=True))


def _lows_from_the_bottom(situation: Situation) -> Answer:
    hand = situation.hand
    lows = {p.seat: (low.category, low.ranks[::-1]) for p in hand.live if (low := hand_value(hand, p.seat, Side.LOW))}
    awards = []
    for award in payout.awards_of(hand):
        winner = min(award.pot.seats, key=lambda seat: lows.get(seat, ()))
        misread = winner not in award.shares[0].seats
        awards.append(PotAward(award.pot, (Share(award.pot.amount, (winner,)),), ()) if misread else award)
    return payout.as_answer(awards)


def _straights_spoil_a_low(situation: Situation) -> Answer | None:
    spoiled = (Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH)
    fives = [five for five in combinations(cards_to_read(situation), 5) if high_value(five).category not in spoiled]
    return {"name": name_of(min(map(low_value, fives)), Side.LOW)} if fives else None


def _low_missed(situation: Situation) -> Answer:
    return payout.as_answer(payout.awards_of(_as_if_stud(situation.hand)))


def _nine_qualifies(situation: Situation) -> Answer | None:
    if situation.detail["side"] != Side.LOW:
        return None
    return {"name": name} if (name := name_of(low_value(cards_to_read(situation)), Side.LOW)) == "low-9" else None


MISCONCEPTIONS = (
    Misconception(
        "ace-high-in-razz",
        _("Counting the ace as high in Razz"),
        _("You seem to have counted the ace as high. In Razz it is always the lowest card."),
        ("bring-in", "first-to-act"),
        Rule.BRING_IN_RAZZ,
        _ace_high_in_razz,
        games=(RAZZ,),
    ),
    Misconception(
        "stud-order-in-razz",
        _("Using the stud order in Razz"),
        _(
            "You seem to have used the order of Seven-Card Stud. Razz reverses it: the high card brings in, and the low board leads."
        ),
        ("first-to-act", "bring-in"),
        Rule.FIRST_RAZZ,
        _stud_order_in_razz,
        games=(RAZZ,),
    ),
    Misconception(
        "razz-pairs-ignored",
        _("Overlooking a pair in Razz"),
        _(
            "You seem to have gone for the smallest cards despite the pair. In Razz any unpaired board is lower than a paired one."
        ),
        ("first-to-act",),
        Rule.FIRST_RAZZ,
        _razz_pairs_ignored,
        games=(RAZZ,),
    ),
    Misconception(
        "lows-from-the-bottom",
        _("Comparing lows from the smallest card"),
        _("You seem to have compared the smallest cards first. A low is as good as its highest card, so start there."),
        ("payout",),
        Rule.HAND_RAZZ,
        _lows_from_the_bottom,
        games=(RAZZ,),
    ),
    Misconception(
        "straights-spoil-a-low",
        _("Counting a straight against a low"),
        _("You seem to have broken up a straight or a flush. For low they mean nothing: 5-4-3-2-A is the best hand."),
        ("read-hand",),
        Rule.HAND_RAZZ,
        _straights_spoil_a_low,
        games=(RAZZ,),
    ),
    Misconception(
        "low-missed",
        _("Missing the low"),
        _(
            "You seem to have pushed it all to the high hand. In Stud/8, look through every hand for a low before you push."
        ),
        ("payout",),
        Rule.SPLIT_HIGH_LOW,
        _low_missed,
        games=(STUD_8,),
    ),
    Misconception(
        "nine-qualifies",
        _("Accepting a nine for low"),
        _("You seem to have accepted a nine. In Stud/8 all five cards of a low must be eight or lower."),
        ("read-hand",),
        Rule.HAND_EIGHT_OR_BETTER,
        _nine_qualifies,
        games=(STUD_8,),
    ),
)

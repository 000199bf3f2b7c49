"""Wrong ideas of building pots and pushing them."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds import payout, pots
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import Answer, Situation
from tutor.stud.payout import PotAward, Share, award_pot
from tutor.stud.pots import Pot, build_pots, contested_pots
from tutor.stud.rules import Rule


def _one_side_pot(situation: Situation) -> Answer:
    main, *sides = build_pots(situation.hand)
    return pots.as_answer([main, Pot(sum(pot.amount for pot in sides), sides[0].seats)])


def _short_ante_wins_all_antes(situation: Situation) -> Answer | None:
    hand = situation.hand
    if len(set(hand.setup.antes)) > 1:
        return None
    main, side, *rest = build_pots(hand)
    shortest = min(player.put_in for player in hand.live)
    excess = sum(max(0, min(player.put_in, hand.setup.stakes.ante) - shortest) for player in hand.players)
    if excess == side.amount and not rest:
        return pots.as_answer([main._replace(amount=main.amount + excess)])
    if excess >= side.amount:
        return None
    return pots.as_answer(
        [main._replace(amount=main.amount + excess), side._replace(amount=side.amount - excess), *rest]
    )


def _odd_chip_by_seat(situation: Situation) -> Answer:
    return payout.as_answer(
        [
            award._replace(shares=tuple(share._replace(seats=tuple(sorted(share.seats))) for share in award.shares))
            for award in payout.awards_of(situation.hand)
        ]
    )


def _claim_believed(situation: Situation) -> Answer | None:
    claimant = situation.detail.get("claimant")
    return claimant and payout.as_answer(
        [PotAward(pot, (Share(pot.amount, (claimant,)),), ()) for pot in payout.pots_to_push(situation.hand)]
    )


def _split_before_the_rake(situation: Situation) -> Answer | None:
    hand = situation.hand
    if not payout.rake_is_still_in(situation):
        return None
    return payout.as_answer([award_pot(hand, pot) for pot in contested_pots(hand)])


MISCONCEPTIONS = (
    Misconception(
        "one-side-pot",
        _("Making only one side pot"),
        _(
            "You seem to have put everything above the main pot together. Each all-in for a different total closes a pot of its own."
        ),
        ("pots",),
        Rule.POT_SIDE,
        _one_side_pot,
    ),
    Misconception(
        "short-ante-wins-all-antes",
        _("Letting a short ante win the whole antes"),
        _(
            "You seem to have left the whole antes in the main pot. The short player can win only their own part of an ante from each opponent."
        ),
        ("pots",),
        Rule.ANTE_SHORT,
        _short_ante_wins_all_antes,
    ),
    Misconception(
        "odd-chip-by-seat",
        _("Giving the odd chip by seat"),
        _(
            "You seem to have given the odd chip to the first seat, as in hold'em. Stud has no button, so a card decides."
        ),
        ("payout",),
        Rule.SPLIT_ODD_CHIP,
        _odd_chip_by_seat,
    ),
    Misconception(
        "claim-believed",
        _("Taking a player's word"),
        _("You seem to have believed the player. Read every hand yourself before you push."),
        ("payout",),
        Rule.SHOWDOWN_CARDS_SPEAK,
        _claim_believed,
    ),
    Misconception(
        "pushed-unraked",
        _("Pushing the rake with the pot"),
        _("You seem to have split the whole pot. The rake comes out first, and only the rest is divided."),
        ("payout",),
        Rule.RAKE_BEFORE_SPLIT,
        _split_before_the_rake,
    ),
)

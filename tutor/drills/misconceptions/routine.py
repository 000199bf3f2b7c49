"""Wrong ideas of dealing, following the action, announcing and putting things right."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds.procedure.calls import Announce, draws, required_calls
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import NOBODY, Answer, Situation
from tutor.stud.cards import DECK
from tutor.stud.dealing import burn_is_due
from tutor.stud.games import Street
from tutor.stud.irregularities import TABLE, Mishap, Remedy
from tutor.stud.rules import Rule
from tutor.stud.stub import BURNS


def _bring_in_has_option(situation: Situation) -> Answer | None:
    hand = situation.hand
    if hand.round and Rule.BRING_IN_NO_OPTION in hand.ruling.rules and hand.player(hand.round.lead.seat).can_bet:
        return {"player": hand.round.lead.seat}
    return None


def _once_round_the_table(situation: Situation) -> Answer | None:
    round = situation.hand.round
    return {"player": NOBODY} if round and round.turn and round.acted[round.turn - 1] is not None else None


def _all_in_gets_no_cards(situation: Situation) -> Answer | None:
    with_chips = [player.seat for player in situation.hand.live if player.can_bet]
    if not with_chips:
        return None
    answers: dict[str, Answer] = {"first-card": {"answer": with_chips[0]}, "dealt-to": {"answer": with_chips}}
    return answers.get(situation.detail["topic"])


def _burns_into_the_muck(situation: Situation) -> Answer | None:
    return {"answer": "burn-into-muck"} if situation.detail["topic"] == "burn" and burn_is_due(situation.hand) else None


def _calls_draws(situation: Situation) -> Answer | None:
    if situation.detail["topic"] != Announce.slug:
        return None
    return {"answer": sorted([*required_calls(situation.hand), *draws(situation.hand)])}


def _folded_cards_forgotten(situation: Situation) -> Answer:
    return {"stub": len(DECK) - BURNS - Street.SIXTH * len(situation.hand.live)}


def _always_a_misdeal(situation: Situation) -> Answer | None:
    return (
        {"remedy": Remedy.MISDEAL.value} if TABLE[Mishap(situation.detail["mishap"])].rule is Rule.IRR_MISDEAL else None
    )


MISCONCEPTIONS = (
    Misconception(
        "bring-in-has-option",
        _("Giving the bring-in a second turn"),
        _(
            "You seem to have gone back to the bring-in, as you would to a big blind. If it was only called, the round is over."
        ),
        ("next-to-act",),
        Rule.BRING_IN_NO_OPTION,
        _bring_in_has_option,
    ),
    Misconception(
        "once-round-the-table",
        _("Ending the round once everyone has acted"),
        _("You seem to have stopped after one turn each. The round goes on until the bets are equal."),
        ("next-to-act",),
        Rule.BET_ROUND_ENDS,
        _once_round_the_table,
    ),
    Misconception(
        "all-in-gets-no-cards",
        _("Dealing past an all-in player"),
        _("You seem to have left out the all-in player. They cannot bet, but they get every card."),
        ("procedure",),
        Rule.DEAL_ORDER,
        _all_in_gets_no_cards,
    ),
    Misconception(
        "burns-into-the-muck",
        _("Burning into the muck"),
        _(
            "You seem to have mixed the burn with the folded cards. Burns can come back into play, and folded cards never do."
        ),
        ("procedure",),
        Rule.DEAL_BURN,
        _burns_into_the_muck,
    ),
    Misconception(
        "calls-draws",
        _("Announcing draws"),
        _("You seem to have called a possible straight or flush. The players must notice those for themselves."),
        ("procedure",),
        Rule.ANNOUNCE_REQUIRED,
        _calls_draws,
    ),
    Misconception(
        "folded-cards-forgotten",
        _("Leaving folded hands out of the count"),
        _("You seem to have counted only the live hands. Folded cards have left the deck too, and never come back."),
        ("short-stub",),
        Rule.STUB_DEAL_ON,
        _folded_cards_forgotten,
        or_rule=Rule.STUB_COUNT_FIRST,
    ),
    Misconception(
        "always-a-misdeal",
        _("Redealing after the action has begun"),
        _("You seem to have called a misdeal too late. Once enough players have acted, the deal stands."),
        ("irregularity",),
        Rule.IRR_MISDEAL,
        _always_a_misdeal,
    ),
)

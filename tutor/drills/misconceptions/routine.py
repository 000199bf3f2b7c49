"""Wrong ideas of dealing, following the action, announcing and putting things right."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.incidents.incident import mishap_in
from tutor.drills.incidents.possible_mishaps import NOTICED_LATE
from tutor.drills.kinds.procedure import shuffle
from tutor.drills.kinds.procedure.calls import Announce, draws, required_calls
from tutor.drills.kinds.procedure.floor import DEALER, WhoRules
from tutor.drills.kinds.procedure.money import SidePot
from tutor.drills.kinds.procedure.order import NextDuty, next_step
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.question import NOBODY, Answer, Situation
from tutor.drills.room import Room
from tutor.stud.cards import DECK
from tutor.stud.cards_due import burn_is_due
from tutor.stud.games import Street
from tutor.stud.irregularities import Remedy, remedy_for, settled_mishaps, why_the_floor
from tutor.stud.routine import Duty, gathering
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


def _cuts_after_the_box(situation: Situation) -> Answer | None:
    topic = shuffle.TOPICS.get(situation.detail["topic"])
    answer = topic.answer_by(shuffle.WITHOUT_THE_LAST_RIFFLE, situation) if topic else None
    return {"answer": answer} if answer else None


def _duty_due(situation: Situation) -> Duty | None:
    return next_step(situation).duty if situation.detail["topic"] == NextDuty.slug else None


def _cards_before_chips(situation: Situation) -> Answer | None:
    duty = _duty_due(situation)
    if duty is Duty.PULL_ANTES:
        return {"answer": Duty.CUT.value}
    return {"answer": Duty.BURN.value} if duty in (Duty.RETURN_UNCALLED, Duty.MAKE_SIDE_POTS, Duty.PULL_BETS) else None


def _folded_bet_left_out(situation: Situation) -> Answer | None:
    if situation.detail["topic"] != SidePot.slug:
        return None
    taken = gathering(situation.hand).takings[0]
    return {"answer": sum(chips for seat, chips in taken.items() if not situation.hand.player(seat).folded)}


def _pushes_before_killing(situation: Situation) -> Answer | None:
    return {"answer": Duty.PUSH.value} if _duty_due(situation) is Duty.KILL_LOSERS else None


def _never_calls_the_floor(situation: Situation) -> Answer | None:
    return {"answer": DEALER} if situation.detail["topic"] == WhoRules.slug else None


def _folded_cards_forgotten(situation: Situation) -> Answer:
    return {"stub": len(DECK) - BURNS - Street.SIXTH * len(situation.hand.live)}


def _always_a_misdeal(situation: Situation) -> Answer | None:
    return {"remedy": Remedy.MISDEAL.value} if mishap_in(situation) in NOTICED_LATE else None


def _a_late_deal_stands(room: Room) -> bool:
    return any(remedy_for(mishap, room.house) is Remedy.PLAY_ON for mishap in NOTICED_LATE)


def _has_work_for_the_floor(room: Room) -> bool:
    return any(why_the_floor(mishap, room.house) for mishap in settled_mishaps(room.house))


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
        _a_late_deal_stands,
    ),
    Misconception(
        "cuts-after-the-box",
        _("Leaving out the last riffle"),
        _("You seem to have gone from the box to the cut. A box only moves packets, so one more riffle follows it."),
        ("procedure",),
        Rule.ROUTINE_SHUFFLE,
        _cuts_after_the_box,
    ),
    Misconception(
        "cards-before-chips",
        _("Going to the deck with chips still out"),
        _(
            "You seem to have gone on with the cards. Finish with the chips first, so that no bet is mixed up with the next street's."
        ),
        ("procedure",),
        Rule.ROUTINE_PULL_BETS,
        _cards_before_chips,
    ),
    Misconception(
        "folded-bet-left-out",
        _("Leaving a folded bet out of the main pot"),
        _(
            "You seem to have taken only from the live players. The all-in's amount comes from every bet, a folded one too."
        ),
        ("procedure",),
        Rule.ROUTINE_SIDE_POT,
        _folded_bet_left_out,
    ),
    Misconception(
        "pushes-before-killing",
        _("Pushing before the losers are killed"),
        _(
            "You seem to have pushed with a beaten hand still face up. Kill it first, so that nobody can claim the pot afterwards."
        ),
        ("procedure",),
        Rule.ROUTINE_KILL_FIRST,
        _pushes_before_killing,
    ),
    Misconception(
        "never-calls-the-floor",
        _("Ruling on everything yourself"),
        _("You seem to have ruled without the floor. The dealer rules only on small, everyday mistakes."),
        ("procedure",),
        Rule.ROUTINE_WHO_RULES,
        _never_calls_the_floor,
        _has_work_for_the_floor,
    ),
)

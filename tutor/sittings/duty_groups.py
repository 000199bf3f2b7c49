"""Which of a dealer's duties an attempt tests, and how much that duty weighs in a test."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from django.utils.translation import gettext_lazy as _

from tutor.drills.acts.drill import ACT
from tutor.drills.acts.gestures import DEALS, FROM_THE_TRAY, OF_THE_SHUFFLE, Gesture, Verb
from tutor.drills.acts.moment import SLUG as ACTS
from tutor.drills.question import Answer
from tutor.drills.words.routine import DUTIES
from tutor.stud.routine import Duty


class Group(StrEnum):
    MONEY = "money"
    CALLS = "calls"
    ROUTINE = "routine"


WEIGHTS = {Group.MONEY: 4, Group.CALLS: 2, Group.ROUTINE: 1}
GROUP_TITLES = {
    Group.MONEY: _("Hands, pots and money"),
    Group.CALLS: _("Calls and rulings"),
    Group.ROUTINE: _("Pulling, burning and dealing"),
}

# The engine has one duty for the bring-in and the leading board, but a dealer can know one and not the other.
CALL_THE_BRING_IN = "call-the-bring-in"
DUTY_TITLES = {duty.value: title for duty, title in DUTIES.items()} | {CALL_THE_BRING_IN: _("Call the bring-in")}

_MONEY_DUTIES = (
    Duty.READ_HANDS,
    Duty.KILL_LOSERS,
    Duty.MAKE_SIDE_POTS,
    Duty.RETURN_UNCALLED,
    Duty.GIVE_CHANGE,
    Duty.TAKE_RAKE,
    Duty.DROP_RAKE,
    Duty.PUSH,
)
_ROUTINE_DUTIES = (
    Duty.SHUFFLE,
    Duty.CUT,
    Duty.PULL_ANTES,
    Duty.PULL_BETS,
    Duty.BURN,
    Duty.DEAL,
    Duty.COUNT_STUB,
    Duty.USE_SHORT_STUB,
)
_MONEY_VERBS = (Verb.READ, Verb.KILL, Verb.SIDE, Verb.RETURN, Verb.PUSH, *FROM_THE_TRAY)
_ROUTINE_VERBS = (*OF_THE_SHUFFLE, Verb.PULL, Verb.BURN, *DEALS, Verb.RESHUFFLE, Verb.COMMUNITY)

# By a question's drill, or by its topic within the procedure drill.
_ASKED_BY = {
    "antes": Duty.PULL_ANTES,
    "burn": Duty.BURN,
    "first-card": Duty.DEAL,
    "face": Duty.DEAL,
    "dealt-to": Duty.DEAL,
    "short-stub": Duty.USE_SHORT_STUB,
    "bring-in": CALL_THE_BRING_IN,
    "first-to-act": Duty.CALL_THE_LEAD,
    "next-to-act": Duty.PASS_THE_ACTION,
    "announce": Duty.CALL_A_PAIR,
    "legal-bets": Duty.ANSWER,
    "watch": Duty.STOP,
    "irregularity": Duty.REMEDY,
    "who-rules": Duty.REMEDY,
    "showdown-order": Duty.ASK_FOR_HANDS,
    "award-order": Duty.ASK_FOR_HANDS,
    "change": Duty.GIVE_CHANGE,
    "pots": Duty.MAKE_SIDE_POTS,
    "side-pot": Duty.MAKE_SIDE_POTS,
    "rake": Duty.TAKE_RAKE,
    "read-hand": Duty.READ_HANDS,
    "kill": Duty.KILL_LOSERS,
    "payout": Duty.PUSH,
}


def duty_of(content: Mapping[str, Any]) -> str | None:
    """For a stored question's content. None if it is about no one duty, as one on the order of the routine is."""
    detail = content["detail"]
    if content["drill"] == ACTS:
        is_the_bring_in = detail["duty"] == Duty.CALL_THE_LEAD and content["rule"].startswith("bring-in.")
        return CALL_THE_BRING_IN if is_the_bring_in else str(detail["duty"])
    duty = _ASKED_BY.get(detail["topic"] if content["drill"] == "procedure" else content["drill"])
    is_a_good_move = duty is Duty.STOP and content["keys"][0]["verdict"] == "in-order"
    return Duty.LET_BE if is_a_good_move else duty


def group_of(content: Mapping[str, Any], answer: Answer | None) -> Group:
    duty = duty_of(content)
    if duty == Duty.LET_BE and answer and ACT in answer:
        return _group_of_needless(Gesture.read(answer[ACT]))
    if duty is None or duty in _ROUTINE_DUTIES:
        return Group.ROUTINE
    return Group.MONEY if duty in _MONEY_DUTIES else Group.CALLS


def _group_of_needless(gesture: Gesture) -> Group:
    """What is done when nothing is due counts among the duties of its own sort."""
    if gesture.verb in _ROUTINE_VERBS:
        return Group.ROUTINE
    return Group.MONEY if gesture.verb in _MONEY_VERBS else Group.CALLS

"""An example for each house-rule switch: one table, and the engine's answer under each setting."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

from tutor.drills.catalogue import DRILLS
from tutor.drills.generate import ask, deal_question
from tutor.drills.question import Question
from tutor.drills.room import Room
from tutor.stud.house import CLASSIC, SWITCHES
from tutor.stud.replay import under
from tutor.stud.rules import Rule
from tutor.stud.stakes import STAKES

_ASKED = {
    "raise_cap": ("legal-bets", Rule.BET_CAP),
    "cap_lifted": ("legal-bets", Rule.BET_CAP_LIFTED),
    "open_pair": ("legal-bets", Rule.OPEN_PAIR_WHO),
    "board_tie": ("first-to-act", Rule.FIRST_TIE),
    "odd_chip": ("payout", Rule.SPLIT_ODD_CHIP),
    "short_stub": ("short-stub", Rule.STUB_DEAL_ON),
    "community_card_leads": ("first-to-act", Rule.STUB_FIRST),
    "first_raise": ("legal-bets", Rule.BET_COMPLETE),
    "shows_first": ("showdown-order", Rule.SHOWDOWN_AFTER_BET),
    "all_in_face_up": ("showdown-order", Rule.SHOWDOWN_ALL_IN),
    "irregularities": ("irregularity", Rule.IRR_ONE_HOLE_EXPOSED),
}


class SwitchExample(NamedTuple):
    question: Question
    outcomes: list[Question]  # the same table under each setting at which it can arise


@cache
def example_for(switch: str) -> SwitchExample:
    rng, room = Random(switch), Room(stakes=(STAKES["10/20"],), fewest_players=3, most_players=4)
    settings = SWITCHES[switch] if switch != "raise_cap" else (3, 4)
    while True:
        question = deal_question(rng, room, *_ASKED[switch])
        drill = DRILLS[question.situation.drill]
        hands = filter(None, (under(question.hand, CLASSIC.switched(switch, setting)) for setting in settings))
        situations = [replace(question.situation, hand=hand) for hand in hands]
        outcomes = [ask(one, rng) for one in situations if drill.applies(one) and drill.is_settled(one)]
        if any(outcome.key != question.key for outcome in outcomes):
            return SwitchExample(question, outcomes)

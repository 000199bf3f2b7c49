"""Every drill, in the order in which a hand meets them."""

from tutor.drills.acts.drill import BoxDrill
from tutor.drills.drill import Drill
from tutor.drills.kinds.bring_in import BringInDrill
from tutor.drills.kinds.change import Change
from tutor.drills.kinds.count_chips import CountChips
from tutor.drills.kinds.first_to_act import FirstToAct
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.kinds.legal_bets import LegalBets
from tutor.drills.kinds.next_to_act import NextToAct
from tutor.drills.kinds.payout import Payout
from tutor.drills.kinds.pots import PotsDrill
from tutor.drills.kinds.procedure import Procedure
from tutor.drills.kinds.rake import TakingTheRake
from tutor.drills.kinds.read_hand import ReadHand
from tutor.drills.kinds.short_stub import ShortStubDrill
from tutor.drills.kinds.showdown_order import ShowdownOrder
from tutor.drills.kinds.watch import Watch
from tutor.drills.kinds.written import Written
from tutor.drills.question import Situation
from tutor.drills.short_forms import SHORT_FORMS
from tutor.drills.short_forms.short_form import FORM

DRILLS: dict[str, Drill] = {
    drill.slug: drill
    for drill in (
        Procedure(),
        BringInDrill(),
        FirstToAct(),
        NextToAct(),
        LegalBets(),
        Watch(),
        CountChips(),
        Change(),
        PotsDrill(),
        TakingTheRake(),
        ShortStubDrill(),
        ShowdownOrder(),
        ReadHand(),
        Payout(),
        Irregularity(),
    )
}

# What a stored question may name: the generated drills, the one that only an author can ask, and the box's acts.
ASKED_BY: dict[str, Drill] = DRILLS | {Written.slug: Written(), BoxDrill.slug: BoxDrill()}


def drill_of(situation: Situation) -> Drill:
    """What words and keys a question: its drill, or the short form of it that a lesson asked."""
    detail = situation.detail
    return SHORT_FORMS[detail[FORM]] if FORM in detail else ASKED_BY[situation.drill]

"""Every drill, in the order in which a hand meets them."""

from tutor.drills.drill import Drill
from tutor.drills.kinds.bring_in import BringIn
from tutor.drills.kinds.first_to_act import FirstToAct
from tutor.drills.kinds.legal_bets import LegalBets

DRILLS: dict[str, Drill] = {
    drill.slug: drill
    for drill in (
        BringIn(),
        FirstToAct(),
        LegalBets(),
    )
}

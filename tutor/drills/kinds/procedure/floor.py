"""Whether the dealer rules on a mishap, or calls the floor."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.deals.mishaps import deal_mishap
from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.incidents.incident import mishap_in
from tutor.drills.kinds.irregularity import Irregularity
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.stud.hand import Hand
from tutor.stud.irregularities import TABLE, settled_mishaps, why_the_floor
from tutor.stud.rules import Rule

DEALER, FLOOR = "dealer", "floor"
_IRREGULARITY = Irregularity()


class WhoRules(Drill):
    slug = "who-rules"

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.ROUTINE_WHO_RULES: WayToDeal(1, self._deal)}

    def _deal(self, rng: Random, room: Room) -> tuple[Hand, Detail]:
        for_the_floor = rng.random() < 0.52
        settled = settled_mishaps(room.house)
        mishaps = [one for one in settled if bool(why_the_floor(one, room.house)) == for_the_floor]
        # A house may give every mishap to one of the two.
        return deal_mishap(rng, room, rng.choice(mishaps or settled))

    def details(self, hand: Hand) -> Sequence[Detail]:
        return _IRREGULARITY.details(hand)

    def applies(self, situation: Situation) -> bool:
        return _IRREGULARITY.applies(situation)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        referral = why_the_floor(mishap_in(situation), situation.hand.setup.house)
        return [{"answer": FLOOR if referral else DEALER}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.CHOICE, (DEALER, FLOOR))]

    def prompt(self, situation: Situation) -> str:
        # Action out of turn is the dealer's to settle only if it went no further.
        is_early = TABLE[mishap_in(situation)].rule is Rule.IRR_OUT_OF_TURN
        stopped = [_("You stopped it at once.")] if is_early else []
        return " ".join([_IRREGULARITY.story(situation), *stopped, _("Nobody objects. Who rules?")])

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("I do, and we play on") if value == DEALER else _("The floor: I hold the action")

    def view(self, situation: Situation) -> View:
        return _IRREGULARITY.view(situation)

    def explain(self, situation: Situation) -> Explanation:
        return _IRREGULARITY.explain(situation)

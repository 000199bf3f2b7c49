"""What to do when something goes wrong."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tutor.drills.deals.mishaps import deal_mishap
from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.incidents.incident import IRREGULARITY, Incident, mishap_in
from tutor.drills.incidents.pictures import TURNED_OVER, overlay_of, turned_down, turned_up
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.drills.words.cards import card_signs
from tutor.drills.words.house import setting_text
from tutor.drills.words.manual import sequel_texts, steps_to_take
from tutor.drills.words.mishaps import ALIKE, ALSO_DEFENSIBLE, FLOOR_CALL, REMEDIES, STORIES, dealers_call
from tutor.stud.hand import Hand
from tutor.stud.irregularities import TABLE, Mishap, Remedy, is_replaced, remedy_for, settled_mishaps, why_the_floor
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Irregularity(Drill):
    slug = IRREGULARITY
    title = gettext_lazy("Irregularities")
    summary = gettext_lazy("Know the ruling when something goes wrong.")
    switches = ("irregularities",)

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        by_rule: dict[Rule, list[Mishap]] = {}
        for mishap in settled_mishaps(room.house):
            by_rule.setdefault(TABLE[mishap].rule, []).append(mishap)
        return {rule: WayToDeal(2 + len(mishaps), partial(_deal, mishaps)) for rule, mishaps in by_rule.items()}

    def details(self, hand: Hand) -> Sequence[Detail]:
        """A legal hand has no mishap in it to find."""
        return []

    def applies(self, situation: Situation) -> bool:
        return mishap_in(situation) in settled_mishaps(situation.hand.setup.house)

    def rule(self, situation: Situation) -> Rule:
        return TABLE[mishap_in(situation)].rule

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"remedy": str(_remedy(situation))}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        mishap, right = mishap_in(situation), _remedy(situation)
        offered = [right]
        for remedy in (*filter(None, TABLE[mishap].remedies.values()), *STORIES[mishap].tempting):
            arguable = remedy in ALSO_DEFENSIBLE.get(right, ()) or any({remedy, other} in ALIKE for other in offered)
            if remedy not in offered and not arguable:
                offered.append(remedy)
        return [Field("remedy", Shape.CHOICE, tuple(map(str, rng.sample(offered[:4], len(offered[:4])))))]

    def prompt(self, situation: Situation) -> str:
        return " ".join([self.story(situation), _("What is the ruling?")])

    def story(self, situation: Situation) -> str:
        return _filled_in(STORIES[mishap_in(situation)].text, situation)

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(REMEDIES[Remedy(value)])

    def view(self, situation: Situation) -> View:
        hand, incident = situation.hand, Incident.asked_in(situation)
        # The story's own moves are no part of the legal hand, so an empty list of them would contradict it.
        betting = bool(hand.round and hand.round.begun)
        return View(
            focus=_seat_concerned(situation),
            revealed=turned_up(hand, incident),
            concealed=turned_down(hand, incident),
            betting=betting,
            pots=incident.kind in TURNED_OVER,
            overlay=overlay_of(situation, incident),
        )

    def explain(self, situation: Situation) -> Explanation:
        house, right = situation.hand.setup.house, _remedy(situation)
        mishap, asides, own = mishap_in(situation), [], []
        if is_replaced(mishap, house):
            own = [_("This remedy is the house's own.")]
        elif set(TABLE[mishap].remedies.values()) - {right, None}:
            asides = [_("The rulebooks differ here."), setting_text(house, "irregularities")]
        referral = why_the_floor(mishap, house)
        reasons = steps_to_take(mishap, house, [*own, *sequel_texts(mishap, house), *asides])
        says = _filled_in(FLOOR_CALL if referral else dealers_call(mishap, right), situation)
        seat = _seat_concerned(situation)
        return Explanation(reasons, says, seats=[seat] if seat else [], asides=asides)

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        return {"mishap": mishap_in(situation).value, **self.keys(situation)[0]}


def _deal(mishaps: Sequence[Mishap], rng: Random, room: Room) -> tuple[Hand, Detail]:
    # By remedy first, so that no remedy is the safe guess for a rule.
    remedy = rng.choice(sorted({remedy_for(mishap, room.house) or Remedy.CALL_THE_FLOOR for mishap in mishaps}))
    with_that_remedy = [mishap for mishap in mishaps if remedy_for(mishap, room.house) is remedy]
    return deal_mishap(rng, room, rng.choice(with_that_remedy))


def _filled_in(text: "StrOrPromise", situation: Situation) -> str:
    incident, stakes = Incident.asked_in(situation), situation.hand.setup.stakes
    player = situation.hand.player(incident.seat)
    round = situation.hand.round
    # An author may put chips out in silence against a small bet, too.
    faced = round.to_match if round and incident.kind is not Mishap.UNDERBET else 0
    return text.format(
        seat=incident.seat,
        other=incident.other,
        upcard=card_signs(player.board[:1]),
        last=card_signs(player.cards[-1:]),
        amount=situation.money(incident.amount),
        small=situation.money(stakes.small_bet),
        big=situation.money(faced or stakes.big_bet),
    )


def _seat_concerned(situation: Situation) -> int | None:
    """A story that names nobody must not point at a seat."""
    return Incident.asked_in(situation).seat if "{seat}" in STORIES[mishap_in(situation)].text else None


def _remedy(situation: Situation) -> Remedy:
    return remedy_for(mishap_in(situation), situation.hand.setup.house) or Remedy.CALL_THE_FLOOR

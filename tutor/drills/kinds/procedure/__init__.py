"""The dealer's routine. Each topic is a small question of its own."""

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

from django.utils.translation import gettext_lazy

from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.kinds.procedure import calls, dealing, holdem, money
from tutor.drills.kinds.procedure.topic import Topic
from tutor.drills.question import Answer, Detail, Field, Situation
from tutor.drills.room import Room
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule

TOPICS: dict[str, Topic] = {
    topic.slug: topic
    for topic in (
        *holdem.TOPICS,
        money.Antes(),
        dealing.Burn(),
        dealing.DealtTo(),
        dealing.FirstCard(),
        dealing.Face(),
        calls.Announce(),
        money.AwardOrder(),
    )
}
_WEIGHTS = {
    Rule.GAME_VERSUS_HOLDEM: 8,
    Rule.ANTE_POST: 10,
    Rule.DEAL_ORDER: 36,
    Rule.DEAL_BURN: 16,
    Rule.ANNOUNCE_REQUIRED: 22,
    Rule.POT_AWARD_ORDER: 8,
}


class Procedure(Drill):
    slug = "procedure"
    title = gettext_lazy("Procedure")
    summary = gettext_lazy("Antes, burns, the deal and what to announce.")
    switches = ("board_tie", "community_card_leads", "irregularities")

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {rule: WayToDeal(weight, partial(_deal, rule)) for rule, weight in _WEIGHTS.items()}

    def details(self, hand: Hand) -> Sequence[Detail]:
        return [{"topic": slug} for slug, topic in TOPICS.items() if topic.applies(hand)]

    def applies(self, situation: Situation) -> bool:
        return _topic(situation).applies(situation.hand)

    def rule(self, situation: Situation) -> Rule:
        return _topic(situation).rule

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": _topic(situation).key(situation.hand)}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        topic = _topic(situation)
        return [Field("answer", topic.shape, tuple(topic.options(situation.hand, rng)))]

    def prompt(self, situation: Situation) -> str:
        return _topic(situation).prompt(situation)

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _topic(situation).option(situation, value)

    def view(self, situation: Situation) -> View:
        return _topic(situation).view(situation.hand)

    def explain(self, situation: Situation) -> Explanation:
        return _topic(situation).explain(situation)

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        topic = _topic(situation)
        return {"topic": topic.slug, "answer": topic.worksheet_answer(situation.hand)}


def _topic(situation: Situation) -> Topic:
    return TOPICS[situation.detail["topic"]]


def _deal(rule: Rule, rng: Random, room: Room) -> tuple[Hand, Detail]:
    topic = rng.choice([topic for topic in TOPICS.values() if topic.rule is rule])
    return topic.deal(rng, room), {"topic": topic.slug}

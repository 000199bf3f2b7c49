"""The dealer's routine. It gathers small drills, its topics, and a question's detail names the one that asks it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from django.utils.translation import gettext_lazy

from tutor.drills.drill import Drill, Explanation, View, WayToDeal
from tutor.drills.kinds.procedure import burn_and_deal, calls, floor, holdem, money, order, shuffle
from tutor.drills.question import Answer, Detail, Field, Situation
from tutor.drills.room import Room
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule

_TOPICS: dict[str, Drill] = {
    topic.slug: topic
    for topic in (
        holdem.BettingRounds(),
        holdem.ForcedBets(),
        holdem.SharedCards(),
        holdem.OrderOfAction(),
        money.Antes(),
        burn_and_deal.Burn(),
        burn_and_deal.DealtTo(),
        burn_and_deal.FirstCard(),
        burn_and_deal.Face(),
        calls.Announce(),
        money.AwardOrder(),
        *shuffle.TOPICS.values(),
        order.NextDuty(),
        money.SidePot(),
        order.Killing(),
        floor.WhoRules(),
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
_ROUTINE_WEIGHTS = {
    Rule.ROUTINE_SHUFFLE: 6,
    Rule.ROUTINE_PULL_BETS: 16,
    Rule.ROUTINE_SIDE_POT: 8,
    Rule.ROUTINE_KILL_FIRST: 10,
    Rule.ROUTINE_WHO_RULES: 8,
}


class Procedure(Drill):
    slug = "procedure"
    title = gettext_lazy("Procedure")
    summary = gettext_lazy("The routine, from the shuffle to the push, and what to announce.")
    switches = ("board_tie", "community_card_leads", "irregularities")

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        weights = _WEIGHTS | (_ROUTINE_WEIGHTS if room.routine else dict.fromkeys(_ROUTINE_WEIGHTS, 0))
        return {rule: WayToDeal(weight, partial(_deal, rule)) for rule, weight in weights.items()}

    def details(self, hand: Hand) -> Sequence[Detail]:
        return [{"topic": slug, **detail} for slug, topic in _TOPICS.items() for detail in topic.details(hand)]

    def applies(self, situation: Situation) -> bool:
        own = {name: value for name, value in situation.detail.items() if name != "topic"}
        return _topic(situation).applies(replace(situation, detail=own))

    def rule(self, situation: Situation) -> Rule:
        return _topic(situation).rule(situation)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return _topic(situation).keys(situation)

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return _topic(situation).fields(situation, wrong, rng)

    def prompt(self, situation: Situation) -> str:
        return _topic(situation).prompt(situation)

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _topic(situation).option(situation, field, value)

    def view(self, situation: Situation) -> View:
        return _topic(situation).view(situation)

    def explain(self, situation: Situation) -> Explanation:
        return _topic(situation).explain(situation)

    def worksheet_answer(self, situation: Situation) -> dict[str, Any]:
        topic = _topic(situation)
        return {"topic": topic.slug, **topic.worksheet_answer(situation)}


def _topic(situation: Situation) -> Drill:
    return _TOPICS[situation.detail["topic"]]


def _deal(rule: Rule, rng: Random, room: Room) -> tuple[Hand, Detail]:
    ways = {slug: way for slug, topic in _TOPICS.items() if (way := topic.ways_to_deal(room).get(rule))}
    slug = rng.choice([slug for slug, way in ways.items() for _ in range(way.weight)])
    hand, detail = ways[slug].dealt(rng, room)
    return hand, {"topic": slug, **detail}

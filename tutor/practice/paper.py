"""The audition's questions, weighted by how often a duty comes up and what an error in it costs."""

from collections import Counter
from collections.abc import Mapping
from enum import IntEnum
from functools import partial
from itertools import accumulate
from math import ceil
from random import Random

from tutor.drills.generate import deal_question
from tutor.drills.planned import Planned
from tutor.drills.question import Question
from tutor.drills.syllabus import TOPIC_OF, Syllabus
from tutor.drills.variety import deal_fresh, wordings_in
from tutor.stud.games import BRING_IN_RULES, LEAD_RULES, RANKING_RULES
from tutor.stud.rules import Rule


class Comes(IntEnum):
    RARELY = 1
    NOW_AND_THEN = 2
    EACH_HAND = 3
    EACH_STREET = 4


class Costs(IntEnum):
    A_MOMENT = 1
    THE_ACTION = 2  # the hand is played differently
    MONEY = 4  # chips go to the wrong person


TOPIC_WEIGHTS = {
    "dealing": Comes.EACH_STREET * Costs.A_MOMENT,
    "bring-in": Comes.EACH_HAND * Costs.THE_ACTION,
    "bets": Comes.EACH_STREET * Costs.THE_ACTION,
    "first": Comes.EACH_STREET * Costs.THE_ACTION,
    "all-ins": Comes.NOW_AND_THEN * Costs.MONEY,
    "showdown": Comes.EACH_HAND * Costs.A_MOMENT,
    "hands": Comes.EACH_HAND * Costs.MONEY,
    "stub": Comes.RARELY * Costs.THE_ACTION,
    "irregularities": Comes.NOW_AND_THEN * Costs.THE_ACTION,
    "chips": Comes.NOW_AND_THEN * Costs.MONEY,
    "rake": Comes.EACH_HAND * Costs.MONEY,
    "spread": Comes.NOW_AND_THEN * Costs.THE_ACTION,
    "routine": Comes.EACH_STREET * Costs.A_MOMENT,
}
# Within a topic, its everyday rules are asked this much more often than its exceptions.
_EVERYDAY_WEIGHT = 3
_EVERYDAY = {
    Rule.DEAL_ORDER,
    Rule.ANNOUNCE_REQUIRED,
    *BRING_IN_RULES,
    Rule.BRING_IN_SUIT,
    Rule.BET_COMPLETE,
    Rule.BET_LIMITS,
    Rule.BET_ROUND_ENDS,
    *LEAD_RULES,
    Rule.POT_SIDE,
    Rule.SHOWDOWN_AFTER_BET,
    Rule.SHOWDOWN_CARDS_SPEAK,
    *RANKING_RULES,
    Rule.SPLIT_HIGH_LOW,
    Rule.IRR_OUT_OF_TURN,
    Rule.IRR_STRING,
    Rule.RAKE_AMOUNT,
    Rule.ROUTINE_PULL_BETS,
}
# Every paper that has the topic builds a side pot and splits a pot. Each is asked by the drill that has it done.
_ALWAYS_ASKED = {Rule.POT_SIDE: "pots", Rule.SPLIT_ODD_CHIP: "payout"}
_USUAL_LENGTH, _MOST_QUESTIONS, _MOST_A_TOPIC = 36, 42, 12


def exam_plan(syllabus: Syllabus, rng: Random) -> list[Planned]:
    asked: list[tuple[Rule, str]] = []
    for topic, count in questions_by_topic(syllabus).items():
        rules = [rule for rule in syllabus.rules if TOPIC_OF[rule] == topic]
        always = [(rule, drill) for rule, drill in _ALWAYS_ASKED.items() if rule in rules]
        asked += always + [(rule, "") for rule in _draw(rules, count - len(always), rng)]
    rng.shuffle(asked)
    questions: list[Question] = []
    for rule, drill in asked:
        deal = partial(_deal, rng, syllabus, rule, drill)
        questions.append(deal_fresh(deal, wordings_in(questions)) or deal())
    return [Planned(question) for question in questions]


def paper_length(syllabus: Syllabus) -> int:
    """From 36 to 42, since the clock is the same for every syllabus. Only one or two topics get fewer."""
    topics = len(syllabus.topics)
    a_topic = min(_MOST_A_TOPIC, ceil(_USUAL_LENGTH / topics))
    return min(topics * a_topic, _MOST_QUESTIONS)


def questions_by_topic(syllabus: Syllabus) -> Mapping[str, int]:
    """The same on every paper of a syllabus, and at least one on each topic."""
    topics = syllabus.topics
    counts = Counter(topics)
    while counts.total() < paper_length(syllabus):
        counts[max(topics, key=lambda topic: TOPIC_WEIGHTS[topic] / (counts[topic] + 0.5))] += 1
    return counts


def is_trivia(question: Question) -> bool:
    """What anyone knows who has seen one hand dealt: which way up a card goes, and who gets the very first."""
    topic = question.situation.detail.get("topic")
    return topic == "face" or (topic == "first-card" and question.hand.last_action is None)


def _draw(rules: list[Rule], count: int, rng: Random) -> list[Rule]:
    """At even steps along the rules' weights, so that each gets its share to within one question."""
    shuffled = rng.sample(rules, len(rules))
    ends = list(accumulate(_EVERYDAY_WEIGHT if rule in _EVERYDAY else 1 for rule in shuffled))
    start = rng.random()
    points = [(start + step) * ends[-1] / count for step in range(count)]
    return [next(rule for rule, end in zip(shuffled, ends, strict=True) if point < end) for point in points]


def _deal(rng: Random, syllabus: Syllabus, rule: Rule, drill: str) -> Question:
    while True:
        question = deal_question(rng, rng.choice(syllabus.rules[rule]), drill, rule)
        if not is_trivia(question):
            return question

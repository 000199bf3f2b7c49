"""Makes questions: dealt to order, or found in a hand that exists."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random

from tutor.drills.catalogue import DRILLS
from tutor.drills.deals.hand_builder import DealAgainError
from tutor.drills.drill import Drill, WayToDeal
from tutor.drills.misconceptions import MISCONCEPTIONS, traps_in
from tutor.drills.question import Question, Situation
from tutor.drills.room import Room
from tutor.stud.errors import IllegalError
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule

# Every way to deal succeeds within a few deals. This only turns a faulty one from a hang into an error.
_MOST_DEALS = 1000
# A rule may give no trap at all for a misconception, so this search gives up sooner.
_MOST_DEALS_FOR_A_TRAP = 300
_MOST_DEALS_AT_OWN_LIMITS = 40
# How many questions are dealt in order to pick the one most like another.
_CANDIDATES = 20


class NotAskedError(LookupError):
    """No drill asks that under these house rules, or in this game."""


def ask(
    situation: Situation, rng: Random, rule: Rule | None = None, notes: Mapping[str, str] | None = None
) -> Question:
    drill = DRILLS[situation.drill]
    keys = tuple(drill.keys(situation))
    traps = traps_in(situation, keys)
    fields = tuple(drill.fields(situation, list(traps.values()), rng))
    return Question(situation, rule or drill.rule(situation), fields, keys, traps, notes or {})


def deal_question(rng: Random, room: Room, drill: str = "", rule: Rule | None = None) -> Question:
    """A question from the drill, on the rule, or both."""
    drills = [DRILLS[drill]] if drill else list(DRILLS.values())
    asking = [(kind, ways) for kind in drills if (ways := kind.ways_to_deal(room)) and rule in (None, *ways)]
    if not asking:
        raise NotAskedError(rule)
    # The drill is drawn first, because weights compare only within one drill.
    kind, ways = rng.choice(asking)
    if rule:
        return deal_on(rule, kind, ways[rule], rng, room)
    # A rule that needs another kind of limit than the room has is asked only if the drill has no other.
    left = {rule: way for rule, way in ways.items() if way.suits(room)} or dict(ways)
    while True:
        [rule] = rng.choices(list(left), [way.weight for way in left.values()])
        question = deal_on(rule, kind, left.pop(rule), rng, room)
        if not left or room.offers(spread=question.hand.setup.stakes.spread):
            return question


def deal_on(rule: Rule, kind: Drill, way: WayToDeal, rng: Random, room: Room) -> Question:
    for _ in range(_MOST_DEALS):
        try:
            hand, detail = way.dealt(rng, room)
        except (DealAgainError, IllegalError):
            continue
        situation = Situation(kind.slug, hand, detail, room.currency, room.chips)
        if kind.applies(situation) and kind.is_settled(situation) and _was_settled(hand):
            return ask(situation, rng, rule)
    raise RuntimeError(f"{kind.slug} could not deal {rule}")


def deal_trap(rng: Random, room: Room, misconception: str) -> Question:
    """A question that this misconception gets wrong. If the room's limits give none, the shipped ones do."""
    if rule := misconceptions_in(room).get(misconception):
        shipped = replace(room, stakes=Room.stakes)
        for deals in range(_MOST_DEALS):
            where = room if deals < _MOST_DEALS_AT_OWN_LIMITS else shipped
            question = deal_question(rng, where, MISCONCEPTIONS[misconception].drills[0], rule)
            if misconception in question.traps:
                return question
    raise NotAskedError(misconception)


def deal_variation(rng: Random, room: Room, question: Question) -> Question:
    """Other cards and seats, with the same rule at stake and as many of the same traps as turn up."""

    def likeness(other: Question) -> tuple[bool, int]:
        return _same_subject(question, other), -len(set(other.traps) ^ set(question.traps))

    return max(islice(_on_the_same_rule(rng, room, question), _CANDIDATES), key=likeness)


def deal_another(rng: Random, room: Room, question: Question, misconception: str = "") -> Question:
    """Another question on the same rule and drill. It is a trap for the misconception if that rule can give one."""
    wrong = MISCONCEPTIONS.get(misconception)
    if wrong and question.situation.drill in wrong.drills:
        dealt = islice(_on_the_same_rule(rng, room, question), _MOST_DEALS_FOR_A_TRAP)
        traps = (other for other in dealt if misconception in other.traps)
        if found := list(islice(traps, _CANDIDATES)):
            return max(found, key=lambda other: _same_subject(question, other))
    return deal_variation(rng, room, question)


def _on_the_same_rule(rng: Random, room: Room, question: Question) -> Iterator[Question]:
    """Questions without end, in this one's game and house. The room gives the stakes and the table size."""
    if question.rule is None:
        raise NotAskedError(question.situation.drill)
    setup, drill = question.hand.setup, question.situation.drill
    room = replace(room, game=setup.game, house=setup.house)
    if question.rule not in DRILLS[drill].ways_to_deal(room):
        # A question found in a hand may turn on a rule that only another drill deals.
        drill = ""
    while True:
        yield deal_question(rng, room, drill, question.rule)


def _same_subject(one: Question, other: Question) -> bool:
    """Whether both are about the same topic of the procedure, or the same mishap."""
    return all(one.situation.detail.get(name) == other.situation.detail.get(name) for name in ("topic", "mishap"))


@lru_cache(maxsize=256)
def rules_in(room: Room) -> tuple[Rule, ...]:
    """The rules that some drill asks about in this room."""
    asked = {rule for drill in DRILLS.values() for rule in drill.ways_to_deal(room)}
    return tuple(rule for rule in Rule if rule in asked)


@lru_cache(maxsize=256)
def misconceptions_in(room: Room) -> Mapping[str, Rule]:
    """The misconceptions that can be dealt a trap in this room, each with its rule there."""
    asked = {slug: drill.ways_to_deal(room) for slug, drill in DRILLS.items()}
    return {
        slug: rule
        for slug, wrong in MISCONCEPTIONS.items()
        if wrong.arises_in(room.game) and wrong.is_wrong_in(room)
        if (rule := wrong.rule_among(asked[wrong.drills[0]]))
    }


def situations_at(hand: Hand, drills: Collection[Drill] = DRILLS.values(), currency: str = "") -> Iterator[Situation]:
    """Every question that can be asked about the hand as it stands, settled or not."""
    for drill in drills:
        for detail in drill.details(hand):
            yield Situation(drill.slug, hand, detail, currency)


def situations_along(hand: Hand, drills: Collection[Drill], currency: str = "") -> Iterator[Situation]:
    """Every question that may be graded, at every point of a recorded hand."""
    for _before, _action, after in hand.steps():
        yield from (found for found in situations_at(after, drills, currency) if DRILLS[found.drill].is_settled(found))


def _was_settled(hand: Hand) -> bool:
    return not any(after.round and after.round.unsettled for *_, after in hand.steps())

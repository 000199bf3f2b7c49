"""What a simulated beginner has been shown, and what each question assumes of them.

It is a second opinion, so it shares nothing with the app's own account of what was taught and what a question needs.
What was shown is read from the pages. What is assumed is read from the cards and chips, and from the wrong rules that
would change the answer. It never looks at a lesson, or at the rules that a ruling cites.
"""

import re
from collections import Counter
from collections.abc import Iterator

from tutor.drills.misconceptions import MISCONCEPTIONS, traps_in
from tutor.drills.question import Question
from tutor.stud.cards import ACE, LOW_ACE, seen
from tutor.stud.games import Side, Street
from tutor.stud.hand import Hand
from tutor.stud.hand_values import Category, high_value

ACE_OPENS, ALL_IN, WHEEL = "where the ace ranks", "what all-in means", "the ace-low straight"
CHIPS_IN = "chips that are already in"
_HANDS = {
    Category.STRAIGHT: "a straight",
    Category.FLUSH: "a flush",
    Category.FULL_HOUSE: "a full house",
    Category.QUADS: "four of a kind",
    Category.STRAIGHT_FLUSH: "a straight flush",
}
# A step teaches the rule of its question. Anything else counts as taught only once a lesson's words have said this.
_SAID_BY = {
    ACE_OPENS: r"\bace\b.*\bis (the )?(high|low)",
    ALL_IN: r"all-in",
    WHEEL: r"\bace\b[^.]*\bstraight|straight[^.]*\bace\b|A-2-3-4-5",
    "a straight": r"in a row[^.]*straight|straight[^.]*in a row",
    "a flush": r"suit[^.]*flush|flush[^.]*suit",
    "a full house": r"full house",
    "four of a kind": r"four of a kind|quads",
    "a straight flush": r"straight flush",
    "ante.dead": r"\bantes?\b.*\b(never|not) count",
    "announce.required": r"call the bring-in's card",
    "routine.pull-bets": r"pull the bets",
    "routine.kill-first": r"\bkill\b.*then push",
    "routine.side-pot": r"all-in's amount from every bet",
    CHIPS_IN: r"adds only what is missing",
}
# The catalogue gives a misconception one rule, but in these drills these two are about another point.
_REALLY_ABOUT = {("whole-bet-again", "legal-bets"): CHIPS_IN, ("stud-order-in-razz", "bring-in"): "bring-in.razz"}
_ON_THE_LEAD = {"bring-in", "first-to-act", "announce", "call-the-lead", "pass-the-action"}
_ON_AMOUNTS = {"legal-bets", "watch", "change", "answer", "call-the-raise"}
_ON_WINNERS = {"payout", "kill", "push"}
_ON_ONE_HAND = {"read-hand", "read-hands"}


class Notebook:
    def __init__(self) -> None:
        self.known: set[str] = set()

    def read(self, words: str, rule: str = "") -> None:
        """A lesson's words, and the rule of the question that stands under them."""
        self.known |= {fact for fact, phrase in _SAID_BY.items() if re.search(phrase, words, re.IGNORECASE)}
        if rule:
            self.known.add(rule)

    def untaught_in(self, question: Question) -> set[str]:
        return {str(fact) for fact in assumed_by(question)} - self.known

    def untaught_named_in(self, words: str) -> set[str]:
        """The rules of the misconceptions that a page names."""
        named = (wrong for wrong in MISCONCEPTIONS.values() if str(wrong.name) in words)
        return {str(wrong.rule) for wrong in named if not wrong.rule_among(self.known)}


def assumed_by(question: Question) -> Iterator[str]:
    hand, detail = question.hand, question.situation.detail
    about = detail.get("duty") or detail.get("topic") or question.situation.drill
    if question.rule:
        yield question.rule
    yield from _rules_that_change_the_answer(question)
    if any(player.all_in for player in hand.players):
        yield ALL_IN
    if about in _ON_THE_LEAD:
        yield from _in_the_upcards(hand) if hand.street == Street.THIRD else _in_the_boards(hand)
    if about in _ON_AMOUNTS:
        yield from _in_the_bets(hand)
    if about in _ON_ONE_HAND:
        sides = [Side(detail["side"])] if "side" in detail else hand.setup.game.sides
        yield from _in_the_hands(hand, [detail["seat"]], sides)
    if about in _ON_WINNERS:
        yield from _in_the_hands(hand, [player.seat for player in hand.live], hand.setup.game.sides)
        yield from _in_the_pot(hand)


def _rules_that_change_the_answer(question: Question) -> Iterator[str]:
    """Each wrong rule is run afresh, whichever traps were stored with the question."""
    for slug, answer in traps_in(question.situation, question.keys).items():
        wrong = MISCONCEPTIONS[slug]
        is_changed = any(question.key.get(name, value) != value for name, value in answer.items())
        if is_changed and not wrong.or_rule:
            yield _REALLY_ABOUT.get((slug, question.situation.drill), wrong.rule)


def _in_the_upcards(hand: Hand) -> Iterator[str]:
    opener, upcards = hand.setup.game.opener, [player.board[0] for player in hand.live]
    opening = (min if opener.side is Side.LOW else max)(upcards, key=opener.order)
    yield opener.rule
    if sum(card.rank == opening.rank for card in upcards) > 1:
        yield "bring-in.suit"
    if any(card.rank == ACE for card in upcards):
        yield ACE_OPENS


def _in_the_boards(hand: Hand) -> Iterator[str]:
    leader = hand.setup.game.leader
    boards = Counter(leader.value(seen(player.board)) for player in hand.live)
    yield leader.rule
    if boards[(max if leader.side is Side.HIGH else min)(boards)] > 1:
        yield "first.tie"
    if hand.community:
        yield "stub.first"
    elif hand.street == Street.SEVENTH:
        yield "first.seventh"


def _in_the_bets(hand: Hand) -> Iterator[str]:
    is_paired = any(len({card.rank for card in seen(player.board)}) == 1 for player in hand.live)
    if hand.setup.stakes.spread:
        yield "spread.bet"
    elif hand.street == Street.FOURTH and is_paired and hand.setup.game.open_pair_matters:
        yield "open-pair.who"
    if hand.round and hand.round.capped:
        yield "bet.cap"


def _in_the_hands(hand: Hand, seats: list[int], sides: tuple[Side, ...] | list[Side]) -> Iterator[str]:
    yield from (hand.setup.game.half(side).rule for side in sides)
    for seat in seats if Side.HIGH in sides else ():
        value = high_value(seen(hand.cards_of(seat)))
        if value.category in _HANDS:
            yield _HANDS[value.category]
        if value.category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH) and LOW_ACE in value.ranks:
            yield WHEEL


def _in_the_pot(hand: Hand) -> Iterator[str]:
    if len({player.put_in for player in hand.live}) > 1:
        yield "pot.side"
    if hand.setup.stakes.rake:
        yield "rake.amount"

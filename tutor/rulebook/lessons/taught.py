"""What a question takes for granted, and what the course has taught by the time that it is asked."""

from collections.abc import Container
from dataclasses import replace

from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Question
from tutor.drills.short_forms.bets import HowMuchToCall
from tutor.drills.short_forms.short_form import FORM
from tutor.drills.syllabus import CORE_TOPICS, Syllabus
from tutor.rulebook.lessons import LESSONS, Lesson, LessonStep
from tutor.stud.announcements import is_draw
from tutor.stud.cards import seen
from tutor.stud.games import BRING_IN_RULES, DEFAULT_GAME
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule
from tutor.stud.rulings import Done, ToShow

_BETTING = ("ante.dead", "bring-in.full-bet", "bring-in.partial", "bet.", "open-pair.", "all-in.", "spread.")
_LEADING = (*BRING_IN_RULES, "bring-in.suit", "bring-in.all-in-ante", "first.", "stub.first")
_SHOWING = (*_LEADING, "showdown.after-bet", "showdown.checked", "showdown.side-pots", "showdown.all-in")
_POTS = ("ante.short", "pot.", "rake.")
_PAYING = ("hand.", "split.", *_POTS)
# A ruling cites all that led up to it. These are the rules among them on which the answer can turn: by drill, by topic
# of the procedure drill, or by duty in the box.
_BEARS_ON = {
    "bring-in": _LEADING,
    "first-to-act": _LEADING,
    "announce": _LEADING,
    "next-to-act": ("bet.round-ends", "bring-in.no-option"),
    "legal-bets": _BETTING,
    "watch": (*_LEADING, *_BETTING),
    "change": _BETTING,
    "antes": _POTS,
    "pots": _POTS,
    "side-pot": _POTS,
    "award-order": _POTS,
    "next-duty": ("ante.post", "deal.", *_POTS),
    "short-stub": ("deal.",),
    "rake": _PAYING,
    "payout": _PAYING,
    "kill": _PAYING,
    "showdown-order": _SHOWING,
    Duty.CALL_THE_LEAD: _LEADING,
    Duty.PASS_THE_ACTION: _LEADING,
    Duty.CALL_THE_RAISE: _BETTING,
    Duty.ANSWER: _BETTING,
    Duty.NAME_THE_CHIPS: _BETTING,
    Duty.MAKE_SIDE_POTS: _POTS,
    Duty.TAKE_RAKE: _POTS,
    Duty.ASK_FOR_HANDS: _SHOWING,
    Duty.READ_HANDS: ("hand.",),
    Duty.KILL_LOSERS: ("hand.",),
    Duty.PUSH: _PAYING,
}


def rules_needed(question: Question) -> set[Rule]:
    """Its own rule, those that its key cites and turns on, and those that it takes for granted."""
    hand, detail = question.hand, question.situation.detail
    bears_on = _BEARS_ON.get(detail.get("duty") or detail.get("topic") or question.situation.drill, ())
    needed = {rule for rule in (*hand.ruling.rules, *_taken_for_granted(question)) if rule.startswith(bears_on)}
    if not any(is_draw(seen(player.board)) for player in hand.live):
        needed.discard(Rule.FIRST_NO_DRAWS)
    if not (hand.round and hand.round.open_pairs):
        needed.discard(Rule.OPEN_PAIR_WHO)
    if _is_clear_of_the_cap(question):
        needed -= {Rule.BET_CAP, Rule.BET_CAP_LIFTED}
    # The order of the deal has its own word on all-ins.
    if any(player.all_in for player in hand.players) and question.rule is not Rule.DEAL_ORDER:
        needed.add(Rule.ALL_IN_CALL_FOR_LESS)
    return needed | ({question.rule} if question.rule else set())


def _is_clear_of_the_cap(question: Question) -> bool:
    """A ruling cites the cap after any bet. It decides nothing until it is reached, and never the price of a call."""
    round = question.hand.round
    is_reached = round is not None and round.wagers > question.hand.setup.house.raise_cap
    return not is_reached or question.situation.detail.get(FORM) == HowMuchToCall.slug


def _taken_for_granted(question: Question) -> list[Rule]:
    """A showdown is read for every half of the pot, though the ruling cites only those that somebody wins."""
    hand = question.hand
    is_shown_down = isinstance(hand.ruling, ToShow | Done) and len(hand.live) > 1
    return [half.rule for half in hand.setup.game.halves] if is_shown_down else []


def with_traps_on(taught: Container[Rule], question: Question) -> Question:
    """So that a wrong answer is never blamed on a misconception about a rule that has not been taught."""
    traps = {slug: answer for slug, answer in question.traps.items() if MISCONCEPTIONS[slug].rule_among(taught)}
    return replace(question, traps=traps)


def rules_taught(lesson: Lesson, step: LessonStep, table: Syllabus) -> set[Rule]:
    """By that step and those before it. A lesson on a topic that is not on the syllabus may never have been taken."""
    course, own = list(LESSONS.values()), lesson.steps_at(table)
    if lesson.game not in (None, *table.games):
        # A lesson on another game than the table's builds on the default game.
        table = replace(table, games=(DEFAULT_GAME,))
    syllabus = replace(table, topics=(*CORE_TOPICS, *table.topics))
    earlier = [one for one in course[: course.index(lesson)] if one.counts_in(syllabus)]
    steps = [
        *(step for one in earlier for step in one.steps_at(table)),
        *own[: [one.key for one in own].index(step.key) + 1],
    ]
    return {rule for step in steps for rule in (step.rule, *step.mentions)}

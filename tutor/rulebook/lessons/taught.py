"""What a question takes for granted, and what the course has taught by the time that it is asked."""

from dataclasses import replace

from tutor.drills.question import Question
from tutor.drills.syllabus import CORE_TOPICS, Syllabus
from tutor.rulebook.lessons import LESSONS, Lesson, LessonStep
from tutor.stud.announcements import is_draw
from tutor.stud.cards import seen
from tutor.stud.games import BRING_IN_RULES, DEFAULT_GAME
from tutor.stud.rules import Rule

_BETTING = ("ante.dead", "bring-in.full-bet", "bring-in.partial", "bet.", "open-pair.", "all-in.", "spread.")
_PAYING = ("hand.", "split.", "pot.", "rake.")
# A ruling cites all that led up to it. By drill, these are the rules among them on which the answer can turn.
_BEARS_ON = {
    "bring-in": (*BRING_IN_RULES, "bring-in.suit", "bring-in.all-in-ante"),
    "first-to-act": ("first.", "stub.first"),
    "next-to-act": ("bet.round-ends", "bring-in.no-option"),
    "legal-bets": _BETTING,
    "watch": _BETTING,
    "change": _BETTING,
    "pots": ("ante.short", "pot.", "rake."),
    "rake": _PAYING,
    "payout": _PAYING,
    "showdown-order": ("showdown.after-bet", "showdown.checked", "showdown.side-pots", "showdown.all-in"),
}


def rules_needed(question: Question) -> set[Rule]:
    hand = question.hand
    needed = {rule for rule in hand.ruling.rules if rule.startswith(_BEARS_ON.get(question.situation.drill, ()))}
    if not any(is_draw(seen(player.board)) for player in hand.live):
        needed.discard(Rule.FIRST_NO_DRAWS)
    if not (hand.round and hand.round.open_pairs):
        needed.discard(Rule.OPEN_PAIR_WHO)
    # The order of the deal has its own word on all-ins.
    if any(player.all_in for player in hand.players) and question.rule is not Rule.DEAL_ORDER:
        needed.add(Rule.ALL_IN_CALL_FOR_LESS)
    return needed | ({question.rule} if question.rule else set())


def rules_taught(lesson: Lesson, step: LessonStep, table: Syllabus) -> set[Rule]:
    """By that step and those before it. A lesson on a topic that is not on the syllabus may never have been taken."""
    course, own = list(LESSONS.values()), lesson.steps_at(table)
    if lesson.game not in (None, *table.games):
        # A lesson on another game than the table's builds on the default game.
        table = replace(table, games=(DEFAULT_GAME,))
    syllabus = replace(table, topics=(*CORE_TOPICS, *table.topics))
    earlier = [one for one in course[: course.index(lesson)] if one.counts_in(syllabus)]
    steps = [*(step for one in earlier for step in one.steps_at(table)), *own[: own.index(step) + 1]]
    return {rule for step in steps for rule in (step.rule, *step.mentions)}

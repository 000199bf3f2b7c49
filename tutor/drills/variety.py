"""Keeps a run of questions from asking the same thing twice."""

import json
from collections.abc import Callable, Collection, Iterable

from tutor.drills.catalogue import drill_of
from tutor.drills.question import Question

# Enough to turn up the rarest wording of a rule nearly every time. Such questions cost little to deal.
_MOST_DEALS = 100


def wording_of(question: Question) -> str | None:
    """What tells one question with no table from another. None for a table, whose cards are new each time."""
    situation = question.situation
    if drill_of(situation).view(situation).table:
        return None
    return json.dumps([situation.drill, situation.detail], sort_keys=True)


def wordings_in(questions: Iterable[Question]) -> set[str]:
    return {wording for question in questions if (wording := wording_of(question))}


def deal_fresh(deal: Callable[[], Question], asked: Collection[str]) -> Question | None:
    """None if it gives nothing but those wordings."""
    dealt = (deal() for _ in range(_MOST_DEALS))
    return next((question for question in dealt if wording_of(question) not in asked), None)


def deal_each_once(deals: Iterable[Callable[[], Question]]) -> list[Question]:
    """A question from each, but for those that have run out of new ones."""
    questions: list[Question] = []
    for deal in deals:
        if question := deal_fresh(deal, wordings_in(questions)):
            questions.append(question)
    return questions

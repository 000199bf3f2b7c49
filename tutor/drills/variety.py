"""Keeps a run of questions from asking the same thing over and over."""

import json
from collections.abc import Callable, Iterable, Sequence

from tutor.drills.catalogue import drill_of
from tutor.drills.question import Question

# Enough to turn up the rarest wording of a rule nearly every time. A question with no table costs little to deal.
_MOST_DEALS, _MOST_DEALS_OF_MISHAPS = 100, 20
# Once more, at another table, shows whether its ruling has been learnt.
_TIMES_FOR_A_MISHAP = 2


def wording_of(question: Question) -> str | None:
    """What tells one story or one question with no table from another. None where the cards are what is asked about."""
    situation = question.situation
    if mishap := _mishap_in(question):
        return mishap
    if drill_of(situation).view(situation).table:
        return None
    return json.dumps([situation.drill, situation.detail], sort_keys=True)


def wordings_in(questions: Iterable[Question]) -> list[str]:
    return [wording for question in questions if (wording := wording_of(question))]


def is_fresh(question: Question, asked: Sequence[str]) -> bool:
    allowed = _TIMES_FOR_A_MISHAP if _mishap_in(question) else 1
    return (wording := wording_of(question)) is None or asked.count(wording) < allowed


def deal_fresh(deal: Callable[[], Question | None], asked: Sequence[str]) -> Question | None:
    """None if it gives nothing, or nothing but those wordings."""
    for count, question in enumerate(iter(deal, None), 1):
        if is_fresh(question, asked):
            return question
        if count >= (_MOST_DEALS_OF_MISHAPS if _mishap_in(question) else _MOST_DEALS):
            break
    return None


def deal_each_once(deals: Iterable[Callable[[], Question]]) -> list[Question]:
    """A question from each, but for those that have run out of new ones."""
    questions: list[Question] = []
    run_out = []
    for deal in deals:
        if deal not in run_out and (question := deal_fresh(deal, wordings_in(questions))):
            questions.append(question)
        else:
            run_out.append(deal)
    return questions


def _mishap_in(question: Question) -> str:
    return str(question.situation.detail.get("mishap", ""))

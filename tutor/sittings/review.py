"""An answered question on a page. It always opens, with the key that it was graded by."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from tutor.accounts.models import User
from tutor.drills.acts.recap import Recap
from tutor.drills.catalogue import DRILLS
from tutor.drills.question import Answer, Question
from tutor.drills.words.answers import answer_lines
from tutor.drills.words.house import RuleDifference, rule_differences
from tutor.school.models import SchoolClass, class_of
from tutor.sittings.models import Attempt, StoredQuestion
from tutor.ui.stage import Stage, answered_stage, still_stage

Lines = list[tuple[str, str]]


@dataclass
class Review:
    """For templates/sittings/review.html.

    Once a corrected rule has changed a question's key, today's explanation would contradict it. It is then shown
    with its stored key alone, and with its hand's record where the engine no longer draws that hand.
    """

    stage: Stage | None
    is_current: bool = True
    title: str = ""
    record: str = ""
    key: Lines = field(default_factory=list)
    given: Lines = field(default_factory=list)
    right: bool | None = None
    recap: Recap | None = None  # of an error in the box


def review_of(
    stored: StoredQuestion,
    answer: Answer | None = None,
    votes: Sequence[Answer] | None = None,
    *,
    is_drawn: bool = False,
) -> Review:
    if stored.replay.is_current:
        return Review(answered_stage(stored.read(), answer, votes, is_drawn=is_drawn))
    review = review_without_key(stored, answer)
    review.is_current = False
    review.record = "" if review.stage else stored.hand.phh_after(stored.moment)
    review.key = in_words(stored, stored.keys[0])
    review.right = None if answer is None else answer in stored.keys
    review.recap = recap_of(stored, answer) if review.right is False else None
    return review


def review_without_key(stored: StoredQuestion, answer: Answer | None) -> Review:
    review = Review(None, title=str(stored), given=in_words(stored, answer) if answer else [])
    with suppress(Exception):
        review.stage = still_stage(stored.read())
    return review


def recap_of(stored: StoredQuestion, answer: Answer | None) -> Recap | None:
    """For an act in the box. It gives the key away."""
    if not (stored.is_act and answer):
        return None
    if question := stored.replay.question:
        return Recap.of(question.situation, answer, stored.keys[0])
    with suppress(Exception):
        return Recap.of(_before_its_first_card(stored).situation, answer, stored.keys[0], knows_the_table=False)
    return None


def class_to_dispute_in(attempt: Attempt, user: User) -> SchoolClass | None:
    """The class whose work it was, if they are still in it. For their own practice, the one that they follow."""
    school_class = attempt.sitting.school_class
    if school_class is None:
        return class_of(user)
    return school_class if user.enrolments.filter(school_class=school_class).exists() else None


def other_house_rules(stored: StoredQuestion, school_class: SchoolClass | None) -> list[RuleDifference]:
    """Where a hand is played under other rules than the class has now, and they can bear on its key."""
    question = stored.replay.question
    if not (school_class and question and question.rule):
        return []
    if question.hand.setup.house == school_class.syllabus.house:
        return []
    differences = rule_differences(question.hand.setup.house, school_class.syllabus.house)
    switches = DRILLS[stored.drill].switches if stored.drill in DRILLS else ()
    return [rule for rule in differences if rule.bears_on(switches, question.situation.detail)]


def in_one_line(stored: StoredQuestion, answer: Answer) -> str:
    return " · ".join(text for _label, text in in_words(stored, answer))


def in_words(stored: StoredQuestion, answer: Answer) -> Lines:
    """Each field's label and answer. Most need only the stakes; the rest are given as they were stored."""
    with suppress(Exception):
        question = stored.replay.question or _before_its_first_card(stored)
        return answer_lines(question, answer)
    return [(name, json.dumps(value, ensure_ascii=False)) for name, value in sorted(answer.items())]


def _before_its_first_card(stored: StoredQuestion) -> Question:
    return Question.from_stored(stored.whole() | {"hand": stored.hand.phh_after(0)})

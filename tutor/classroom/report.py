"""A live class afterwards, by trainee and by question. Only first votes on revealed questions count."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.classroom.models import LiveClass, Participant, Vote
from tutor.drills.catalogue import ASKED_BY
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.question import Question
from tutor.drills.words.rules import rule_title
from tutor.sittings.scoring import Score, score_of
from tutor.ui.spreadsheets import Cell


class Asked(NamedTuple):
    question: Question
    title: str
    first: Score
    second: Score | None
    misconception: str


class Report(NamedTuple):
    questions: list[Asked]
    people: list[tuple[Participant, Score, list[bool | None]]]

    @property
    def missed_rules(self) -> list[str]:
        missed = sorted(
            (one for one in self.questions if one.question.rule and one.first.right < one.first.total),
            key=lambda one: one.first.accuracy or 0,
        )
        return list(dict.fromkeys(str(one.question.rule) for one in missed))

    def rows(self) -> Iterator[list[Cell]]:
        yield [
            _("Name"),
            _("Right"),
            _("Answered"),
            *(f"{number}. {one.title}" for number, one in enumerate(self.questions, 1)),
        ]
        for participant, score, verdicts in self.people:
            yield [
                str(participant),
                score.right,
                score.total,
                *(None if right is None else int(right) for right in verdicts),
            ]


def report_on(live: LiveClass) -> Report:
    votes: dict[int, dict[int, Vote]] = {}
    for vote in Vote.objects.filter(round__live=live, participant__removed=False):
        votes.setdefault(vote.round_id, {})[vote.participant_id] = vote
    rounds = list(
        live.rounds.filter(revealed=True).exclude(origin__in=live.school_class.voided_questions.values("origin"))
    )
    repeats = {one.number - 1: votes.get(one.pk, {}) for one in rounds if one.is_repeat}
    counted = sorted((one for one in rounds if not one.is_repeat), key=lambda one: one.number)
    questions = []
    for round in counted:
        question, cast = Question.from_stored(round.stored_question), votes.get(round.pk, {}).values()
        commonest = Counter(vote.misconception for vote in cast if vote.misconception in MISCONCEPTIONS).most_common(1)
        title = question.notes.get("title") or (
            rule_title(question.rule) if question.rule else str(ASKED_BY["written"].title)
        )
        second = score_of(repeats[round.number].values()) if round.number in repeats else None
        questions.append(
            Asked(
                question, title, score_of(cast), second, str(MISCONCEPTIONS[commonest[0][0]].name) if commonest else ""
            )
        )
    people = []
    for participant in (
        live.participants.filter(removed=False).select_related("user").order_by("is_guest", "user__name", "pk")
    ):
        theirs = [votes.get(round.pk, {}).get(participant.pk) for round in counted]
        people.append((participant, score_of(filter(None, theirs)), [vote.right if vote else None for vote in theirs]))
    return Report(questions, people)

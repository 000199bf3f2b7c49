"""A live class afterwards, by trainee and by question. It reads the same attempts as every other report."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from tutor.classroom.models import LiveClass, Participant, Round
from tutor.drills.grades import CommonestMisconception, commonest_misconception
from tutor.school.names import distinct_names, listed_order
from tutor.sittings.models import Attempt, Exclusion, StoredQuestion
from tutor.sittings.scores import Score, score_of
from tutor.ui.spreadsheets import Cell


class Asked(NamedTuple):
    question: StoredQuestion
    first: Score
    second: Score | None
    commonest: CommonestMisconception | None


class ParticipantResult(NamedTuple):
    participant: Participant
    name: str
    score: Score
    verdicts: list[bool | None]  # for each question; None where they gave no answer

    @property
    def answered(self) -> int:
        return sum(verdict is not None for verdict in self.verdicts)

    @property
    def unanswered(self) -> int:
        return self.score.total - self.answered


class MissedRule(NamedTuple):
    rule: str
    game: str  # empty if the hand can no longer be read

    @classmethod
    def of(cls, stored: StoredQuestion) -> "MissedRule":
        question = stored.replay.question
        return cls(stored.rule, question.hand.setup.game.code if question else "")


class Report(NamedTuple):
    questions: list[Asked]
    people: list[ParticipantResult]

    @property
    def missed_rules(self) -> list[MissedRule]:
        missed = [one for one in self.questions if one.question.rule and one.first.right < one.first.total]
        missed.sort(key=lambda one: one.first.accuracy or 0)
        return list(dict.fromkeys(MissedRule.of(one.question) for one in missed))

    def rows(self) -> Iterator[list[Cell]]:
        titles = [f"{number}. {one.question}" for number, one in enumerate(self.questions, 1)]
        yield [_("Name"), _("Right"), _("Answered"), *titles, _("Asked")]
        for person in self.people:
            verdicts = [None if right is None else int(right) for right in person.verdicts]
            yield [person.name, person.score.right, person.answered, *verdicts, person.score.total]


def report_on(live: LiveClass) -> Report:
    votes: dict[int, dict[int, Attempt]] = defaultdict(dict)
    for attempt in live.attempts.filter(released_at__isnull=False).defer("answer"):
        votes[attempt.number][attempt.sitting_id] = attempt
    revealed = list(live.rounds.filter(revealed=True).select_related("question").order_by("number"))
    voided_items = set(live.school_class.voided_items.values_list("item", flat=True))

    def is_void(round: Round) -> bool:
        return round.item in voided_items or any(
            vote.excluded == Exclusion.VOID for vote in votes[round.number].values()
        )

    asked = [round for round in revealed if not round.is_repeat and not is_void(round)]
    counted = [votes[round.number] if round.question.is_graded else {} for round in asked]
    second_votes = {round.first_number: votes[round.number] for round in revealed if round.is_repeat}
    questions = [
        Asked(
            round.question,
            score_of(cast.values()),
            score_of(second_votes[round.number].values()) if round.number in second_votes else None,
            commonest_misconception(vote.misconceptions for vote in cast.values()),
        )
        for round, cast in zip(asked, counted, strict=True)
    ]
    return Report(questions, _people(live, counted))


def _people(live: LiveClass, votes: list[dict[int, Attempt]]) -> list[ParticipantResult]:
    """Someone who was removed stays in the report if any answer of theirs was counted before that."""
    people, names = [], distinct_names(live.school_class)
    in_order = live.participants.order_by("is_guest", listed_order("live__school_class"), "pk")
    for participant in in_order.select_related("user"):
        theirs = [cast.get(participant.sitting_id) for cast in votes]
        if any(theirs) or not participant.removed:
            verdicts = [vote.right if vote else None for vote in theirs]
            people.append(
                ParticipantResult(participant, participant.name_among(names), score_of(filter(None, theirs)), verdicts)
            )
    return people

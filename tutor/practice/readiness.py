"""What stands between a trainee and the audition. It lists what is left to do, and never guesses at a chance."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tutor.accounts.models import User
from tutor.box.advice import holds_level
from tutor.box.levels import Level
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.syllabus import TOPIC_OF, TOPICS, Syllabus
from tutor.drills.words.rules import rule_title
from tutor.mastery.record import Record
from tutor.rulebook.lessons import Lesson, lessons_in
from tutor.school.models import syllabus_of
from tutor.sittings.history import lessons_left
from tutor.sittings.marks import as_of_now
from tutor.sittings.models import Sitting, record_of
from tutor.sittings.terms import Kind
from tutor.stud.rules import Rule

_MOST_PRESSING_FIRST = ("missed", "new", "learning", "mastered")


class NamedRule(NamedTuple):
    rule: Rule
    title: str


@dataclass(frozen=True)
class TopicReadiness:
    title: str
    levels: dict[Rule, str]
    misconceptions: list[Misconception]
    lessons: list[Lesson]  # still to be taken, of those that teach a rule which is not mastered

    @property
    def mastered(self) -> int:
        return sum(level in ("mastered", "fluent") for level in self.levels.values())

    @property
    def is_ready(self) -> bool:
        return self.mastered == len(self.levels) and not self.misconceptions

    @cached_property
    def gaps(self) -> dict[str, list[NamedRule]]:
        """The rules that are not yet fluent, by their level."""
        by_level = {
            level: [NamedRule(rule, rule_title(rule)) for rule, its in self.levels.items() if its == level]
            for level in _MOST_PRESSING_FIRST
        }
        return {level: rules for level, rules in by_level.items() if rules}

    @property
    def weakest(self) -> NamedRule | None:
        return next((rules[0] for rules in self.gaps.values()), None)


@dataclass(frozen=True)
class Readiness:
    user: User | None
    record: Record
    syllabus: Syllabus

    @cached_property
    def topics(self) -> list[TopicReadiness]:
        return [topic for slug in TOPICS if (topic := self._topic(slug)).levels]

    @property
    def topics_ready(self) -> int:
        return sum(topic.is_ready for topic in self.topics)

    @property
    def knows_the_rules(self) -> bool:
        return self.topics_ready == len(self.topics)

    @cached_property
    def holds_the_box(self) -> bool:
        return self.user is not None and holds_level(self.user, Level.AUDITION)

    @cached_property
    def latest_audition(self) -> Sitting | None:
        """Their own, or one that was assigned on the whole syllabus."""
        if self.user is None:
            return None
        exams = as_of_now(self.user.sittings.filter(kind=Kind.EXAM).order_by("-pk"))
        latest = [exam for exam in exams if not exam.conditions.has_chosen_questions][:2]
        return next((sitting for sitting in latest if sitting.finished_at), None)

    @property
    def has_passed(self) -> bool:
        return bool(self.latest_audition and self.latest_audition.passed)

    @property
    def is_ready(self) -> bool:
        return self.has_passed and self.knows_the_rules and self.holds_the_box

    @cached_property
    def _lessons_left(self) -> list[Lesson]:
        return lessons_left(self.user, self.syllabus)

    @cached_property
    def _in_course_order(self) -> list[Rule]:
        taught = [rule for lesson in lessons_in(self.syllabus) for rule in lesson.rules_at(self.syllabus)]
        return [rule for rule in dict.fromkeys([*taught, *self.syllabus.rules]) if rule in self.syllabus.rules]

    def _topic(self, slug: str) -> TopicReadiness:
        rules = [rule for rule in self._in_course_order if TOPIC_OF[rule] == slug]
        unmastered = {rule for rule in rules if not self.record.skill(rule).mastered}
        traps = self.syllabus.misconceptions
        return TopicReadiness(
            str(TOPICS[slug].title),
            {rule: self.record.skill(rule).level for rule in rules},
            [
                MISCONCEPTIONS[held]
                for held in self.record.misconceptions()
                if held in traps and traps[held][0] in rules
            ],
            [
                lesson
                for lesson in self._lessons_left
                if not lesson.is_first_hand and unmastered.intersection(lesson.rules_at(self.syllabus))
            ],
        )


def readiness_of(user: User | None) -> Readiness:
    return Readiness(user, record_of(user), syllabus_of(user))

"""What stands between a trainee and the floor. It lists what is left to do, and never guesses at a chance."""

from dataclasses import dataclass
from functools import cached_property

from tutor.accounts.models import User
from tutor.box.advice import holds_level
from tutor.box.levels import Level
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.syllabus import TOPIC_OF, TOPICS, Syllabus
from tutor.mastery.record import MASTERY_HANDS, Record
from tutor.practice.overview import RuleRow, rule_row
from tutor.rulebook.lessons import Lesson, lessons_in
from tutor.school.table import my_table
from tutor.sittings.history import lessons_left
from tutor.sittings.marks import as_of_now
from tutor.sittings.models import Sitting, record_of
from tutor.sittings.taught import misconceptions_to_name
from tutor.sittings.terms import Kind
from tutor.stud.rules import Rule

_MOST_PRESSING_FIRST = ("missed", "new", "learning", "mastered")


@dataclass(frozen=True)
class TopicReadiness:
    title: str
    rows: list[RuleRow]
    misconceptions: list[Misconception]
    lessons: list[Lesson]  # still to be taken, of those that teach a rule which is not mastered

    @property
    def mastered(self) -> int:
        return sum(row.skill.mastered for row in self.rows)

    @property
    def is_begun(self) -> bool:
        return any(row.skill.attempts for row in self.rows)

    @property
    def is_ready(self) -> bool:
        return self.mastered == len(self.rows) and not self.misconceptions

    @property
    def weakest(self) -> RuleRow | None:
        """None once all are fluent. A rule that they have not met is left to its lesson, while one is still ahead."""
        levels = [level for level in _MOST_PRESSING_FIRST if level != "new" or not self.lessons]
        return next((row for level in levels for row in self.rows if row.skill.level == level), None)


@dataclass(frozen=True)
class Readiness:
    user: User | None
    record: Record
    syllabus: Syllabus

    @cached_property
    def topics(self) -> list[TopicReadiness]:
        return [topic for slug in TOPICS if (topic := self._topic(slug)).rows]

    @property
    def topics_begun(self) -> list[TopicReadiness]:
        return [topic for topic in self.topics if topic.is_begun]

    @property
    def topics_ahead(self) -> list[TopicReadiness]:
        return [topic for topic in self.topics if not topic.is_begun]

    @property
    def rules_met(self) -> int:
        return sum(self.record.skill(rule).attempts > 0 for rule in self.syllabus.rules)

    @property
    def rules_mastered(self) -> int:
        return sum(topic.mastered for topic in self.topics)

    @property
    def share_learnt(self) -> float:
        """Of the right answers that master every rule. Unlike mastery, it moves on the first day."""
        needed = MASTERY_HANDS * len(self.syllabus.rules)
        to_go = sum(self.record.skill(rule).answers_to_go for rule in self.syllabus.rules)
        return 1 - to_go / needed if needed else 1

    @property
    def lessons_behind(self) -> int:
        return len(lessons_in(self.syllabus)) - len(self._lessons_left)

    @property
    def knows_the_rules(self) -> bool:
        return all(topic.is_ready for topic in self.topics)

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
    def _misconceptions(self) -> list[Misconception]:
        return misconceptions_to_name(self.user, self.syllabus, self.record)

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
            [rule_row(rule, self.record) for rule in rules],
            [wrong for wrong in self._misconceptions if wrong.slug in traps and traps[wrong.slug][0] in rules],
            [
                lesson
                for lesson in self._lessons_left
                if not lesson.is_first_hand and unmastered.intersection(lesson.rules_at(self.syllabus))
            ],
        )


def readiness_of(user: User | None) -> Readiness:
    return Readiness(user, record_of(user), my_table(user))

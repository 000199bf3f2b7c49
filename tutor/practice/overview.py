"""A trainee's record, arranged for the Me tab. Their instructors see the same."""

from datetime import date
from typing import Any, NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from tutor.drills.catalogue import ASKED_BY
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.syllabus import TOPIC_OF, TOPICS, Syllabus
from tutor.drills.words.rules import rule_title
from tutor.mastery.record import Record, Skill
from tutor.stud.rules import Rule
from tutor.ui.charts import bars
from tutor.ui.templatetags.figures import DATE_FORMATS, percent, seconds

LEVELS = {
    "fluent": _("Fluent"),
    "mastered": _("Mastered"),
    "learning": _("On the way"),
    "missed": _("Missed last time"),
    "new": _("Not met yet"),
}


class RuleRow(NamedTuple):
    rule: Rule
    title: str
    skill: Skill
    level: str


class Remaining(NamedTuple):
    days: int
    rules: int
    answers_a_day: int


def overview(record: Record, syllabus: Syllabus) -> dict[str, Any]:
    shown = [rule for rule in Rule if rule in syllabus.rules or rule in record.rules]
    topics = [
        (topic.title, [rule_row(rule, record) for rule in shown if TOPIC_OF[rule] == slug])
        for slug, topic in TOPICS.items()
    ]
    weeks = [
        (date_format(monday, str(DATE_FORMATS["short day"])), week) for monday, week in sorted(record.weeks.items())
    ]
    return {
        "record": record,
        "levels": LEVELS,
        "mastered": sum(record.skill(rule).mastered for rule in syllabus.rules),
        "fluent": sum(record.skill(rule).fluent for rule in syllabus.rules),
        "rule_count": len(syllabus.rules),
        "topics": [topic for topic in topics if topic[1]],
        "drills": [(drill.title, record.drills[slug]) for slug, drill in ASKED_BY.items() if slug in record.drills],
        "misconceptions": [MISCONCEPTIONS[slug] for slug in record.misconceptions() if slug in MISCONCEPTIONS][:3],
        "accuracy_bars": bars([(label, week.accuracy or 0, percent(week.accuracy)) for label, week in weeks], top=1),
        "time_bars": bars([(label, week.milliseconds or 0, seconds(week.milliseconds)) for label, week in weeks]),
    }


def rule_row(rule: Rule, record: Record) -> RuleRow:
    skill = record.skill(rule)
    return RuleRow(rule, rule_title(rule), skill, str(LEVELS[skill.level]))


def remaining(record: Record, syllabus: Syllabus, today: date, audition: date) -> Remaining:
    left = [skill for rule in syllabus.rules if not (skill := record.skill(rule)).mastered]
    days = (audition - today).days
    answers = sum(skill.answers_to_go for skill in left)
    return Remaining(days, len(left), -(-answers // max(1, days)))

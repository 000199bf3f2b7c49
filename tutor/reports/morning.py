"""The class page's answers. They come from the trainees' records, so their cost does not grow with the attempts."""

from collections import Counter
from datetime import date, timedelta
from typing import Any, NamedTuple

from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.misconceptions.misconception import Misconception
from tutor.drills.syllabus import TOPIC_OF, TOPICS
from tutor.mastery.record import Record
from tutor.school.models import SchoolClass
from tutor.school.names import distinct_names
from tutor.sittings.models import class_records

IDLE_DAYS = 3
_HALF, _RETAUGHT = 20, 3


class Trainee(NamedTuple):
    id: int
    name: str


def morning(school_class: SchoolClass, today: date) -> dict[str, Any]:
    names, syllabus = distinct_names(school_class), school_class.syllabus
    records = {Trainee(one.user_id, names[one.user_id]): record for one, record in class_records(school_class)}
    since = today - timedelta(IDLE_DAYS)
    return {
        "idle": [
            (person, record.last_day) for person, record in records.items() if (record.last_day or since) <= since
        ],
        "slipping": [(person, *trend) for person, record in records.items() if (trend := slipping(record))],
        "reteach": _to_reteach(list(records.values())),
        "topics": [TOPICS[slug].title for slug in syllabus.topics],
        "heat": [
            (
                person,
                [_accuracy(record, slug) for slug in syllabus.topics],
                sum(record.skill(rule).mastered for rule in syllabus.rules),
            )
            for person, record in records.items()
        ],
        "rule_count": len(syllabus.rules),
    }


def slipping(record: Record) -> tuple[float | None, float] | None:
    """Accuracy before and over the latest 20 answers, if it has dropped by 20 points or is under 60%."""
    before, latest = record.recent[:-_HALF], record.recent[-_HALF:]
    if len(latest) < _HALF // 2:
        return None
    now = sum(latest) / len(latest)
    then = sum(before) / len(before) if len(before) >= _HALF // 2 else None
    return (then, now) if now < 0.6 or (then is not None and round(then - now, 6) >= 0.2) else None


def _to_reteach(records: list[Record]) -> list[tuple[Misconception, int]]:
    """Those that the most trainees hold, and then those whose last trap caught the most."""
    held = Counter(slug for record in records for slug in record.misconceptions())
    fallen = Counter(slug for record in records for slug, traps in record.traps.items() if traps.falls_in_last(1))
    known = [slug for slug in held | fallen if slug in MISCONCEPTIONS]
    worst = sorted(known, key=lambda slug: (-held[slug], -fallen[slug], slug))[:_RETAUGHT]
    return [(MISCONCEPTIONS[slug], max(held[slug], fallen[slug])) for slug in worst]


def _accuracy(record: Record, topic: str) -> float | None:
    skills = [skill for rule, of in TOPIC_OF.items() if of == topic and (skill := record.rules.get(rule))]
    return sum(skill.right for skill in skills) / sum(skill.attempts for skill in skills) if skills else None

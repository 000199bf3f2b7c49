"""The class page's answers. They come from the trainees' records, so their cost does not grow with the attempts."""

from collections import Counter
from datetime import date, timedelta
from typing import Any

from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.syllabus import TOPIC_OF, TOPICS
from tutor.mastery.record import Record
from tutor.school.models import SchoolClass
from tutor.sittings.actions import finish_overdue
from tutor.sittings.models import Sitting, class_records

IDLE_DAYS = 3
_HALF = 20


def morning(school_class: SchoolClass, today: date) -> dict[str, Any]:
    finish_overdue(Sitting.objects.filter(school_class=school_class))
    records, syllabus = class_records(school_class), school_class.syllabus
    since = (today - timedelta(IDLE_DAYS)).isoformat()
    held = Counter(slug for _, record in records for slug in record.misconceptions() if slug in MISCONCEPTIONS)
    fallen = Counter(
        slug
        for _, record in records
        for slug, seen in record.traps.items()
        if seen[-1] == "1" and slug in MISCONCEPTIONS
    )
    worst = sorted(held | fallen, key=lambda slug: (-held[slug], -fallen[slug], slug))[:3]
    return {
        "idle": [
            (one.user, record.last_day and date.fromisoformat(record.last_day))
            for one, record in records
            if record.last_day <= since
        ],
        "slipping": [(one.user, *trend) for one, record in records if (trend := slipping(record))],
        "reteach": [(MISCONCEPTIONS[slug], max(held[slug], fallen[slug])) for slug in worst],
        "topics": [TOPICS[slug].title for slug in syllabus.topics],
        "heat": [
            (
                one.user,
                [_accuracy(record, slug) for slug in syllabus.topics],
                sum(record.skill(rule).mastered for rule in syllabus.rules),
            )
            for one, record in records
        ],
        "rule_count": len(syllabus.rules),
    }


def slipping(record: Record) -> tuple[float | None, float] | None:
    """Accuracy before and over the latest 20 answers, if it has dropped by 20 points or is under 60%."""
    before, latest = record.recent[:-_HALF], record.recent[-_HALF:]
    if len(latest) < _HALF // 2:
        return None
    now, then = latest.count("1") / len(latest), before.count("1") / len(before) if len(before) >= _HALF // 2 else None
    return (then, now) if now < 0.6 or (then is not None and round(then - now, 6) >= 0.2) else None


def _accuracy(record: Record, topic: str) -> float | None:
    skills = [skill for rule, of in TOPIC_OF.items() if of == topic and (skill := record.rules.get(rule))]
    return sum(skill.right for skill in skills) / sum(skill.attempts for skill in skills) if skills else None

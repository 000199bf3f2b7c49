"""The log of changed marks, as one cell for each trainee."""

from collections import defaultdict
from datetime import tzinfo

from tutor.school.models import SchoolClass
from tutor.sittings.log import verdict_of
from tutor.sittings.models import MarkChange
from tutor.ui.templatetags.figures import percent


def changes_by_trainee(school_class: SchoolClass, zone: tzinfo) -> dict[int | None, str]:
    lines = defaultdict(list)
    for change in school_class.mark_changes.exclude(reason__in=MarkChange.OF_ERASURES):
        lines[change.user_id].append(_in_words(change, zone))
    return {user_id: "\n".join(theirs) for user_id, theirs in lines.items()}


def _in_words(change: MarkChange, zone: tzinfo) -> str:
    before = f"{percent(change.score_before)} {verdict_of(change.passed_before)}".strip()
    after = f"{percent(change.score_after)} {verdict_of(change.passed_after)}".strip()
    parts = (
        f"{change.changed_at.astimezone(zone):%Y-%m-%d %H:%M}",
        change.work,
        change.changed_by_name,
        change.get_reason_display(),
        f"{before} → {after}" if change.moves_mark else before,
        change.note,
    )
    return " · ".join(part for part in parts if part)

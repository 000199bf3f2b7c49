"""Which terms of a piece of work changed, as data for the log and in its reader's words.

A change is `{"term", "before", "after"}`. For a term that is a set, such as the trainees, it is
`{"term", "added", "removed"}` with two counts, so that the log keeps nobody's name.
"""

from collections.abc import Mapping, Set
from datetime import UTC, datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from tutor.drills.words.games import game_name
from tutor.sittings.titles import TITLES
from tutor.stud.games import GAMES
from tutor.ui.templatetags.figures import when

TermChange = dict[str, Any]

LABELS = {
    "title": _("Title"),
    "opens_at": _("Opens"),
    "due_at": _("Due"),
    "accepts_late": _("Accept late work"),
    "minutes": _("Time limit in minutes"),
    "tries": _("Tries allowed"),
    "pass_mark": _("Pass mark, per cent"),
    "hides_totals": _("Hide the totals beside the chips"),
    "is_supervised": _("Supervised exam"),
    "for_everyone": _("The whole class"),
    "trainees": _("Only these trainees"),
    "withdrawn": _("Withdrawn"),
    "keys_released": _("Keys released"),
    "questions": _("Questions"),
    "shift_level": _("Level"),
    "shift_minutes": _("Length in minutes"),
    "shift_rotates": _("Rotate through the class's games, a hand of each"),
    "allows_unhurried": _("Allow No time pressure"),
    "checklist": _("Checklist"),
    "players": _("Players in a scripted hand"),
    "game": _("Game"),
    "limit": _("Limit"),
    "same_hand": _("Give everyone the same hand"),
    "practice_share": _("Share of the practical tests, per cent"),
    "school": _("The school's name"),
    "course": _("The course's name"),
    "valid_months": _("Months for which it is valid"),
}


def changes_between(before: Mapping[str, Any], after: Mapping[str, Any]) -> list[TermChange]:
    """Both have the same keys, from `LABELS`."""
    if unknown := after.keys() - LABELS.keys():
        raise KeyError(f"The log has no label for {sorted(unknown)}.")
    return [_change(term, before[term], now) for term, now in after.items() if now != before[term]]


def _change(term: str, before: Any, after: Any) -> TermChange:
    if isinstance(after, Set):
        return {"term": term, "added": len(after - before), "removed": len(before - after)}
    return {"term": term, "before": _stored(before), "after": _stored(after)}


def _stored(value: Any) -> Any:
    return value.astimezone(UTC).isoformat() if isinstance(value, datetime) else value


def in_words(change: TermChange) -> str:
    term = change["term"]
    if "added" in change:
        counts = _("added {added}, removed {removed}").format(added=change["added"], removed=change["removed"])
        return f"{LABELS[term]}: {counts}"
    return f"{LABELS[term]}: {_shown(term, change['before'])} → {_shown(term, change['after'])}"


def _shown(term: str, value: Any) -> str:
    if value is None or value == "":
        return "–"
    if isinstance(value, bool):
        return str(_("Yes") if value else _("No"))
    match term:
        case "opens_at" | "due_at":
            return when(timezone.localtime(datetime.fromisoformat(value)))
        case "shift_level":
            return str(TITLES[f"shift:{value}"])
        case "game":
            return game_name(GAMES[value])
    return str(value)

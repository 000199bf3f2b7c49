"""The public view of a live class: what the projector and every phone show. It holds no key before the reveal."""

import json
import time
from collections import Counter
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Count, Sum
from django.template.loader import render_to_string
from django.utils import translation

from tutor.classroom.controls import commonest_mistake
from tutor.classroom.models import LiveClass, Participant, Round, extra_times
from tutor.drills.question import Answer
from tutor.school.notes import notes_of
from tutor.sittings.models import StoredQuestion
from tutor.sittings.review import in_one_line, other_house_rules, review_of
from tutor.ui.stage import open_stage

_TOP = 5


class Frame(NamedTuple):
    version: int
    html: str
    json: str

    def message(self, **more: object) -> str:
        """With the server's clock, from which a phone counts down without trusting its own."""
        return f'{json.dumps({"now": round(time.time() * 1000), **more})[:-1]}, "frame": {self.json}}}'


class VoteShare(NamedTuple):
    votes: int
    of: int


class SpreadRow(NamedTuple):
    answer: str
    is_right: bool
    shares: list[VoteShare]  # in the first vote, and in the second if there was one


@lru_cache(maxsize=64)
def frame_of(stream_key: str, version: int, language: str, totals: bool) -> Frame:
    """Rendered once for all who see it alike. It may be newer than the version asked for, never older."""
    live = LiveClass.objects.get(stream_key=stream_key)
    round = None if live.ended_at else live.current_round()
    open_round = round if round and not round.ended_at else None
    with translation.override(language):
        content = _content(live, round, totals)
        html = render_to_string("classroom/frame.html", {"live": live, "round": round, **content})
    fields = {
        "version": live.version,
        # While this stays the same, a phone keeps the answer that is half entered.
        "scene": f"open {open_round.number}" if open_round else f"shut {live.version}",
        "round": round.number if round else 0,
        "state": _state(live, round),
        "deadline": _epoch(open_round.deadline) if open_round else None,
        "paused": _epoch(open_round.paused_at) if open_round else None,
        "seconds": round.seconds if round else None,
        "removed": list(live.participants.filter(removed=True).values_list("pk", flat=True)),
        "html": html,
    }
    return Frame(live.version, html, json.dumps(fields, ensure_ascii=False))


def scoreboard(live: LiveClass) -> list[Participant]:
    """By right answers, and only then by speed. It shows no counts, which would tell who was wrong."""
    right = live.attempts.counted().filter(right=True, sitting__participant__removed=False)
    rows = right.values("sitting", "user").annotate(count=Count("pk"), took=Sum("milliseconds"))
    extra = extra_times(live)
    best = sorted(
        rows, key=lambda row: (-row["count"], row["took"] / (100 + extra.get(row["user"], 0)), row["sitting"])
    )
    sittings = [row["sitting"] for row in best[:_TOP]]
    leaders = live.participants.filter(sitting__in=sittings).select_related("user")
    return sorted(leaders, key=lambda leader: sittings.index(leader.sitting_id))


def _state(live: LiveClass, round: Round | None) -> str:
    if live.ended_at:
        return "ended"
    if round and not round.ended_at:
        return "open"
    return "revealed" if round and round.revealed else "waiting"


def _content(live: LiveClass, round: Round | None, totals: bool) -> dict[str, Any]:
    other_rules = other_house_rules(round.question, live.school_class) if round else []
    if round and not round.ended_at:
        if not round.question.replay.is_current:
            return {}
        return {"stage": open_stage(round.question.read(), totals=totals), "other_rules": other_rules}
    content: dict[str, Any] = {"scores": scoreboard(live) if live.shows_scores else [], "other_rules": other_rules}
    if round and round.revealed:
        numbers = sorted({round.first_number, round.number})
        cast = [round.votes(number).order_by("pk").values_list("answer", flat=True) for number in numbers]
        votes = [[answer for answer in answers if answer] for answers in cast]
        content |= {
            "review": review_of(round.question, votes=votes[-1]),
            "spread": _spread(round.question, votes),
            "commonest": commonest_mistake(round),
            # The manual's notes speak of the class's present rules, and would contradict this key.
            "rule_notes": {} if other_rules else notes_of(live.school_class),
        }
    return content


def _spread(question: StoredQuestion, votes: list[list[Answer]]) -> list[SpreadRow]:
    """The commonest answers, with all the right ones counted as one."""
    keys = question.keys
    tallies = [Counter(json.dumps(keys[0] if one in keys else one, sort_keys=True) for one in cast) for cast in votes]
    return [
        SpreadRow(
            in_one_line(question, json.loads(given)),
            json.loads(given) in keys,
            [VoteShare(tally[given], tally.total()) for tally in tallies],
        )
        for given, _count in sum(tallies, Counter()).most_common(_TOP)
    ]


def _epoch(at: datetime | None) -> int | None:
    return round(at.timestamp() * 1000) if at else None

"""The public view of a live class: what the projector and every phone show. It holds no key before the reveal."""

import json
import time
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

from django.db.models import Count, Q, Sum
from django.template.loader import render_to_string
from django.utils import translation

from tutor.classroom.conducting import commonest_misconception, first_round
from tutor.classroom.models import LiveClass, Participant, Round, extra_times
from tutor.drills.misconceptions import MISCONCEPTIONS
from tutor.drills.words.answers import answer_lines
from tutor.ui.stage import answered_stage, open_stage

_TOP = 5


class Frame(NamedTuple):
    version: int
    html: str
    json: str

    def message(self, **more: object) -> str:
        """With the server's clock, from which a phone counts down without trusting its own."""
        return f'{json.dumps({"now": round(time.time() * 1000), **more})[:-1]}, "frame": {self.json}}}'


@lru_cache(maxsize=64)
def frame_of(stream_key: str, version: int, language: str) -> Frame:
    """Rendered once a version and language. It may be newer than the version asked for, never older."""
    live = LiveClass.objects.defer("stored_plan").get(stream_key=stream_key)
    round = None if live.ended_at else live.current_round()
    is_open = bool(round and not round.ended_at)
    with translation.override(language):
        html = render_to_string("classroom/frame.html", {"live": live, "round": round, **_content(live, round)})
    fields = {
        "version": live.version,
        # While this stays the same, a phone keeps the answer that is half entered.
        "scene": f"open {live.round_number}" if is_open else f"shut {live.version}",
        "round": round.number if round else 0,
        "state": "open"
        if is_open
        else "ended"
        if live.ended_at
        else "revealed"
        if round and round.revealed
        else "waiting",
        "deadline": _epoch(round.deadline) if round and is_open else None,
        "paused": _epoch(round.paused_at) if round and is_open else None,
        "seconds": round.seconds if round else None,
        "removed": list(live.participants.filter(removed=True).values_list("pk", flat=True)),
        "html": html,
    }
    return Frame(live.version, html, json.dumps(fields, ensure_ascii=False))


def scoreboard(live: LiveClass) -> Sequence[Participant]:
    """By right answers, and only then by speed. It shows no counts, which would tell who was wrong."""
    counted = Q(votes__right=True, votes__round__revealed=True, votes__round__is_repeat=False)
    scored = live.participants.filter(removed=False).select_related("user")
    rows = scored.annotate(
        right=Count("votes", filter=counted), took=Sum("votes__milliseconds", filter=counted)
    ).filter(right__gt=0)
    extra = extra_times(live)
    return sorted(rows, key=lambda one: (-one.right, one.took / (100 + extra.get(one.user_id, 0))))[:_TOP]


def _content(live: LiveClass, round: Round | None) -> dict[str, Any]:
    if round and not round.ended_at:
        return {"stage": open_stage(round.question)}
    content: dict[str, Any] = {"scores": scoreboard(live) if live.shows_scores else []}
    if round and round.revealed:
        question = round.question
        rounds = [first_round(round), round] if round.is_repeat else [round]
        answers = [
            list(one.votes.filter(participant__removed=False).values_list("answer", flat=True)) for one in rounds
        ]
        tallies = [
            Counter(json.dumps(question.key if one in question.keys else one, sort_keys=True) for one in votes)
            for votes in answers
        ]
        commonest = commonest_misconception(rounds[0])
        content |= {
            "stage": answered_stage(question, votes=answers[-1]),
            "spread": [
                (
                    answer_lines(question, json.loads(given)),
                    json.loads(given) in question.keys,
                    [(tally[given], tally.total()) for tally in tallies],
                )
                for given, _count in sum(tallies, Counter()).most_common(_TOP)
            ],
            "commonest": commonest and (MISCONCEPTIONS[commonest[0]], commonest[1]),
        }
    return content


def _epoch(at: datetime | None) -> int | None:
    return round(at.timestamp() * 1000) if at else None

"""Stores each question and hand once, makes every vote an attempt, and gives records their version.

It works on the stored text alone, and imports nothing of the product, so that it does the same in every release.
"""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F, Min, OuterRef, Q, Subquery
from django.utils import timezone

_ACTIONS = re.compile(r"(?<=^actions = ).*", re.MULTILINE)
_MOST_VARIATIONS = 20
_AT_ONCE = 500

Stored = dict[str, Any]


def _model(apps: Apps, app: str, name: str) -> Any:
    """As it is at this point of history, which the type checker cannot know."""
    return apps.get_model(app, name)


def _digest(text: str, length: int = 32) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:length]


def _batches(rows: Iterable[Any]) -> Iterator[list[Any]]:
    remaining = iter(rows)
    while batch := list(islice(remaining, _AT_ONCE)):
        yield batch


def _upsert(model: Any, rows: Iterable[Any], key: str, fields: list[str]) -> None:
    model.objects.bulk_create(rows, _AT_ONCE, update_conflicts=True, unique_fields=[key], update_fields=fields)


def _split(phh: str) -> tuple[str, list[str]]:
    """The record without its actions, and its actions."""
    return _ACTIONS.sub("", phh), json.loads(_ACTIONS.findall(phh)[0])


def _store_hands(apps: Apps, texts: Iterable[str]) -> dict[str, Any]:
    model = _model(apps, "practice", "StoredHand")
    hands = {text: model(digest=_digest(text), phh=text) for text in texts}
    _upsert(model, hands.values(), "digest", ["digest"])
    return hands


def _store_questions(apps: Apps, questions: list[Stored], whole_hand: str = "") -> list[int]:
    """Their ids. Those that are moments of one hand share its longest record."""
    records = defaultdict(list)
    for text in dict.fromkeys(filter(None, [whole_hand, *(question["hand"] for question in questions)])):
        table, actions = _split(text)
        records[table].append((actions, text))

    def longest_record(phh: str) -> str:
        table, so_far = _split(phh)
        continuing = [(len(actions), text) for actions, text in records[table] if actions[: len(so_far)] == so_far]
        return max(continuing)[1]

    wholes = [longest_record(question["hand"]) for question in questions]
    hands, model = _store_hands(apps, wholes), _model(apps, "practice", "StoredQuestion")
    rows, digests = {}, []
    for question, whole in zip(questions, wholes, strict=True):
        content = {name: value for name, value in question.items() if name not in ("format", "hand")}
        moment = len(_split(question["hand"])[1])
        digest = _digest(json.dumps([question["format"], hands[whole].digest, moment, content], sort_keys=True))
        # As the first release told hands apart, so that mastery that was earned by its count stays earned.
        identity = _digest(question["hand"].partition('", "p')[0].partition('"]')[0], 12)
        rows[digest] = model(
            digest=digest,
            format=question["format"],
            hand=hands[whole],
            moment=moment,
            hand_identity=identity,
            content=content,
        )
        digests.append(digest)
    _upsert(model, rows.values(), "digest", ["digest"])
    return [rows[digest].pk for digest in digests]


class _Items:
    """Finds the authored question in an `origin`. Its digest no longer depends on how many variations it has."""

    def __init__(self, apps: Apps) -> None:
        self._renamed: dict[str, str] = {}
        for model in (_model(apps, "authoring", "DrillSet"), _model(apps, "courses", "Assignment")):
            for items in model.objects.values_list("stored_items", flat=True).iterator():
                for item in (item for item in items if item["kind"] == "scenario"):
                    counts = range(_MOST_VARIATIONS + 1)
                    digests = [_digest(json.dumps(item | {"variations": n}, sort_keys=True), 16) for n in counts]
                    self._renamed |= dict.fromkeys(digests, digests[0])

    def of(self, origin: str) -> str:
        return "" if ":" in origin else self._renamed.get(origin, origin)


def _exclusion(question: Stored, *, voided: bool) -> str:
    return "ungraded" if "ungraded" in question["notes"] else "void" if voided else ""


def _move_sittings(apps: Apps) -> None:
    sittings = _model(apps, "practice", "Sitting").objects
    submissions = _model(apps, "courses", "Submission").objects.filter(sitting=OuterRef("pk"))
    sittings.update(assignment=Subquery(submissions.values("assignment")))
    sittings.filter(finished_at=F("deadline")).update(ran_out=True)
    # Whoever could see their keys may have done so, and goes on seeing them.
    reviewable = Q(review_at=None) | Q(review_at__lte=timezone.now())
    sittings.filter(reviewable).exclude(assignment=None).exclude(finished_at=None).update(keys_shown=True)


def _move_own_attempts(apps: Apps, items: _Items) -> None:
    """Those of every sitting but a live class's."""
    model, sittings = _model(apps, "practice", "Attempt"), _model(apps, "practice", "Sitting").objects
    for sitting_id in list(sittings.filter(participant=None).values_list("pk", flat=True)):
        sitting = sittings.get(pk=sitting_id)
        if sitting.phh:
            sittings.filter(pk=sitting_id).update(whole_hand=_store_hands(apps, [sitting.phh])[sitting.phh])
        for ids in _batches(sitting.attempts.order_by("number").values_list("pk", flat=True)):
            attempts = list(model.objects.filter(pk__in=ids))
            questions = _store_questions(apps, [attempt.stored_question for attempt in attempts], sitting.phh)
            for attempt, question_id in zip(attempts, questions, strict=True):
                if attempt.item.startswith("real:"):
                    attempt.real_hand, attempt.point = map(int, attempt.item.split(":")[1:])
                attempt.question_id, attempt.item = question_id, items.of(attempt.item)
                attempt.excluded = _exclusion(attempt.stored_question, voided=attempt.voided)
                if sitting.finished_at and attempt.answered_at is None:
                    attempt.released_at = sitting.finished_at
                    attempt.excluded = "not-reached" if sitting.kind == "speed" else attempt.excluded
            _upsert(model, attempts, "id", ["question", "item", "real_hand", "point", "excluded", "released_at"])


def _move_live_classes(apps: Apps, items: _Items) -> None:
    lives, planned = _model(apps, "classroom", "LiveClass").objects, _model(apps, "classroom", "PlannedQuestion")
    for live_id in list(lives.values_list("pk", flat=True)):
        live = lives.get(pk=live_id)
        rounds, plan = list(live.rounds.order_by("number")), live.stored_plan
        ids = _store_questions(apps, [*(one["question"] for one in plan), *(one.stored_question for one in rounds)])
        planned.objects.bulk_create(
            planned(live=live, place=index + 1, question_id=ids[index], item=items.of(one["origin"]))
            for index, one in enumerate(plan)
        )
        voided = set(live.school_class.voided_questions.values_list("origin", flat=True))
        for round, question_id in zip(rounds, ids[len(plan) :], strict=True):
            is_voided = round.item in voided
            round.question_id, round.item = question_id, items.of(round.item)
            round.save()
            _move_votes(apps, round, voided=is_voided)
        if live.ended_at is None:
            _model(apps, "practice", "Sitting").objects.filter(participant__live=live).update(finished_at=None)


def _move_votes(apps: Apps, round: Any, *, voided: bool) -> None:
    """Where a vote has an attempt already, the attempt stands. Every other vote becomes one."""
    model, question = _model(apps, "practice", "Attempt"), round.stored_question
    existing = model.objects.filter(sitting__participant__live=round.live_id, number=round.number)
    for was_voided in (True, False):
        excluded = _exclusion(question, voided=was_voided)
        existing.filter(voided=was_voided).update(question=round.question_id, item=round.item, excluded=excluded)
    votes = round.votes.exclude(participant__sitting__in=existing.values("sitting"))
    for vote in list(votes.select_related("participant__user").order_by("pk")):
        user = vote.participant.user
        zone = ZoneInfo(user.time_zone) if user.time_zone else timezone.get_default_timezone()
        matches = [slug for slug, wrong in question["traps"].items() if vote.answer | wrong == vote.answer]
        attempt = model(
            sitting_id=vote.participant.sitting_id,
            user=user,
            number=round.number,
            stored_question={},
            question_id=round.question_id,
            item=round.item,
            shown_at=round.opened_at,
            answered_at=vote.arrived_at,
            answer=vote.answer,
            right=vote.right,
            milliseconds=vote.milliseconds,
            misconceptions=[] if vote.right else sorted(matches, key=lambda slug: slug != vote.misconception),
            day=vote.arrived_at.astimezone(zone).date(),
            excluded="second-vote" if round.is_repeat else _exclusion(question, voided=voided),
        )
        if round.revealed and not vote.participant.removed:
            attempt.released_at = round.ended_at if attempt.excluded else _join_the_record(apps, user, round)
        attempt.save()


def _join_the_record(apps: Apps, user: Any, round: Any) -> Any:
    """For the vote of someone who was out of the room at the reveal, which the class's report counted all along.

    It is released before all their other answers, so that it cannot undo mastery that they have earned since.
    """
    _model(apps, "practice", "Progress").objects.update_or_create(user=user, defaults={"is_behind": True})
    earliest = user.attempts.aggregate(at=Min("released_at", default=round.ended_at))["at"]
    return earliest - timedelta(seconds=1)


def _move_voided_questions(apps: Apps, items: _Items) -> None:
    """A voided live question needs no row, since its attempts are void."""
    rows = _model(apps, "courses", "VoidedQuestion").objects.values_list("school_class", "origin")
    voided = sorted({(class_id, items.of(origin)) for class_id, origin in rows})
    model = _model(apps, "authoring", "VoidedItem")
    model.objects.bulk_create(model(school_class_id=class_id, item=item) for class_id, item in voided if item)


def _give_records_their_version(apps: Apps) -> None:
    rows = _model(apps, "practice", "Progress").objects
    for user_id in list(rows.values_list("pk", flat=True)):
        if old := rows.get(pk=user_id).stored_record:
            tallies = {
                part: {name: json.loads(text) for name, text in old[part].items()}
                for part in ("rules", "drills", "weeks")
            }
            record = tallies | {
                "version": 2,
                "overall": old["overall"],
                "traps": {slug: [bit == "1" for bit in bits] for slug, bits in old["traps"].items()},
                "recent": [bit == "1" for bit in old["recent"]],
                "last_day": old["last_day"] or None,
            }
            rows.filter(pk=user_id).update(stored_record=record)


def _keep_practice_on_every_game(apps: Apps) -> None:
    """The game that was last drilled now narrows all practice, which nobody with several games has asked for."""
    classes = _model(apps, "school", "SchoolClass").objects.filter(archived=False)
    users = _model(apps, "accounts", "User").objects.exclude(game="")
    mixed = [one.pk for one in classes if len(one.stored_syllabus.get("games", ())) > 1]
    users.filter(enrolments__school_class__in=mixed).update(game="")
    for user_id, syllabus in list(users.values_list("pk", "syllabus")):
        if len(syllabus.get("games", ())) > 1:
            users.filter(pk=user_id).update(game="")


def move(apps: Apps, schema_editor: object) -> None:
    items = _Items(apps)
    _move_sittings(apps)
    _move_own_attempts(apps, items)
    _give_records_their_version(apps)
    _move_live_classes(apps, items)
    _move_voided_questions(apps, items)
    _keep_practice_on_every_game(apps)


class Migration(migrations.Migration):
    dependencies = [
        ("practice", "0002_add_stored_questions"),
        ("classroom", "0002_add_planned_questions"),
        ("authoring", "0002_voided_item"),
    ]

    operations = [migrations.RunPython(move)]

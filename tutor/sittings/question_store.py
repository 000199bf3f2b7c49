"""Puts questions and hands into their tables, where each is known by a digest of its content."""

import hashlib
import json
from collections.abc import Sequence

from django.db import transaction
from django.db.models import Model

from tutor.drills.planned import Planned
from tutor.drills.question import FORMAT
from tutor.sittings.models import StoredHand, StoredQuestion
from tutor.stud.phh import write_hand

_DELETED_AT_ONCE = 500


def store_hands(texts: Sequence[str]) -> list[StoredHand]:
    hands = {text: StoredHand(digest=_digest(text), phh=text) for text in texts}
    _store_once(StoredHand, list(hands.values()))
    return [hands[text] for text in texts]


def store_questions(plan: Sequence[Planned], hands: Sequence[StoredHand] = ()) -> list[StoredQuestion]:
    """`hands` are their whole hands, if those are stored already."""
    hands = hands or store_hands([write_hand(one.whole_hand) for one in plan])
    questions = []
    for planned, hand in zip(plan, hands, strict=True):
        moment, content = len(planned.question.hand.actions), planned.question.content()
        digest = _digest(json.dumps([FORMAT, hand.digest, moment, content], sort_keys=True))
        questions.append(
            StoredQuestion(
                digest=digest,
                format=FORMAT,
                hand=hand,
                moment=moment,
                hand_identity=planned.hand_identity,
                content=content,
            )
        )
    distinct = {question.digest: question for question in questions}
    _store_once(StoredQuestion, list(distinct.values()))
    return [distinct[question.digest] for question in questions]


def forget_unused_questions() -> None:
    """Those that only people who have been removed were asked, and then their hands."""
    model: type[Model]
    for model in (StoredQuestion, StoredHand):
        users = {relation.name: None for relation in model._meta.related_objects}
        unused = model._default_manager.filter(**users)
        ids = list(unused.values_list("pk", flat=True))
        for start in range(0, len(ids), _DELETED_AT_ONCE):
            with transaction.atomic():
                unused.filter(pk__in=ids[start : start + _DELETED_AT_ONCE]).delete()


def _store_once(model: type[Model], rows: Sequence[StoredHand] | Sequence[StoredQuestion]) -> None:
    """Gives each row the id that its digest has, whether or not it was there before."""
    # The update changes nothing, but makes the database return the id. One order keeps two writers from deadlock.
    model._default_manager.bulk_create(
        sorted(rows, key=lambda row: row.digest),
        update_conflicts=True,
        unique_fields=["digest"],
        update_fields=["digest"],
    )


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]

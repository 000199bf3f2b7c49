"""Questions and their hands, each stored once however many people meet it. Neither ever changes."""

import json
import logging
import re
from functools import lru_cache
from typing import Any, NamedTuple

from django.db import models

from tutor.drills.acts.drill import ROUTINE, WATCHFULNESS
from tutor.drills.acts.moment import SLUG as ACTS
from tutor.drills.catalogue import ASKED_BY
from tutor.drills.grades import key_stands
from tutor.drills.question import UNGRADED, Answer, Question
from tutor.drills.words.rules import rule_title
from tutor.stud.rules import Rule

_ACTIONS = re.compile(r"(?<=^actions = ).*", re.MULTILINE)

logger = logging.getLogger(__name__)


class StoredHand(models.Model):
    digest = models.CharField(max_length=32, unique=True)
    phh = models.TextField()

    def __str__(self) -> str:
        return self.digest

    def phh_after(self, actions: int) -> str:
        """The record as it stood after so many actions. It takes no ruling to cut it, so it cannot fail."""
        return _ACTIONS.sub(lambda found: json.dumps(json.loads(found[0])[:actions]), self.phh)


class Replay(NamedTuple):
    """What today's engine makes of a stored question."""

    question: Question | None  # None if it no longer allows the hand
    is_current: bool  # it gives the stored keys, so its explanation fits them


class StoredQuestion(models.Model):
    digest = models.CharField(max_length=32, unique=True)
    format = models.PositiveSmallIntegerField()
    hand = models.ForeignKey(StoredHand, models.PROTECT, related_name="questions")
    moment = models.PositiveIntegerField()  # how many of the hand's actions have been played
    hand_identity = models.CharField(max_length=12)
    content = models.JSONField()  # as Question.content() gives it, with the keys

    def __str__(self) -> str:
        """The author's title, or else the rule's or the drill's."""
        return self.content["notes"].get("title") or self.rule_title or self.drill_title

    @property
    def drill(self) -> str:
        return str(self.content["drill"])

    @property
    def rule(self) -> str:
        return str(self.content["rule"] or "")

    @property
    def keys(self) -> list[Answer]:
        return list(self.content["keys"])

    @property
    def is_graded(self) -> bool:
        return UNGRADED not in self.content["notes"]

    @property
    def is_act(self) -> bool:
        return self.drill == ACTS

    @property
    def is_routine(self) -> bool:
        return self.is_act and self.content["detail"]["duty"] in ROUTINE

    @property
    def tests_watchfulness(self) -> bool:
        return WATCHFULNESS in self.content["notes"]

    @property
    def drill_title(self) -> str:
        return str(ASKED_BY[self.drill].title) if self.drill in ASKED_BY else self.drill

    @property
    def rule_title(self) -> str:
        return rule_title(Rule(self.rule)) if self.rule in Rule.__members__.values() else self.rule

    def whole(self) -> dict[str, Any]:
        """As Question.stored() gave it."""
        return {"format": self.format, "hand": self.hand.phh_after(self.moment), **self.content}

    @property
    def replay(self) -> Replay:
        return _replay(self.digest)

    def read(self) -> Question:
        """For a question that is being asked, which is known to be current."""
        if self.replay.question is None:
            raise ValueError(f"question {self.pk} cannot be replayed")
        return self.replay.question


@lru_cache(maxsize=256)
def _replay(digest: str) -> Replay:
    """Kept, since a question is read when it is shown, again when it is answered, and by every phone of a class."""
    whole = StoredQuestion.objects.select_related("hand").get(digest=digest).whole()
    question = None
    try:
        question = Question.from_stored(whole)
        return Replay(question, key_stands(question))
    except Exception:
        # However a corrected rule trips over an old question, its answers must still open.
        logger.info("Question %s does not fit the present rules", digest, exc_info=True)
        return Replay(question, is_current=False)

"""A step on an irregularity. It teaches the remedy of the trainee's own house, and is left out where that is silent."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _

from tutor.drills.deals.mishaps import deal_mishap
from tutor.drills.question import Detail, Question
from tutor.drills.room import Room
from tutor.drills.words.mishaps import REMEDIES
from tutor.rulebook.lessons.lesson import LessonStep, Words
from tutor.stud.hand import Hand
from tutor.stud.house import HouseRules
from tutor.stud.irregularities import TABLE, Mishap, Remedy, is_replaced, settled_mishaps

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def case(mishaps: Sequence[Mishap], words: "Words | Mapping[Remedy, StrOrPromise]") -> LessonStep:
    """Where the rulebooks differ, `words` has a sentence for each one's remedy. A house's own manual overrules them."""

    def settled_in(house: HouseRules) -> list[Mishap]:
        return [mishap for mishap in settled_mishaps(house) if mishap in mishaps]

    def deal(rng: Random, room: Room) -> tuple[Hand, Detail]:
        return deal_mishap(rng, room, rng.choice(settled_in(room.house)))

    def text(question: Question) -> str:
        remedy = Remedy(question.key["remedy"])
        if any(is_replaced(mishap, question.hand.setup.house) for mishap in mishaps):
            return own_rule(REMEDIES[remedy])
        if isinstance(words, Mapping):
            return str(words[remedy])
        return words(question) if callable(words) else str(words)

    return LessonStep(
        TABLE[mishaps[0]].rule,
        text,
        "irregularity",
        name=mishaps[0],
        form="two-rulings",
        deal=deal,
        holds_in=lambda house: bool(settled_in(house)),
    )


def own_rule(ruling: "StrOrPromise") -> str:
    return _("Your room's rule for this: {ruling}").format(ruling=ruling)

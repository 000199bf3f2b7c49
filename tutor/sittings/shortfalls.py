"""The reasons for which work is not passed, and their words."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from tutor.drills.acts.drill import WATCHFULNESS
from tutor.drills.kinds.written import Written
from tutor.drills.syllabus import TOPICS
from tutor.sittings.duty_groups import DUTY_TITLES, GROUP_TITLES

TOPIC_TITLES = {slug: topic.title for slug, topic in TOPICS.items()} | {
    WATCHFULNESS: _("Spotting trouble"),
    "": Written.title,
}


class Requirement(StrEnum):
    """What passing asks for, in the order in which the reasons for a fail are given."""

    FINISHED = "finished"
    RIGHT_PLAYER = "right-player"
    NO_STARRED_FAULT = "no-starred-fault"  # in a practical test
    DUTY = "duty"
    GROUP = "group"
    PLAYER_ERRORS = "slips"
    TOPIC = "topic"
    QUESTIONS = "questions"
    DEALING = "dealing"
    MARK = "mark"


class Shortfall(NamedTuple):
    requirement: Requirement
    name: str = ""  # of the duty, the group or the topic


_TITLES: dict[Requirement, Mapping[Any, object]] = {
    Requirement.DUTY: DUTY_TITLES,
    Requirement.GROUP: GROUP_TITLES,
    Requirement.TOPIC: TOPIC_TITLES,
}
_SENTENCES = {
    Requirement.FINISHED: _("The hands in the box were not dealt to the end."),
    Requirement.RIGHT_PLAYER: _("A pot was pushed to the wrong player."),
    Requirement.NO_STARRED_FAULT: _("A fault on a starred point fails the test, whatever the mark."),
    Requirement.DUTY: _("Never right: {names}."),
    Requirement.GROUP: _("{names}: below {pass_mark}%."),
    Requirement.PLAYER_ERRORS: _("Too few player errors were caught, or there were too many false alarms."),
    Requirement.TOPIC: _("Below the minimum: {names}."),
    Requirement.QUESTIONS: _("The questions are below {pass_mark}%."),
    Requirement.DEALING: _("The dealing is below {pass_mark}%."),
    Requirement.MARK: _("Below the pass mark of {pass_mark}%."),
}
_LABELS = {
    Requirement.FINISHED: _("Box not finished"),
    Requirement.RIGHT_PLAYER: _("Pot to the wrong player"),
    Requirement.NO_STARRED_FAULT: _("Starred fault"),
    Requirement.DUTY: _("Never right: {names}"),
    Requirement.GROUP: "{names}",
    Requirement.PLAYER_ERRORS: _("Spotting trouble"),
    Requirement.TOPIC: "{names}",
    Requirement.QUESTIONS: _("Questions"),
    Requirement.DEALING: _("The dealing"),
    Requirement.MARK: _("Below {pass_mark}%"),
}


def in_sentences(shortfalls: Sequence[Shortfall], pass_mark: int) -> list[str]:
    """One for each requirement that was missed."""
    sentences = []
    for requirement in Requirement:
        if missed := [one for one in shortfalls if one.requirement is requirement]:
            names = "; ".join(map(_title, missed))
            sentences.append(str(_SENTENCES[requirement]).format(names=names, pass_mark=pass_mark))
    return sentences


def in_brief(shortfalls: Sequence[Shortfall], pass_mark: int) -> str:
    """The first reason alone, in words that fit a cell of the gradebook."""
    first = min(shortfalls, key=lambda one: list(Requirement).index(one.requirement))
    return str(_LABELS[first.requirement]).format(names=_title(first), pass_mark=pass_mark)


def _title(shortfall: Shortfall) -> str:
    return str(_TITLES[shortfall.requirement][shortfall.name]) if shortfall.requirement in _TITLES else ""

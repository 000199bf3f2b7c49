"""A question that is about to be asked, and where it came from."""

from typing import NamedTuple

from tutor.drills.question import Question


class Planned(NamedTuple):
    question: Question
    origin: str = ""  # the same for everyone who is asked the same authored question

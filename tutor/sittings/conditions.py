"""All that a sitting asks of whoever set it. Assigned work has its own answers, in `courses.conditions`."""

from collections.abc import Set
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.sittings.terms import Terms

if TYPE_CHECKING:
    from tutor.sittings.models import MarkChange


@dataclass
class Conditions:
    """These are the answers for work that nobody assigned."""

    terms: Terms

    @property
    def holds_keys(self) -> bool:
        """Whether a finished exam's keys are still kept from its trainee."""
        return False

    @property
    def withheld_items(self) -> Set[str]:
        """The digests of an instructor's questions that may be neither asked nor reviewed for now."""
        return frozenset()

    @property
    def has_chosen_questions(self) -> bool:
        """An instructor picked them, so they need not cover the syllabus."""
        return False

    def name_the_work(self, line: "MarkChange") -> None:
        """In a line of the log that is about the sitting, and has the sitting's own title so far."""

    def after_closing(self) -> None:
        """In the transaction that closes and marks the sitting."""

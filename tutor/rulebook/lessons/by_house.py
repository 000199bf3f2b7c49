"""Where houses differ, a step says only what the trainee's own house does."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from tutor.drills.question import Question

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def by_house(switch: str, words: Mapping[Any, "StrOrPromise"]) -> Callable[[Question], str]:
    """`words` has an entry for each setting of that house rule."""
    return lambda question: str(words[getattr(question.hand.setup.house, switch)])

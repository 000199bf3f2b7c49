"""A lesson's words put their new term between asterisks."""

import re

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

_TERM = re.compile(r"\*([^*]+)\*")


def with_emphasis(words: str) -> SafeString:
    """All else stays text, since an instructor's own words may be among them."""
    return mark_safe(_TERM.sub(r"<strong>\1</strong>", escape(words)))

"""A lesson's words put their new term between asterisks."""

import re

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

# Asterisks inside a word or between spaces, as in a sum, are left alone.
_TERM = re.compile(r"(?<![\w*])\*([^*\s](?:[^*]*[^*\s])?)\*(?![\w*])")


def with_emphasis(words: str) -> SafeString:
    """All else stays text, since an instructor's own words may be among them."""
    return mark_safe(_TERM.sub(r"<strong>\1</strong>", escape(words)))

from typing import Any

from django import template

from tutor.rulebook.jargon import terms_of
from tutor.ui.stage import Stage

register = template.Library()


@register.inclusion_tag("rulebook/question_terms.html")
def question_terms(stage: Stage, *, fetched_from: str = "") -> dict[str, Any]:
    """It is a hint, so a page that allows none leaves it out.

    Few people open it. Given the address of a page that has the terms, htmx fetches them only for those who do.
    """
    terms = [] if fetched_from else terms_of(stage.question, is_answered=stage.feedback is not None)
    return {"terms": terms, "fetched_from": fetched_from}

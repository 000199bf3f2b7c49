from typing import Any

from django import template

from tutor.rulebook.jargon import terms_of
from tutor.ui.stage import Stage

register = template.Library()


@register.inclusion_tag("rulebook/question_terms.html")
def question_terms(stage: Stage) -> dict[str, Any]:
    """It is a hint, so a page that allows none leaves it out."""
    return {"terms": terms_of(stage.question, is_answered=stage.feedback is not None)}

"""The components that show a question: the stage, and its parts where a page wants one alone."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from tutor.stud.cards import Card
from tutor.ui.cards import draw_card
from tutor.ui.citations import Citation
from tutor.ui.stage import Stage

register = template.Library()


@register.simple_block_tag
def stage(
    content: SafeString,
    stage: Stage,
    *,
    hints: bool = True,
    rule: bool = True,
    next: str = "",
    number: int | None = None,
    medium: str = "screen",
) -> SafeString:
    values = {"stage": stage, "no_hints": not hints, "no_rule": not rule, "next": next, "counter": number}
    return render_to_string("ui/stage.html", values | {"content": content})


@register.inclusion_tag("ui/table.html")
def table(scene: Any) -> dict[str, Any]:
    return {"table": scene}


@register.inclusion_tag("ui/feedback.html")
def feedback(stage: Stage) -> dict[str, Any]:
    return {"feedback": stage.feedback, "notes": stage.notes}


@register.inclusion_tag("ui/next.html")
def next_button(address: str) -> dict[str, Any]:
    return {"next": address}


@register.inclusion_tag("ui/rule.html")
def citation(rule: Citation) -> dict[str, Any]:
    return {"rule": rule}


@register.simple_tag
def card(card: Card | None) -> SafeString:
    return draw_card(card)

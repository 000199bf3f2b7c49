"""The components that show a question: the stage, and its parts where a page wants one alone."""

from typing import Any, Literal

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from tutor.ui.cards import draw_card
from tutor.ui.citations import Citation
from tutor.ui.controls import Tapping
from tutor.ui.piles import draw_pile
from tutor.ui.scene import Scene, Seat
from tutor.ui.stage import Stage

register = template.Library()
register.simple_tag(draw_card, name="card")
register.simple_tag(draw_pile, name="pile")


@register.simple_block_tag
def stage(
    content: SafeString,
    stage: Stage,
    *,
    hints: bool = True,
    rule: bool = True,
    next: str = "",
    number: int | None = None,
    medium: Literal["screen", "preview", "paper"] = "screen",
) -> SafeString:
    """The block's content goes under the answer form or the feedback. `next` is where the Next button leads."""
    values = {
        "stage": stage,
        "notes": stage.notes,
        "hints": hints and medium != "paper",
        "rule": rule,
        "next": next,
        "number": number,
        "medium": medium,
        "is_shielded": medium == "screen" and bool(stage.controls or next),
        "content": content,
    }
    return render_to_string("components/stage.html", values)


@register.inclusion_tag("components/table.html")
def table(scene: Scene, tapping: Tapping | None = None) -> dict[str, Any]:
    return {"scene": scene, "tapping": tapping}


@register.filter
def seat_classes(seat: Seat) -> str:
    return " ".join([seat.place.side, f"row{seat.place.row}", *seat.highlights, *(["out"] if seat.left_by else [])])


@register.inclusion_tag("components/feedback.html")
def feedback(stage: Stage, *, rule: bool = True, next: str = "") -> dict[str, Any]:
    return {"feedback": stage.feedback, "note": stage.notes["note"], "rule": rule, "next": next}


@register.inclusion_tag("components/next_button.html")
def next_button(address: str, *, by_enter: bool = False) -> dict[str, Any]:
    return {"address": address, "by_enter": by_enter}


@register.inclusion_tag("components/citation.html")
def citation(rule: Citation) -> dict[str, Any]:
    return {"rule": rule}

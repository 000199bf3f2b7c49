"""The components that show a question: the stage, and its parts where a page wants one alone."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from tutor.drills.words.cards import card_name
from tutor.ui.cards import deciding_card_name, draw_card
from tutor.ui.citations import Citation
from tutor.ui.controls import Tapping
from tutor.ui.motion import Play
from tutor.ui.pieces import Chips, Dealer, DealtCard, Piece, Pots, Words
from tutor.ui.piles import draw_pile
from tutor.ui.scene import Scene, Seat
from tutor.ui.stage import Stage

register = template.Library()
register.simple_tag(draw_card, name="card")
register.simple_tag(draw_pile, name="pile")
register.filter("card_name", card_name)
register.filter(deciding_card_name)


@register.simple_block_tag(takes_context=True)
def stage(
    context: template.Context,
    content: SafeString,
    stage: Stage,
    *,
    hints: bool = True,
    rule: bool = True,
    remark: str = "",
    table_id: str = "",
    number: int | None = None,
    teaching: object = None,
    medium: Literal["screen", "preview", "paper"] = "screen",
) -> SafeString:
    """The block's content goes under the answer form or the feedback.

    `teaching` is what a lesson says before the question. `remark` is a line of small print after it. A table keeps its
    `table_id` from the open question to the answer.
    """
    modifier = "table-compact" if medium == "screen" else "table-plain"
    values = {
        "stage": stage,
        "notes": stage.notes,
        "hints": hints and medium != "paper",
        "rule": rule,
        "rule_notes": context.get("rule_notes") if rule else None,
        "remark": remark,
        "table_id": table_id,
        "number": number,
        "teaching": teaching,
        "medium": medium,
        "table_class": modifier if stage.table or stage.marks else "bare",
        "is_shielded": medium == "screen" and bool(stage.controls),
        "play": stage.play() if stage.play and medium == "screen" else None,
        "content": content,
    }
    return render_to_string("components/stage.html", values)


@register.inclusion_tag("components/table.html")
def table(
    scene: Scene, tapping: Tapping | None = None, *, play: Play | None = None, cuts: bool = True, id: str = ""
) -> dict[str, Any]:
    """With `cuts`, chips that are enlarged are also cut down for counting, which is a hint."""
    return {"scene": scene, "tapping": tapping, "play": play, "cuts": cuts, "id": id}


@register.simple_tag
def piece(piece: Piece | Dealer | None) -> str:
    if piece is None:
        return ""
    return draw_card(piece) if isinstance(piece, DealtCard) else _draw(piece, get_language())


@register.simple_tag
def cards(cards: Iterable[DealtCard]) -> SafeString:
    return SafeString("".join(map(draw_card, cards)))


@lru_cache(maxsize=4096)
def _draw(piece: Chips | Pots | Words | Dealer, language: str) -> SafeString:
    return render_to_string(piece.template, {"piece": piece})


@register.filter
def seat_classes(seat: Seat) -> str:
    applies = {
        "out": seat.left_by and not seat.is_dealt_out,
        "dealt-out": seat.is_dealt_out,
        "long-gone": seat.is_long_gone,
        "open": seat.is_open,
    }
    states = [name for name, does in applies.items() if does]
    return " ".join([f"at-{seat.place.side}", seat.place.tier, *seat.highlights, *states])


@register.inclusion_tag("components/feedback.html", takes_context=True)
def feedback(context: template.Context, stage: Stage, *, rule: bool = True) -> dict[str, Any]:
    cited = stage.feedback.rule if stage.feedback and rule else None
    values = {"feedback": stage.feedback, "note": stage.notes["note"], "rule": cited}
    return values | {"rule_notes": context.get("rule_notes")}


@register.inclusion_tag("components/house_note.html", takes_context=True)
def house_note(context: template.Context, rule: Citation | None) -> dict[str, Any]:
    """What the reader's class has written on that rule, from the page's `rule_notes`."""
    notes = context.get("rule_notes") if rule else None
    return {"written": notes.get(rule.id) if rule and notes else None}


@register.inclusion_tag("components/next_button.html")
def next_button(address: str) -> dict[str, Any]:
    return {"address": address}


@register.inclusion_tag("components/citation.html")
def citation(rule: Citation, *, folded: bool = False) -> dict[str, Any]:
    return {"rule": rule, "folded": folded}

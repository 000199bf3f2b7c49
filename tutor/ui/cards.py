"""A card as templates/components/card.html draws it. The suits' outlines are in sprite.html beside that."""

from functools import lru_cache
from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tutor.drills.words.cards import card_name, rank_sign
from tutor.stud.cards import Card
from tutor.ui.pieces import DealtCard


def draw_card(card: Card | DealtCard | None) -> SafeString:
    """A plain Card lies face up and on no table. None is one that the record does not name."""
    return _draw(card, get_language())


def deciding_card_name(card: Card | None) -> str:
    return _("{card}, a deciding card").format(card=_face(card)["label"])


# Keeping the drawings takes an answered table of eight from about 6 ms of rendering to under 2.
@lru_cache(maxsize=4096)
def _draw(card: Card | DealtCard | None, language: str) -> SafeString:
    values = _dealt(card) if isinstance(card, DealtCard) else _face(card)
    return render_to_string("components/card.html", values)


def _dealt(card: DealtCard) -> dict[str, Any]:
    values = _face(card.face) if card.face_up else {"label": _("face down"), "face_down": True}
    if card.marked:
        values["label"] = deciding_card_name(card.face)
    return values | {"piece": card.id, "marked": card.marked, "askew": card.askew, "link": card.link}


def _face(card: Card | None) -> dict[str, Any]:
    if card is None:
        return {"label": _("unseen card")}
    return {"label": card_name(card), "rank": rank_sign(card.rank), "suit": f"suit{int(card.suit)}"}

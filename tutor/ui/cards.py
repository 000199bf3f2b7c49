"""Cards as vector drawings. The suits' outlines are in templates/ui/sprite.html."""

from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from tutor.drills.words.cards import card_name, rank_sign
from tutor.stud.cards import Card


def draw_card(card: Card | None, *, marked: bool = False, face_up: bool = True) -> SafeString:
    """A card that is face down is drawn from nothing, so the page cannot give it away."""
    return _draw(card if face_up else None, marked and face_up, face_up, get_language())


@cache
def _draw(card: Card | None, marked: bool, face_up: bool, language: str) -> SafeString:
    if not face_up:
        return format_html(
            '<svg class="card back" viewBox="0 0 30 42" role="img" aria-label="{}"><use href="#back"/></svg>',
            _("face down"),
        )
    if card is None:
        return format_html(
            '<svg class="card" viewBox="0 0 30 42" role="img" aria-label="{}"><use href="#face"/><text x="15" y="28">?</text></svg>',
            _("unseen card"),
        )
    name = card_name(card)
    return format_html(
        '<svg class="card suit{suit}{marked}" viewBox="0 0 30 42" role="img" aria-label="{name}">'
        '<use href="#face"/><text x="15" y="19">{rank}</text><use href="#suit{suit}"/></svg>',
        suit=int(card.suit),
        marked=" marked" if marked else "",
        name=_("{card}, a deciding card").format(card=name) if marked else name,
        rank=rank_sign(card.rank),
    )

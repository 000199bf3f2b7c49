"""A question as plain text, for a printed worksheet."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from tutor.drills.catalogue import drill_of
from tutor.drills.question import Question, Shape
from tutor.drills.words.answers import answer_lines, option_text
from tutor.drills.words.cards import card_signs
from tutor.drills.words.chips import pile_text
from tutor.drills.words.table import seat_name
from tutor.ui.pieces import Chips, DealtCard
from tutor.ui.scene import Scene, Seat, scene_of

_BLANK = "________"


def question_lines(question: Question) -> Iterator[str]:
    situation = question.situation
    drill = drill_of(situation)
    yield drill.prompt(situation)
    if (view := drill.view(situation)).table:
        yield from _table_lines(scene_of(situation, view))
    if view.pile:
        yield pile_text(view.pile, situation)
    for field in question.fields:
        is_ticked = field.shape in (Shape.CHOICE, Shape.CHOICES)
        if label := drill.label(situation, field.name):
            yield f"{label} {_BLANK}"
        elif not is_ticked:
            yield _("Answer:") + f" {_BLANK}"
        if is_ticked:
            yield from (f"[ ] {option_text(situation, field, value)}" for value in field.options)


def key_line(question: Question) -> str:
    return " | ".join(f"{label}: {text}" if label else text for label, text in answer_lines(question, question.key))


def _table_lines(scene: Scene) -> Iterator[str]:
    yield " · ".join(scene.facts)
    for seat in scene.seats:
        yield f"{seat.name}: {seat.left_by.text if seat.left_by else _signs(seat.cards):<28}{_chips(seat)}".rstrip()
    if scene.community:
        yield f"+ {_signs(scene.community)}"
    for pot in scene.pots.each if scene.pots else ():
        seats = f" ({' '.join(map(str, pot.seats))})" if pot.seats else ""
        yield f"{_named(pot.chips)}{seats}"
    if scene.rake:
        yield _named(scene.rake)
    if scene.moves:
        yield "; ".join(f"{seat_name(seat)}: {move}" for seat, move in scene.moves)
    if scene.ledger:
        yield _columns(*scene.ledger.headings)
        yield from (_columns(row.player, *row.amounts) for row in scene.ledger.rows)


def _signs(cards: list[DealtCard]) -> str:
    return " ".join(card_signs([card.face]) if card.face_up else "▒" for card in cards)


def _chips(seat: Seat) -> str:
    behind = seat.behind.text if seat.behind and not seat.left_by else ""
    return f"{behind:<9} {_named(seat.bet)}" if seat.bet else behind


def _named(chips: Chips) -> str:
    return f"{chips.name}: {chips.text}"


def _columns(first: str, *others: str) -> str:
    return f"{first:<12}" + "".join(f"{cell:>9}" for cell in others)

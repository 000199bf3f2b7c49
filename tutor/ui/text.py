"""A question as plain text, for a printed worksheet."""

from collections.abc import Iterator

from tutor.drills.catalogue import ASKED_BY
from tutor.drills.drill import View
from tutor.drills.question import Question, Shape, Situation
from tutor.drills.words.answers import answer_lines, option_text
from tutor.drills.words.cards import card_signs
from tutor.drills.words.table import seat_name
from tutor.ui.table import ledger, middle, seat_stack, seat_status, street_moves, table_facts


def question_lines(question: Question) -> Iterator[str]:
    situation = question.situation
    drill = ASKED_BY[situation.drill]
    yield drill.prompt(situation)
    if (view := drill.view(situation)).table:
        yield from _table_lines(situation, view)
    for field in question.fields:
        if label := drill.label(situation, field.name):
            yield f"{label} ________"
        if field.shape in (Shape.CHOICE, Shape.CHOICES):
            yield from (f"[ ] {option_text(situation, field, value)}" for value in field.options)


def key_line(question: Question) -> str:
    return " | ".join(f"{label}: {text}" if label else text for label, text in answer_lines(question, question.key))


def _table_lines(situation: Situation, view: View) -> Iterator[str]:
    hand = situation.hand
    yield " · ".join(table_facts(situation))
    for player in hand.players:
        cards = [
            card_signs([card]) if card in view.revealed or (2 <= place < 6 and card not in view.concealed) else "▒"
            for place, card in enumerate(player.cards)
        ]
        held = seat_status(hand, player) or " ".join(cards)
        yield f"{seat_name(player.seat)}: {held:<28}{seat_stack(situation, player)}".rstrip()
    if hand.community:
        yield f"+ {card_signs(hand.community)}"
    for name, amount, seats in middle(situation, view):
        yield f"{name}: {amount} ({seats})" if seats else f"{name}: {amount}"
    if view.betting and (moves := street_moves(situation)):
        yield "; ".join(f"{seat_name(seat)}: {move}" for seat, move in moves)
    if view.ledger:
        yield from (f"{row[0]:<12}" + "".join(f"{cell:>9}" for cell in row[1:]) for row in ledger(situation))

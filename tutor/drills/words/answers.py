"""Answers and their options in words."""

from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.catalogue import drill_of
from tutor.drills.question import NOBODY, Answer, Field, Question, Shape, Situation
from tutor.drills.words.cards import card_signs
from tutor.drills.words.table import listed, pot_name, seat_name
from tutor.stud.cards import read_cards


def option_text(situation: Situation, field: Field, value: Any) -> str:
    """One option of a field, or its "none" answer when `value` is None."""
    drill = drill_of(situation)
    if field.shape in (Shape.CHOICE, Shape.CHOICES):
        return drill.option(situation, field.name, value)
    if value is None or (value == NOBODY and field.shape in (Shape.SEAT, Shape.AMOUNT)):
        return drill.option(situation, field.name, None)
    if field.shape is Shape.CARDS:
        return card_signs(read_cards(value))
    return situation.money(value) if field.shape in (Shape.AMOUNT, Shape.AMOUNTS) else seat_name(value)


def answer_lines(question: Question, answer: Answer) -> list[tuple[str, str]]:
    """Each field's label, which may be empty, and what the answer says there."""
    situation = question.situation
    return [
        (drill_of(situation).label(situation, field.name), _text(situation, field, answer[field.name]))
        for field in question.fields
    ]


def change_text(situation: Situation, change: int) -> str:
    if not change:
        return _("No change")
    text = _("Give back {amount}") if change > 0 else _("Ask for {amount}")
    return text.format(amount=situation.money(abs(change)))


def _text(situation: Situation, field: Field, value: Any) -> str:
    money = situation.money
    match field.shape:
        case Shape.MONEY:
            return money(value)
        case Shape.CHANGE:
            return change_text(situation, value)
        case Shape.COUNT:
            return str(value)
        case Shape.POTS:
            line = _("{pot}: {amount} (seats {seats})")
            return "; ".join(
                line.format(pot=pot_name(index, len(value)), amount=money(amount), seats=listed(seats))
                for index, (amount, seats) in enumerate(value)
            )
        case Shape.SHARES:
            shares = zip(field.options, value, strict=True)
            return "; ".join(f"{seat_name(seat)}: {money(chips)}" for seat, chips in shares if chips) or money(0)
        case Shape.SEAT | Shape.AMOUNT | Shape.CHOICE:
            return option_text(situation, field, value)
    between = {Shape.ORDER: " → ", Shape.CARDS: " "}.get(field.shape, "; ")
    return between.join(option_text(situation, field, one) for one in value or [None])

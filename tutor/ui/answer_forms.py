"""Reads an answer from a submitted form. The forms are in templates/components/controls/."""

import re
from typing import Any

from django.http import QueryDict
from django.utils.translation import gettext as _

from tutor.drills.catalogue import drill_of
from tutor.drills.kinds.payout import pots_to_push
from tutor.drills.question import Answer, Field, Question, Shape, Situation
from tutor.drills.typed import UnclearError, read_typed_chips
from tutor.drills.words.answers import option_text
from tutor.stud.games import Side

NONE = "none"
# Which way change goes.
BACK, OWED = "back", "owed"
_MINUS_SIGNS = ("-", "−")


def read_answer(question: Question, form: QueryDict) -> Answer:
    """Raises UnclearError where the form is unfinished or unreadable, which is not a wrong answer."""
    answer = {}
    for field in question.fields:
        try:
            answer[field.name] = _read(question.situation, field, form)
        except UnclearError as error:
            label = drill_of(question.situation).label(question.situation, field.name)
            stop = "" if label.endswith(("?", ".")) else "."
            raise UnclearError(f"{label}{stop} {error}" if label else str(error)) from None
    return answer


def most_pots(field: Field) -> int:
    return len(field.options) - 1


def pot_index(field: Field) -> int:
    """Which pot a field shares out."""
    return int(field.name.removeprefix("pot"))


def typed_order(values: list[str]) -> str:
    """The text in an order's box, which shares its name with the tick beside it."""
    return "".join(value for value in values if value != NONE).strip()


def seats_in(typed: str) -> list[int]:
    return [int(digit) for digit in re.findall(r"[0-9]", typed[:100])]


def _read(situation: Situation, field: Field, form: QueryDict) -> Any:
    values = [value.strip() for value in form.getlist(field.name)]
    match field.shape:
        case Shape.SEAT | Shape.AMOUNT | Shape.CHOICE:
            if len(chosen := _chosen(field, values)) != 1:
                raise UnclearError(_("Choose one answer."))
            return chosen[0]
        case Shape.SEATS | Shape.CHOICES | Shape.AMOUNTS:
            chosen = _chosen(field, values)
            if bool(chosen) == (NONE in values and field.shape is Shape.AMOUNTS):
                raise UnclearError(_("Choose amounts or none, not both.") if chosen else _("Choose at least one."))
            return chosen
        case Shape.CARDS:
            if len(chosen := _chosen(field, values)) != 5 and (chosen or not _may_have_no_low(situation)):
                raise UnclearError(_("Pick exactly five cards."))
            return chosen
        case Shape.ORDER:
            return _order(situation, field, values)
        case Shape.MONEY:
            return _chips(situation, "".join(values))
        case Shape.CHANGE:
            return _change(situation, "".join(values), owed=form.get(f"{field.name}-way") == OWED)
        case Shape.COUNT:
            if not re.fullmatch(r"[0-9]{1,3}", count := "".join(values)):
                raise UnclearError(_("Type a whole number."))
            return int(count)
        case Shape.SHARES:
            typed = [str(form.get(f"{field.name}-{seat}", "")).strip() for seat in field.options]
            shares = [_chips(situation, text) if text else 0 for text in typed]
            # The rake can take the whole of a small side pot.
            if not any(shares) and pots_to_push(situation.hand)[pot_index(field)].amount:
                raise UnclearError(_("Give the chips to at least one player."))
            return shares
        case Shape.POTS:
            return _pots(situation, field, form)


def _chosen(field: Field, values: list[str]) -> list[Any]:
    return sorted(option for option in field.options if str(option) in values)


def _may_have_no_low(situation: Situation) -> bool:
    return situation.detail.get("side") == Side.LOW and situation.hand.setup.game.half(Side.LOW).qualifier is not None


def _chips(situation: Situation, text: str) -> int:
    if not text:
        raise UnclearError(_("Type an amount."))
    return read_typed_chips(text, situation.hand.setup.stakes, situation.currency)


def _change(situation: Situation, text: str, *, owed: bool) -> int:
    """An empty box is no change. A minus sign also says that the player owes."""
    if text.startswith(_MINUS_SIGNS):
        return -_chips(situation, text[1:].strip())
    chips = _chips(situation, text) if text else 0
    return -chips if owed else chips


def _order(situation: Situation, field: Field, values: list[str]) -> list[int]:
    typed = typed_order(values)
    if NONE in values:
        if typed:
            both = _("Give an order or choose “{option}”, not both.")
            raise UnclearError(both.format(option=option_text(situation, field, None)))
        return []
    order = seats_in(typed)
    if sorted(order) != sorted(field.options):
        raise UnclearError(_("Name each player who is still in, once."))
    return order


def _pots(situation: Situation, field: Field, form: QueryDict) -> list[list[Any]]:
    pots: list[list[Any]] = []
    for row in range(most_pots(field)):
        amount = str(form.get(f"{field.name}-{row}", "")).strip()
        seats = _chosen(field, form.getlist(f"{field.name}-{row}-seats"))
        if bool(amount) != bool(seats) or not (amount or pots):
            raise UnclearError(_("Each pot needs an amount and its players."))
        if amount:
            pots.append([_chips(situation, amount), seats])
    return pots

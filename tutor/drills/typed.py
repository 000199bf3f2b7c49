"""Amounts as people type them. What could mean two things is asked again, never guessed."""

import re
import unicodedata
from decimal import Decimal

from django.utils.formats import get_format
from django.utils.translation import gettext as _

from tutor.drills.words.money import write_money
from tutor.stud.errors import MalformedError
from tutor.stud.stakes import Stakes, read_amount, to_chips

MAX_TYPED = 40
_CURRENCY = re.compile(r"^(?:eur|usd|gbp|us(?=\$))|(?:eur|euros?|eiro|usd|dollars?|gbp)$", re.IGNORECASE)
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([ '’.,])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_PLAIN = re.compile(r"(?=.*[0-9])([0-9]*)(?:[.,]([0-9]*))?")
_EITHER_WAY = re.compile(r"([1-9][0-9]*)([.,])([0-9]{3})")
_CENT = Decimal("0.01")


class UnclearError(ValueError):
    """Not an answer yet. The message says what to change."""


def read_typed_amount(typed: str, currency: str = "", decimal_mark: str = "") -> Decimal:
    """`decimal_mark` is one that may be followed by three decimals, where it would otherwise be in doubt."""
    unreadable = UnclearError(
        _("“{text}” is not an amount. Type a number, such as 15 or 7.50.").format(text=typed[:MAX_TYPED])
    )
    if len(typed) > MAX_TYPED:
        raise unreadable
    text = _without_currency(_plain(typed), _plain(currency))
    doubt = _EITHER_WAY.fullmatch(text)
    if doubt and doubt[2] != decimal_mark:
        raise UnclearError(
            _("“{text}” could mean two things. Type {thousands} for thousands, or use at most two decimals.").format(
                text=text, thousands=doubt[1] + doubt[3]
            )
        )
    if not doubt and (grouped := _GROUPED.fullmatch(text)):
        whole, fraction = grouped[1].replace(grouped[2], ""), grouped[3]
    elif plain := _PLAIN.fullmatch(text):
        whole, fraction = plain.groups()
    else:
        raise unreadable
    try:
        return read_amount(Decimal(f"{whole or 0}.{fraction or 0}"))
    except MalformedError:
        raise unreadable from None


def read_typed_chips(typed: str, stakes: Stakes, currency: str = "") -> int:
    # With chips finer than a cent, the table itself shows amounts such as 1.125.
    decimal_mark = get_format("DECIMAL_SEPARATOR") if stakes.chip % _CENT else ""
    try:
        return to_chips(read_typed_amount(typed, currency, decimal_mark), stakes.chip)
    except MalformedError:
        raise UnclearError(
            _("You cannot make {text} with these chips. The smallest is {chip}.").format(
                text=typed, chip=write_money(1, stakes, currency)
            )
        ) from None


def _plain(text: str) -> str:
    """Full-width digits become ordinary ones, but 7² does not become 72."""
    visible = (char for char in text if unicodedata.category(char) != "Cf")
    folded = (char if unicodedata.category(char) == "No" else unicodedata.normalize("NFKC", char) for char in visible)
    return " ".join("".join(folded).casefold().split())


def _without_currency(text: str, currency: str) -> str:
    text = _CURRENCY.sub("", text.removeprefix(currency).removesuffix(currency))
    # 50¢ is not 50.
    signs = "".join(char for char in text if unicodedata.category(char) == "Sc" and char != "¢")
    return re.sub(r"(?<=[0-9])[.,][-–]$", "", text.strip(f"{signs} "))

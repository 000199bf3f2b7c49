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
# 250k and 1.5m, and the same in Latvian.
_ZEROS = {"k": 3, "tūkst": 3, "tūkst.": 3, "m": 6, "milj": 6, "milj.": 6}


class UnclearError(ValueError):
    """Not an answer yet. The message says what to change."""


def read_typed_amount(typed: str, currency: str = "", stakes: Stakes | None = None) -> Decimal:
    """The stakes, if they are known, may tell whether 250,000 is in thousands or has three decimals."""
    unreadable = UnclearError(
        _("“{text}” is not an amount. Type a number, such as 15 or 7.50.").format(text=typed[:MAX_TYPED])
    )
    if len(typed) > MAX_TYPED:
        raise unreadable
    text = _without_currency(_plain(typed), _plain(currency))
    suffix = next((suffix for suffix in _ZEROS if text.endswith(suffix)), "")
    number = text.removesuffix(suffix).rstrip()
    if doubt := _EITHER_WAY.fullmatch(number):
        whole, mark, fraction = doubt.groups()
        meant = _meant(whole, mark, fraction, stakes) if stakes and not suffix else None
        if meant is None:
            sentence = _("“{text}” could mean two things. Type {thousands} for thousands, or use at most two decimals.")
            raise UnclearError(sentence.format(text=text, thousands=whole + fraction + suffix))
        whole, fraction = meant
    elif grouped := _GROUPED.fullmatch(number):
        whole, fraction = grouped[1].replace(grouped[2], ""), grouped[3]
    elif plain := _PLAIN.fullmatch(number):
        whole, fraction = plain.groups()
    else:
        raise unreadable
    try:
        return read_amount(Decimal(f"{whole or 0}.{fraction or 0}e{_ZEROS.get(suffix, 0)}"))
    except MalformedError:
        raise unreadable from None


def read_typed_chips(typed: str, stakes: Stakes, currency: str = "") -> int:
    try:
        return to_chips(read_typed_amount(typed, currency, stakes), stakes.chip)
    except MalformedError:
        raise UnclearError(
            _("You cannot make {text} with these chips. The smallest is {chip}.").format(
                text=typed, chip=write_money(1, stakes, currency)
            )
        ) from None


def _meant(whole: str, mark: str, digits: str, stakes: Stakes) -> tuple[str, str] | None:
    """The whole part and the decimals of a number such as 250,000, if only one reading suits the table."""
    # With chips finer than a cent, the table itself shows amounts such as 1.125.
    if stakes.chip % _CENT and mark == get_format("DECIMAL_SEPARATOR"):
        return whole, digits
    if len(whole) > 3:
        return None
    with_decimals = Decimal(f"{whole}.{digits}")
    no_chips_make_it = with_decimals % stakes.chip != 0
    far_below_a_bet = 10 * with_decimals < stakes.money(stakes.small_bet)
    return (whole + digits, "") if no_chips_make_it or far_below_a_bet else None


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

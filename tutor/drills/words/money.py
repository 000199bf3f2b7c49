"""Amounts as the reader writes them."""

import re
from decimal import Decimal

from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from tutor.stud.games import Street
from tutor.stud.stakes import RAKE_AMOUNTS, Stakes

_THIN_SPACE = "\u202f"
_THOUSANDS = re.compile(r"\B(?=(\d{3})+$)")


def write_money(chips: int, stakes: Stakes, currency: str = "") -> str:
    amount = write_number(stakes.money(chips))
    # Translators: where the currency sign stands.
    return pgettext("money", "{currency}{amount}").format(currency=currency, amount=amount) if currency else amount


def write_number(amount: Decimal) -> str:
    """Thousands are set apart by a space, which nobody can take for a decimal mark."""
    whole, _, fraction = f"{amount:f}".partition(".")
    whole = _THOUSANDS.sub(_THIN_SPACE, whole)
    return f"{whole}{get_format('DECIMAL_SEPARATOR')}{fraction:0<2}" if fraction else whole


def write_limit(stakes: Stakes, currency: str = "") -> str:
    between = "-" if stakes.spread else "/"
    return between.join(write_money(chips, stakes, currency) for chips in (stakes.small_bet, stakes.big_bet))


def write_rake(stakes: Stakes, currency: str = "") -> str:
    """As a card room posts it, or "" for a limit that has none."""
    if stakes.rake is None:
        return ""
    if stakes.rake.from_street == Street.THIRD:
        text = _("{take} for each {each}, up to {cap}, from third street")
    else:
        text = _("{take} for each {each}, up to {cap}, from fourth street")
    return text.format(**{name: write_money(getattr(stakes.rake, name), stakes, currency) for name in RAKE_AMOUNTS})

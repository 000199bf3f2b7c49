"""Amounts as the reader writes them."""

from decimal import Decimal

from django.utils.formats import get_format
from django.utils.translation import pgettext

from tutor.stud.stakes import Stakes

_THIN_SPACE = "\u202f"


def write_money(chips: int, stakes: Stakes, currency: str = "") -> str:
    amount = write_number(stakes.money(chips))
    # Translators: where the currency sign stands.
    return pgettext("money", "{currency}{amount}").format(currency=currency, amount=amount) if currency else amount


def write_number(amount: Decimal) -> str:
    """Thousands are set apart by a space, which nobody can take for a decimal mark."""
    whole, _, fraction = f"{amount:f}".partition(".")
    if len(whole) > 4:
        whole = f"{int(whole):,}".replace(",", _THIN_SPACE)
    return f"{whole}{get_format('DECIMAL_SEPARATOR')}{fraction:0<2}" if fraction else whole


def write_limit(stakes: Stakes, currency: str = "") -> str:
    return f"{write_money(stakes.small_bet, stakes, currency)}/{write_money(stakes.big_bet, stakes, currency)}"

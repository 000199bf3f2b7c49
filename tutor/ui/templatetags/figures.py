"""Filters for the figures that reports show."""

from django import template
from django.utils.formats import number_format
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def percent(share: float | None) -> str:
    """Rounded down, so that a score just under the pass mark never looks like it."""
    return "–" if share is None else f"{int(share * 100 + 1e-9)}%"


@register.filter
def seconds(milliseconds: float | None) -> str:
    if milliseconds is None:
        return "–"
    return _("{count} s").format(count=number_format(round(milliseconds / 1000, 1), 1)).replace(" ", "\xa0")


@register.filter
def heat(share: float | None) -> str:
    return (
        "heat-none"
        if share is None
        else "heat-good"
        if share >= 0.85
        else "heat-fair"
        if share >= 0.65
        else "heat-poor"
    )

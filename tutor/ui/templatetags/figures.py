"""Filters that write figures and dates the same way on every page."""

from datetime import date, datetime, tzinfo

from django import template
from django.utils import dateformat, timezone
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

register = template.Library()

DATE_FORMATS = {
    # Translators: the letters are those of Django's date filter. j is the day, m the month, D and l the weekday.
    "moment": pgettext_lazy("date format", "j.m.Y H:i"),
    "short moment": pgettext_lazy("date format", "j.m. H:i"),
    "day": pgettext_lazy("date format", "j.m.Y"),
    "short day": pgettext_lazy("date format", "j.m."),
    "weekday": pgettext_lazy("date format", "l, j.m.Y"),
    "short weekday": pgettext_lazy("date format", "l, j.m."),
    "due": pgettext_lazy("date format", "D j.m.Y H:i"),
    "short due": pgettext_lazy("date format", "D j.m. H:i"),
}
_NEAR_DAYS = 180


@register.filter(expects_localtime=True)
def when(value: date | None, style: str = "moment") -> str:
    """A short style leaves out the year of a date that is near, and a due time names its weekday."""
    if not value:
        return ""
    is_far = abs(value.toordinal() - timezone.localdate().toordinal()) > _NEAR_DAYS
    return dateformat.format(value, str(DATE_FORMATS[style.removeprefix("short ") if is_far else style]))


@register.simple_tag
def due_time(at: datetime, zone: tzinfo, style: str = "short due") -> str:
    """As the class's clock has it. The zone is named for a reader whose own clock would differ."""
    local = at.astimezone(zone)
    text = when(local, style)
    return text if local.utcoffset() == timezone.localtime(at).utcoffset() else f"{text} ({zone})"


def whole_percent(share: float) -> int:
    """Rounded down, so that a score just under the pass mark never looks like it."""
    return int(share * 100 + 1e-9)


@register.filter
def percent(share: float | None) -> str:
    return "–" if share is None else f"{whole_percent(share)}%"


@register.filter
def seconds(milliseconds: float | None) -> str:
    if milliseconds is None:
        return "–"
    return _("{count} s").format(count=number_format(round(milliseconds / 1000, 1), 1)).replace(" ", "\xa0")


@register.filter
def heat(share: float | None) -> str:
    if share is None:
        return "heat-none"
    if share >= 0.85:
        return "heat-good"
    return "heat-fair" if share >= 0.65 else "heat-poor"

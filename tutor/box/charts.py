"""A trainee's latest shifts, side by side."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q
from django.utils.formats import number_format
from django.utils.timezone import localdate
from django.utils.translation import gettext as _

from tutor.accounts.models import User
from tutor.box.figures import Figures, figures_of
from tutor.box.levels import LEVEL_SETTINGS
from tutor.box.models import DealtHand, Shift
from tutor.school.models import SchoolClass
from tutor.sittings.models.sittings import fetch_conditions
from tutor.ui.charts import Bar, bars
from tutor.ui.templatetags.figures import seconds, when

_SHIFTS_SHOWN = 10


class Chart(NamedTuple):
    title: str
    bars: list[Bar]


class ShiftCharts(NamedTuple):
    figures: list[Figures]  # the latest first
    charts: list[Chart]


def shift_charts(user: User, seen_by: SchoolClass | None = None) -> ShiftCharts:
    """A class sees their own practice and their work for it, but not their work for another."""
    shifts = Shift.objects.filter(
        Exists(DealtHand.objects.filter(shift=OuterRef("pk"), is_over=True)),
        sitting__user=user,
        level__in=[level for level, level_settings in LEVEL_SETTINGS.items() if not level_settings.app_deals],
        is_repeat=False,
        unit="",
    )
    if seen_by:
        shifts = shifts.filter(Q(sitting__school_class=None) | Q(sitting__school_class=seen_by))
    ended = list(shifts.exclude(sitting__finished_at=None).select_related("sitting").order_by("-pk")[:_SHIFTS_SHOWN])
    fetch_conditions([shift.sitting for shift in ended])
    latest = [shift for shift in ended if seen_by or shift.sitting.shows_keys]
    figures = figures_of(latest)
    return ShiftCharts(figures, _charts(figures[::-1]) if len(figures) > 1 else [])


def _charts(shifts: Sequence[Figures]) -> list[Chart]:
    def chart(title: str, point: Callable[[Figures], tuple[float, str]], top: float | None = None) -> Chart:
        points = [(when(localdate(one.shift.sitting.started_at), "short day"), *point(one)) for one in shifts]
        return Chart(title, bars(points, top))

    most_player_errors = max(max(one.caught, one.missed) for one in shifts)
    return [
        chart(_("Clean hands"), lambda one: (one.clean_hands / one.hands, f"{one.clean_hands}/{one.hands}"), top=1),
        chart(_("Hands an hour"), lambda one: _plain(one.hands_an_hour or 0)),
        chart(_("Reaction time"), lambda one: (one.delay or 0, seconds(one.delay))),
        # Shifts are dealt at different limits, so sums of money would not compare.
        chart(_("Money mispaid, in big bets"), lambda one: _plain(round(one.big_bets_mispaid, 1))),
        chart(_("Player errors caught"), lambda one: _plain(one.caught), most_player_errors),
        chart(_("Player errors missed"), lambda one: _plain(one.missed), most_player_errors),
    ]


def _plain(value: float) -> tuple[float, str]:
    return value, number_format(value or 0)

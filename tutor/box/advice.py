"""Which level a trainee is ready for."""

from tutor.accounts.models import User
from tutor.box.figures import Figures, figures_of
from tutor.box.levels import Level
from tutor.box.models import Shift

_SHIFTS_WEIGHED, _HANDS_NEEDED = 5, 3
_ACCURACY_NEEDED, _WATCHFULNESS_NEEDED = 0.92, 0.6


def recent_shifts(user: User, count: int) -> list[Shift]:
    """Those that have ended and whose results they may see, the latest first. A hand dealt again is no new shift."""
    theirs = Shift.objects.filter(sitting__user=user, sitting__finished_at__isnull=False, is_repeat=False)
    return [shift for shift in theirs.select_related("sitting").order_by("-pk")[:count] if shift.sitting.shows_keys]


def level_for(user: User | None) -> Level:
    """That of their latest shift, or the next one up once their latest hands at it have gone well."""
    shifts = recent_shifts(user, _SHIFTS_WEIGHED) if user else []
    if not shifts:
        return Level.GUIDED
    level, levels = Level(shifts[0].level), list(Level)
    higher = levels[min(levels.index(level) + 1, len(levels) - 1)]
    if shifts[0].manner.app_deals:
        return higher
    weighed: list[Figures] = []
    for figures in figures_of([shift for shift in shifts if shift.level == level]):
        if sum(one.hands for one in weighed) < _HANDS_NEEDED:
            weighed.append(figures)
    return higher if _went_well(weighed) else level


def _went_well(shifts: list[Figures]) -> bool:
    right, acts = sum(one.right for one in shifts), sum(one.acts for one in shifts)
    caught, chances = sum(one.caught for one in shifts), sum(one.slips + one.false_stops for one in shifts)
    has_enough = sum(one.hands for one in shifts) >= _HANDS_NEEDED
    return has_enough and right >= _ACCURACY_NEEDED * acts and caught >= _WATCHFULNESS_NEEDED * chances

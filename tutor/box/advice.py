"""Which level a trainee is ready for."""

from itertools import takewhile

from tutor.accounts.models import User
from tutor.box.figures import Figures, figures_of
from tutor.box.levels import Level
from tutor.box.models import Shift
from tutor.rulebook.lessons import Unit, units_in
from tutor.school.table import my_table
from tutor.sittings.history import lessons_left
from tutor.sittings.terms import Kind

_SHIFTS_WEIGHED, _HANDS_NEEDED = 5, 3
ACCURACY_NEEDED, WATCHFULNESS_NEEDED = 0.92, 0.6


def recent_shifts(user: User, count: int, level: Level | None = None) -> list[Shift]:
    """Those that have ended and whose results they may see, the latest first. A repeat or a unit's hand is no shift."""
    theirs = Shift.objects.filter(sitting__user=user, sitting__finished_at__isnull=False, is_repeat=False, unit="")
    if level:
        theirs = theirs.filter(level=level)
    return [shift for shift in theirs.select_related("sitting").order_by("-pk")[:count] if shift.sitting.shows_keys]


def level_for(user: User | None) -> Level:
    """The one to suggest. A whole shift may call for any rule, so until the last lesson it is one to watch."""
    return Level.WATCH if lessons_left(user, my_table(user)) else _level_earned(user)


def unit_to_deal(user: User | None) -> Unit | None:
    """While lessons are left, the furthest unit whose hand needs none of them."""
    table = my_table(user)
    left = {lesson.slug for lesson in lessons_left(user, table)}
    learnt = takewhile(lambda unit: left.isdisjoint(lesson.slug for lesson in unit.lessons), units_in(table))
    with_a_hand = [unit for unit in learnt if unit.deals]
    return with_a_hand[-1] if left and with_a_hand else None


def usual_level(user: User) -> Level:
    """For a hand that is dealt with no choice of level: that of the latest shift that they dealt themselves."""
    dealt = (shift for shift in recent_shifts(user, _SHIFTS_WEIGHED) if not shift.level_settings.app_deals)
    return next((Level(shift.level) for shift in dealt), Level.GUIDED)


def holds_level(user: User, level: Level) -> bool:
    """Whether their latest hands at it went well, however many easier shifts they have dealt since."""
    return _went_well(_latest_at(level, recent_shifts(user, _SHIFTS_WEIGHED, level)))


def levels_dealt(user: User | None) -> set[Level]:
    """At which they have dealt a shift's hand to its end. An exam's hands, a repeat and a unit's hand are no shift."""
    if user is None:
        return set()
    theirs = Shift.objects.filter(sitting__user=user, sitting__kind=Kind.SHIFT, is_repeat=False, unit="")
    return set(map(Level, theirs.filter(hands__is_over=True).values_list("level", flat=True).distinct()))


def _level_earned(user: User | None) -> Level:
    """That of their latest shift, or the next one up once their latest hands at it have gone well."""
    shifts = recent_shifts(user, _SHIFTS_WEIGHED) if user else []
    if not shifts:
        return Level.GUIDED
    level, levels = Level(shifts[0].level), list(Level)
    higher = levels[min(levels.index(level) + 1, len(levels) - 1)]
    return higher if shifts[0].level_settings.app_deals or _went_well(_latest_at(level, shifts)) else level


def _latest_at(level: Level, shifts: list[Shift]) -> list[Figures]:
    """As few of them as have enough hands to judge by."""
    weighed: list[Figures] = []
    for figures in figures_of([shift for shift in shifts if shift.level == level]):
        if sum(one.hands for one in weighed) < _HANDS_NEEDED:
            weighed.append(figures)
    return weighed


def _went_well(shifts: list[Figures]) -> bool:
    right, acts = sum(one.right for one in shifts), sum(one.acts for one in shifts)
    caught, chances = sum(one.caught for one in shifts), sum(one.player_errors + one.false_alarms for one in shifts)
    has_enough = sum(one.hands for one in shifts) >= _HANDS_NEEDED
    return has_enough and right >= ACCURACY_NEEDED * acts and caught >= WATCHFULNESS_NEEDED * chances

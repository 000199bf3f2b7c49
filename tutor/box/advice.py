"""Which level a trainee is ready for."""

from tutor.accounts.models import User
from tutor.box.figures import Figures, figures_of
from tutor.box.levels import Level
from tutor.box.models import Shift
from tutor.drills.syllabus import Syllabus
from tutor.rulebook.lessons import Lesson, lessons_in
from tutor.school.table import my_table
from tutor.sittings.history import lessons_behind
from tutor.sittings.terms import Kind

_SHIFTS_WEIGHED, _HANDS_NEEDED = 5, 3
ACCURACY_NEEDED, WATCHFULNESS_NEEDED = 0.92, 0.6
# By then a hand has been taught from the antes to the push.
_FIRST_SHIFT_AFTER = "showdown"


def recent_shifts(user: User, count: int, level: Level | None = None) -> list[Shift]:
    """Those that have ended and whose results they may see, the latest first. A repeat or a unit's hand is no shift."""
    theirs = Shift.objects.filter(sitting__user=user, sitting__finished_at__isnull=False, is_repeat=False, unit="")
    if level:
        theirs = theirs.filter(level=level)
    return [shift for shift in theirs.select_related("sitting").order_by("-pk")[:count] if shift.sitting.shows_keys]


def level_for(user: User | None) -> Level:
    """The one to suggest: what their dealing has earned, but no more than their lessons have prepared them for."""
    table, levels = my_table(user), list(Level)
    behind = lessons_behind(user, table)
    earned = levels[: levels.index(_level_earned(user)) + 1]
    return next(level for level in reversed(earned) if {one.slug for one in lessons_before(level, table)} <= behind)


def lessons_before(level: Level, table: Syllabus) -> list[Lesson]:
    """Anyone can watch. Help makes up for the later lessons, and dealing without help takes them all."""
    lessons = lessons_in(table)
    slugs = [lesson.slug for lesson in lessons]
    if level is Level.WATCH:
        return []
    if level is Level.GUIDED and _FIRST_SHIFT_AFTER in slugs:
        return lessons[: slugs.index(_FIRST_SHIFT_AFTER) + 1]
    return lessons


def lesson_in_the_way(user: User | None, suggested: Level) -> Lesson | None:
    """The next one to take, if it is only lessons that keep a higher level from being suggested."""
    earned, behind = _level_earned(user), lessons_behind(user, my_table(user))
    if earned is suggested:
        return None
    return next(lesson for lesson in lessons_before(earned, my_table(user)) if lesson.slug not in behind)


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

"""Starting a shift, dealing its next hand, and ending it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from random import Random
from typing import Self

from django.db import transaction
from django.db.models import Q, Sum
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from tutor.accounts.models import User
from tutor.box.card_by_card import without_spoilt_deals
from tutor.box.hands import deal_hand, first_stacks, stacks_after
from tutor.box.incidents import choose_incidents
from tutor.box.levels import LEVEL_SETTINGS, Level, LevelSettings
from tutor.box.models import DealtHand, Shift
from tutor.box.unit_hands import UnitDealer
from tutor.box.weak_spots import WeakSpots
from tutor.drills.chance import new_rng
from tutor.drills.incidents.incident import Incident, write_incidents
from tutor.drills.syllabus import Syllabus
from tutor.school.models import class_of
from tutor.sittings.finish import close_as_dealt
from tutor.sittings.models import Sitting, record_of
from tutor.sittings.models.sittings import extra_time_of
from tutor.sittings.question_store import store_hands
from tutor.sittings.start import Wanted, require_dealing, resume_or_start
from tutor.sittings.terms import Kind
from tutor.stud.hand import Hand
from tutor.stud.house import HouseRules
from tutor.stud.phh import write_hand
from tutor.stud.replay import shown_down

USUAL_PLAYERS = 6
MINUTES = (3, 10, 30)
# A slow dealer's pace, so that the hands of an assigned shift seldom outlast its minutes.
_MINUTES_A_HAND = 2.5


def hands_required(minutes: int) -> int:
    """In an assigned shift, whose minutes alone could be filled by sitting idle."""
    return max(1, ceil(minutes / _MINUTES_A_HAND))


def length_in_words(minutes: int, hands: int = 1) -> str:
    if not minutes:
        return _("One hand")
    time = ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
    if hands == 1:
        return time
    text = ngettext("{time}, and at least {count} hand", "{time}, and at least {count} hands", hands)
    return text.format(time=time, count=hands)


@dataclass(frozen=True)
class ShiftOptions:
    """What kind of shift it is to be. Without minutes it lasts for its hands."""

    level: Level
    minutes: int = 0
    hands: int = 1
    players: int = USUAL_PLAYERS
    rotates: bool = False
    is_card_by_card: bool = False

    @classmethod
    def assigned(cls, level: Level, minutes: int, *, rotates: bool) -> Self:
        return cls(level, minutes, hands_required(minutes), rotates=rotates)

    @property
    def level_settings(self) -> LevelSettings:
        return LEVEL_SETTINGS[self.level]

    @property
    def length(self) -> str:
        return length_in_words(self.minutes, self.hands)


@dataclass(frozen=True)
class PreparedShift:
    """A shift and its first hand, worked out before anything is locked or stored."""

    options: ShiftOptions
    table: Syllabus
    hand: Hand
    incidents: Mapping[int, Incident]
    at: int = 0
    is_repeat: bool = False
    credit: Mapping[str, str] = field(default_factory=dict)
    repeat_of: Shift | None = None
    unit: str = ""
    left_to_the_table: Sequence[str] = ()


def prepare(
    user: User,
    table: Syllabus,
    options: ShiftOptions,
    hand: Hand | None = None,
    *,
    adapts: bool = True,
    is_graded: bool = False,
) -> PreparedShift:
    """A shift keeps one limit, so that its stacks carry over. It is one of the table's smaller ones.

    Graded work begins with a hand that is shown down, so that nobody passes without reading hands and awarding a pot.
    """
    rng, weak_spots = new_rng(), _weak_spots(user, adapts=adapts)
    if hand is None:
        limits = sorted(table.stakes, key=lambda stakes: stakes.money(stakes.big_bet))
        stakes = rng.choice(limits[: len(limits) // 2 + 1])
        games = table.games if options.rotates else (rng.choice(table.games),)
        stacks = first_stacks(rng, stakes, options.players)
        hand = deal_hand(rng, games[0], table.house, stakes, stacks, weak_spots, needs_showdown=is_graded)
    else:
        games = (hand.setup.game,)
    table = replace(table, games=games, stakes=(hand.setup.stakes,))
    return PreparedShift(options, table, hand, choose_incidents(rng, hand, table, options.level_settings, weak_spots))


def prepare_again(dealt: DealtHand, at: int) -> PreparedShift:
    """The same hand with the same incidents, from the beginning of that moment's street."""
    shift, played_hand = dealt.shift, dealt.played_hand
    options = ShiftOptions(Level(shift.level), players=shift.players, is_card_by_card=shift.is_card_by_card)
    return PreparedShift(
        options,
        shift.table,
        played_hand.hand,
        played_hand.incidents,
        played_hand.street_begins(at),
        is_repeat=True,
        credit=shift.credit,
        repeat_of=shift,
        unit=shift.unit,
        left_to_the_table=dealt.left_to_the_table,
    )


def start_shift(user: User, prepared: PreparedShift, table: Syllabus, **options: object) -> Shift:
    """Asking again for the same table and options returns to it, so a double tap starts one."""
    wanted = Wanted(Kind.SHIFT, table, options)
    return resume_or_start(user, wanted, set_up=lambda sitting: open_box(sitting, prepared)).shift


@transaction.atomic
def open_box(sitting: Sitting, prepared: PreparedShift) -> Shift:
    """Gives any sitting a shift, which must be dealt before it can be passed."""
    require_dealing(sitting)
    shift = Shift(
        sitting=sitting,
        level=prepared.options.level,
        stored_table=prepared.table.stored(),
        players=len(prepared.hand.players),
        least_hands=prepared.options.hands,
        least_minutes=prepared.options.minutes,
        is_card_by_card=prepared.options.is_card_by_card and sitting.terms.pass_mark is None,
        is_repeat=prepared.is_repeat,
        repeat_of=prepared.repeat_of,
        unit=prepared.unit,
        credit=dict(prepared.credit),
        **usual_preferences(sitting.user_id, sitting.school_class_id),
    )
    shift.is_unhurried = shift.players_wait
    shift.save(force_insert=True)
    first = DealtHand(shift=shift, number=1, at=prepared.at, left_to_the_table=list(prepared.left_to_the_table))
    _store(first, prepared.hand, prepared.incidents)
    return shift


def usual_preferences(user_id: int, class_id: int | None = None) -> dict[str, bool]:
    """As in their latest shift. One who has extra time begins every shift with no time pressure."""
    theirs = Shift.objects.filter(sitting__user=user_id).order_by("pk")
    latest = theirs.last()
    # Assigned work may not have left them the choice.
    chosen = theirs.filter(Q(sitting__assignment=None) | Q(is_unhurried=True)).last()
    return {
        "is_unhurried": bool(chosen and chosen.is_unhurried) or extra_time_of(user_id, class_id) > 0,
        "calls_in_english": bool(latest and latest.calls_in_english),
    }


def record_unhurried(shift: Shift) -> None:
    """Whenever its table is shown or played. Switching time pressure back on does not undo it."""
    sitting = shift.sitting
    if not sitting.was_unhurried and shift.players_wait:
        Sitting.objects.filter(pk=sitting.pk, finished_at=None).update(was_unhurried=True)


def deal_next(last: DealtHand, user: User, rng: Random) -> None:
    """Two tabs may both deal it, but the database keeps the first."""
    shift = last.shift
    following = DealtHand(shift=shift, number=last.number + 1, turn=last.turn + 1)
    if shift.unit:
        dealt = UnitDealer.of(shift.unit, shift.sitting.syllabus, following.number).deal(rng)
        following.left_to_the_table = dealt.left_to_the_table
        _store(following, dealt.hand, dealt.incidents)
        return
    table = replace(shift.table, house=_house_now(shift, user))
    weak_spots = _weak_spots(user, adapts=not shift.sitting.terms.is_exam)
    game, stacks = table.games[last.number % len(table.games)], stacks_after(rng, last.played_hand.hand, weak_spots)
    hand = deal_hand(rng, game, table.house, table.stakes[0], stacks, weak_spots)
    incidents = choose_incidents(rng, hand, table, shift.level_settings, weak_spots)
    _store(following, hand, incidents)
    if table != shift.table:
        Shift.objects.filter(pk=shift.pk).update(stored_table=table.stored())


def _house_now(shift: Shift, user: User) -> HouseRules:
    """A new hand follows a rule that the class has changed. An exam keeps the rules under which it began."""
    school_class = shift.sitting.school_class or class_of(user)
    return school_class.syllabus.house if school_class and not shift.sitting.terms.is_exam else shift.table.house


def milliseconds_played(shift: Shift) -> int:
    return int(shift.hands.aggregate(played=Sum("milliseconds"))["played"] or 0)


def end_if_complete(last: DealtHand) -> None:
    """For a hand that has just ended."""
    shift = last.shift
    if last.number >= shift.least_hands and milliseconds_played(shift) >= 60_000 * shift.least_minutes:
        end_shift(shift)


def end_shift(shift: Shift) -> None:
    close_as_dealt(shift.sitting)


def _weak_spots(user: User, *, adapts: bool) -> WeakSpots:
    """An exam does not adapt to its trainee's weak spots, or it would be harder for some than for others."""
    return WeakSpots.of(record_of(user)) if adapts else WeakSpots()


@transaction.atomic
def _store(dealt: DealtHand, hand: Hand, incidents: Mapping[int, Incident]) -> None:
    [dealt.hand] = store_hands([write_hand(shown_down(hand))])
    dealt.incidents = write_incidents(without_spoilt_deals(incidents) if dealt.shift.is_card_by_card else incidents)
    DealtHand.objects.bulk_create([dealt], ignore_conflicts=True)

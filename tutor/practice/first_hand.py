"""The hand that ends the first lesson. It is watched in the box, and then dealt there."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from django.db.models import QuerySet

from tutor.box.levels import Level
from tutor.box.models import Shift
from tutor.box.play import PlayedHand
from tutor.box.shifts import PreparedShift, ShiftOptions, end_shift, start_shift
from tutor.box.verdicts import demonstrated_beats
from tutor.box.voices import voice_of
from tutor.drills.acts.explanations import explain_duty
from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.room import Room
from tutor.drills.syllabus import Syllabus
from tutor.drills.words.routine import DUTIES
from tutor.rulebook.lessons import LESSONS
from tutor.rulebook.lessons.step_questions import limits_for
from tutor.sittings.models import Sitting
from tutor.stud.cards import read_cards, seen
from tutor.stud.games import GAMES, Side, Street
from tutor.stud.hand import Hand
from tutor.stud.routine import Step

# By the side that leads. Nothing ties, nobody raises, seat 2 folds on fourth street, and the lead changes once.
_CARDS = {
    Side.HIGH: ("Kd 7s Kh 9c 4d 2s Jc", "6h Tc 3d 5s", "8c Qd 8s Jh 8d Js 3c"),
    Side.LOW: ("2d 7s 5h 6c Qd 9s Kc", "6h Tc Kd Js", "Ac 4d 8s 3h 7d Jh 3c"),
}
_FOLDS = 2
_BIG_BETS_IN_A_STACK = 10


class HandEvent(NamedTuple):
    """One thing that happens in the hand. A player's move has only `says`."""

    says: str
    duty: str = ""
    why: str = ""


def first_hand(sitting: Sitting) -> Hand:
    """It is played in the first game that opens and leads as theirs does, since split pots come later."""
    lesson, table = LESSONS[sitting.lesson], sitting.syllabus
    theirs = lesson.game_at(table)
    game = next(one for one in GAMES.values() if (one.opener, one.leader) == (theirs.opener, theirs.leader))
    stakes, holdings = limits_for(lesson, table)[0].with_rake(None), _CARDS[game.leader.side]
    builder = HandBuilder(Random(0), Room(game, table.house, (stakes,)), len(holdings), len(holdings))
    builder.start_with(dict.fromkeys(builder.seats, _BIG_BETS_IN_A_STACK * stakes.big_bet))
    for seat, cards in enumerate(holdings, 1):
        builder.plan(seat, seen(read_cards(cards)))
    for street in Street:
        builder.deal()
        wagers = int(street not in (Street.THIRD, Street.SIXTH))
        builder.finish_round(wagers, folding=[_FOLDS] if street == Street.FOURTH else [])
    return builder.hand


def commentary(hand: Hand, table: Syllabus) -> list[HandEvent]:
    """What the box shows at its Watch level, to be read where the box cannot run."""
    position, lines = PlayedHand(hand, {}, table.currency, table.chips).position(), []
    while beats := position.run() or demonstrated_beats(position):
        for beat in beats:
            says = voice_of(beat, totals=True).caption
            if isinstance(step := beat.cause, Step):
                lines.append(
                    HandEvent(says, str(DUTIES[step.duty]), " ".join(explain_duty(beat.before.moment, step).reasons))
                )
            elif says:
                lines.append(HandEvent(says))
        position = beats[-1].after
    return lines


def open_first_hand(sitting: Sitting, level: Level) -> Shift:
    """In a shift of its own, which leads back to the lesson. As a hand that is seen twice, it counts for nothing."""
    hand = first_hand(sitting)
    table = replace(sitting.syllabus, games=(hand.setup.game,), stakes=(hand.setup.stakes,))
    options = ShiftOptions(level, players=len(hand.players))
    prepared = PreparedShift(options, table, hand, {}, is_repeat=True, lesson_sitting=sitting)
    shift = start_shift(sitting.user, prepared, table, part_of=sitting.pk, level=level)
    leave_the_box(sitting, but=shift)
    return shift


def leave_the_box(sitting: Sitting, but: Shift | None = None) -> None:
    """So that a hand which was left half-way is not offered as unfinished work."""
    for shift in _shifts(sitting).filter(sitting__finished_at=None):
        if shift != but:
            end_shift(shift)


def levels_played(sitting: Sitting) -> set[str]:
    """Those at which the hand has been seen to its end."""
    return set(_shifts(sitting).filter(hands__is_over=True).values_list("level", flat=True))


def _shifts(sitting: Sitting) -> QuerySet[Shift]:
    return Shift.objects.filter(lesson_sitting=sitting)

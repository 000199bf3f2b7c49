"""The unit on how a hand ends and is paid."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from tutor.drills.deals import holdings
from tutor.drills.kinds.payout import awards_of
from tutor.drills.question import Question
from tutor.rulebook.lessons.by_house import by_house
from tutor.rulebook.lessons.lesson import Condition, Lesson, LessonStep
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.games import Game, Side
from tutor.stud.house import OddChip, ShowsFirst
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule


def _is_shared_by(*counts: int) -> Condition:
    """How many players take each share of the pot, the high one first."""

    def condition(question: Question) -> bool:
        [award] = awards_of(question.hand)
        is_even = not any(share.odd_chips for share in award.shares)
        return is_even and tuple(len(share.seats) for share in award.shares) == counts

    return condition


_HALVES = LessonStep(
    Rule.SPLIT_HIGH_LOW,
    _("Half the pot goes to the best high hand, and half to the best low. A spare chip goes to the high half."),
    "payout",
    _is_shared_by(1, 1),
    form="push",
)


def _pushing(game: Game) -> Iterator[LessonStep]:
    if game.splits and not game.half(Side.LOW).qualifier:
        # Somebody always has a low, so no pot can be pushed without this.
        yield _HALVES
    yield LessonStep(
        Rule.SHOWDOWN_CARDS_SPEAK,
        _("Read each hand aloud. *Kill* the loser: put it in the muck. Only then push the pot to the winner."),
        "payout",
        _is_shared_by(1),
        name="push",
        form="push",
        deal=holdings.close_hands,
        mentions=(Rule.ROUTINE_KILL_FIRST,),
    )


SHOWDOWN = Lesson(
    "showdown",
    _("Showing and pushing"),
    (
        LessonStep(
            Rule.SHOWDOWN_AFTER_BET,
            by_house(
                "shows_first",
                {
                    ShowsFirst.LAST_AGGRESSOR: _(
                        "Whoever bet or raised last on seventh street shows first, then the others clockwise. A few rooms start with the caller."
                    ),
                    ShowsFirst.CALLER: _(
                        "Your room starts with the next player after seventh street's last bet or raise, then goes clockwise. Most rooms start with the bettor."
                    ),
                },
            ),
        ),
        LessonStep(
            Rule.SHOWDOWN_CHECKED,
            _("If nobody bet on seventh street, the board that acted first shows first. The others follow clockwise."),
        ),
        _pushing,
        LessonStep(
            Rule.SHOWDOWN_CARDS_SPEAK,
            _("*Cards speak*: whatever a player says, read the hands yourself."),
            "payout",
            _is_shared_by(1),
            form="push",
        ),
    ),
    can_now=_("You can run a showdown: ask for the hands in order, read them and push the pot."),
)


def high_and_low(game: Game) -> Iterator[LessonStep]:
    if not game.splits:
        return
    yield _HALVES
    if game.half(Side.LOW).qualifier:
        text = _("Read every hand both ways. If nobody has a low, the best high hand takes the whole pot.")
        yield LessonStep(
            Rule.SPLIT_HIGH_LOW, text, "payout", _is_shared_by(1), name="no-low", form="push", deal=holdings.no_low
        )
    yield LessonStep(
        Rule.SPLIT_HIGH_LOW,
        _("Halve the pot first. Two players who tie for low share that half: a *quarter* of the pot each."),
        "payout",
        _is_shared_by(1, 2),
        name="quarters",
        form="push",
    )


def _ties(game: Game) -> Iterator[LessonStep]:
    yield LessonStep(
        Rule.SPLIT_ODD_CHIP,
        _("Suits never decide a pot. When the five cards that play are equal, the players share it evenly."),
        "payout",
        _is_shared_by(2),
        name="tie",
        form="push",
        deal=holdings.tie,
    )


def the_odd_chip(game: Game) -> Iterator[LessonStep]:
    if game.splits:
        of_all_seven = _(
            "A leftover *odd chip* goes to the highest of all the winners' cards, suits breaking a tie. Between lows, to the lowest."
        )
    elif Side.HIGH in game.sides:
        of_all_seven = _(
            "A chip left over, the *odd chip*, goes to the highest of all the winners' cards. Suits break a tie."
        )
    else:
        of_all_seven = _(
            "A chip left over, the *odd chip*, goes to the lowest of all the winners' cards. Clubs are lowest."
        )
    of_the_five = _(
        "A chip left over, the *odd chip*, goes to the highest card that plays. Suits break the tie: spades are highest."
    )
    yield LessonStep(
        Rule.SPLIT_ODD_CHIP,
        by_house("odd_chip", {OddChip.ALL_CARDS: of_all_seven, OddChip.BEST_FIVE: of_the_five}),
        "payout",
        name="-".join(game.sides),
        form="push",
    )


SPLIT_POTS = Lesson(
    "split-pots",
    _("Splitting the pot"),
    (high_and_low, _ties, the_odd_chip),
    can_now=_("You can split a pot, down to the last chip."),
)

UNIT = Unit(
    "showdown",
    _("The showdown"),
    (SHOWDOWN, SPLIT_POTS),
    _("Deal a whole hand"),
    frozenset({Duty.ASK_FOR_HANDS, Duty.KILL_LOSERS, Duty.PUSH}),
)

"""The unit on players who run out of chips."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.question import Question
from tutor.drills.turn import Turn
from tutor.rulebook.lessons.by_house import by_house
from tutor.rulebook.lessons.lesson import Condition, Easier, Lesson, LessonStep
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.pots import build_pots
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule


def _follows_an_all_in(question: Question) -> bool:
    return any(player.all_in for player in question.hand.players)


def _cannot_be_raised(question: Question) -> bool:
    return not Turn.of(question.hand).ruling.raise_to


def _has_pots(count: int) -> Condition:
    return lambda question: len(build_pots(question.hand)) == count


def _is_a_plain_side_pot(question: Question) -> bool:
    return _has_pots(2)(question) and not any(player.folded for player in question.hand.players)


def _has_a_folded_player(question: Question) -> bool:
    return _has_pots(2)(question) and any(player.folded for player in question.hand.players)


ALL_INS = Lesson(
    "all-ins",
    _("All-in bets"),
    (
        LessonStep(
            Rule.ALL_IN_CALL_FOR_LESS,
            _("A player who cannot cover the bet may call all-in for less. The others still owe the whole bet."),
            "legal-bets",
            _follows_an_all_in,
            form="call",
        ),
        LessonStep(
            Rule.ALL_IN_UNDER_HALF,
            _("A *short all-in* may put the bet up a little. To call, the others must match it."),
            "legal-bets",
            _follows_an_all_in,
            name="call",
            form="call",
        ),
        LessonStep(
            Rule.ALL_IN_UNDER_HALF,
            _(
                "An all-in that adds less than half a bet does not count. The next raise goes where it would have gone anyway."
            ),
            "legal-bets",
            _follows_an_all_in,
            form="size",
        ),
        LessonStep(
            Rule.ALL_IN_HALF_OR_MORE,
            _("An all-in that adds half a bet or more counts in full. The next raise goes one bet above it."),
            "legal-bets",
            _follows_an_all_in,
            form="size",
        ),
        LessonStep(
            Rule.ALL_IN_REOPENS,
            _(
                "After short all-ins, a player who has already acted may raise only if they now face half a bet or more."
            ),
            "legal-bets",
            form="may-raise",
        ),
    ),
    can_now=_("You can say what to call and what to raise to after an all-in."),
)

SHORT_STACKS = Lesson(
    "short-stacks",
    _("Out of chips"),
    (
        LessonStep(
            Rule.FIRST_ALL_IN,
            _("If the board that should act first is all-in, the next player clockwise with chips starts instead."),
        ),
        LessonStep(
            Rule.BRING_IN_ALL_IN_ANTE,
            _("The same goes for the bring-in. If that player is all-in for the ante, ask the next one clockwise."),
        ),
        LessonStep(
            Rule.BRING_IN_PARTIAL,
            _("A player with too few chips for the bring-in pays what they have. The others still owe all of it."),
            "legal-bets",
            _follows_an_all_in,
            form="call",
        ),
        LessonStep(
            Rule.BET_ROUND_ENDS,
            _("Nobody may raise when every opponent is all-in. Chips that nobody can match always go back."),
            "legal-bets",
            _cannot_be_raised,
            name="all-in",
            form="may-raise",
        ),
    ),
    can_now=_("You can keep the action moving past a player who has no chips left."),
)

POTS = Lesson(
    "pots",
    _("Side pots"),
    (
        LessonStep(
            Rule.POT_SIDE,
            _("Take the all-in's amount from every bet, and add it to the middle. That is the *main pot*."),
            "pots",
            _is_a_plain_side_pot,
            name="main",
            form="main-pot",
            mentions=(Rule.ROUTINE_SIDE_POT,),
        ),
        LessonStep(
            Rule.POT_SIDE,
            _("The rest makes a *side pot*. The all-in player cannot win it, and nor can anyone who folded."),
            "pots",
            _has_a_folded_player,
            name="players",
            form="side-pot-players",
        ),
        LessonStep(
            Rule.POT_SIDE,
            _("Now move the chips yourself. With several all-ins, start with the smallest: each one closes a pot."),
            "pots",
            _has_pots(3),
            easier=Easier(
                _("There is one all-in here. Match it from every bet for the main pot. The rest is the side pot."),
                _is_a_plain_side_pot,
            ),
        ),
        LessonStep(
            Rule.ANTE_SHORT,
            _("A player who can pay only part of the ante can win only that much from each player."),
            "pots",
            lambda question: question.hand.last_action is None,
            form="main-pot",
        ),
    ),
    can_now=_("You can build a main pot and side pots, and say who can win each."),
)

PAYING_SIDE_POTS = Lesson(
    "paying-side-pots",
    _("Paying side pots"),
    (
        LessonStep(
            Rule.POT_AWARD_ORDER,
            _("Settle each pot on its own. Work backwards, from the last side pot to the main pot."),
        ),
        LessonStep(
            Rule.SHOWDOWN_ALL_IN,
            by_house(
                "all_in_face_up",
                {
                    True: _(
                        "In your room, once a player is all-in and the betting is over, every hand is turned up at once."
                    ),
                    False: _("In your room, an all-in does not turn the hands up. They are shown in the usual order."),
                },
            ),
        ),
        LessonStep(
            Rule.SHOWDOWN_SIDE_POTS,
            by_house(
                "all_in_face_up",
                {
                    True: _(
                        "A side pot does not change that. In other rooms, its players would show before the all-in."
                    ),
                    False: _(
                        "The side pot's players show first, in the usual order. The all-in player shows after them."
                    ),
                },
            ),
        ),
        LessonStep(
            Rule.POT_SIDE,
            _("Push the side pot to the best of its own players. Then compare everyone for the main pot."),
            "payout",
            _has_pots(2),
            name="push",
        ),
    ),
    can_now=_("You can run a showdown with side pots, and pay each to the right player."),
)

UNIT = Unit(
    "all-ins",
    _("All-ins and side pots"),
    (ALL_INS, SHORT_STACKS, POTS, PAYING_SIDE_POTS),
    _("Deal an all-in"),
    frozenset({Duty.CALL_THE_ALL_IN, Duty.PASS_THE_ACTION, Duty.RETURN_UNCALLED, Duty.MAKE_SIDE_POTS, Duty.TURN_UP}),
)

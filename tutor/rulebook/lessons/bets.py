"""The unit on a round of betting: whose turn it is, and for how much."""

from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.plain import round_so_far
from tutor.drills.question import Question
from tutor.rulebook.lessons.chips import COUNTING_CHIPS
from tutor.rulebook.lessons.lesson import Condition, Easier, Lesson, LessonStep, Slide
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.games import Street
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule


def _is_judged(*verdicts: str) -> Condition:
    def condition(question: Question) -> bool:
        return question.key["verdict"] in verdicts and question.hand.street > Street.THIRD

    return condition


BETTING_ROUND = Lesson(
    "betting-round",
    _("Check, call, raise"),
    (
        LessonStep(
            Rule.BET_ROUND_ENDS,
            _("Players act in turn, clockwise. While nobody has bet, a player may *check*: pass, and stay in."),
            "next-to-act",
            name="check",
            form="whose-turn",
            deal=round_so_far(Street.FOURTH, "c", "cc"),
        ),
        LessonStep(
            Rule.BET_ROUND_ENDS,
            _("To stay in after a bet, a player must *call*: match it. So must anyone who checked earlier."),
            "next-to-act",
            name="call",
            form="whose-turn",
            deal=round_so_far(Street.FOURTH, "cbc", "ccbc"),
            easier=Easier(
                _("Find the bet. The next player clockwise must answer it."), deal=round_so_far(Street.FOURTH, "b")
            ),
        ),
        LessonStep(
            Rule.BET_ROUND_ENDS,
            _("A player may also *raise*: bet more. Then the turn, which dealers call the *action*, goes round again."),
            "next-to-act",
            name="raise",
            deal=round_so_far(Street.FOURTH, "bbc", "bcbc", "bfb"),
            easier=Easier(
                _("Go clockwise from the raise. Stop at the first player who has put in less."),
                form="whose-turn",
                deal=round_so_far(Street.FOURTH, "bb"),
            ),
        ),
        LessonStep(
            Rule.BET_ROUND_ENDS,
            _(
                "The *round* is over when everyone still in has acted and bet the same. Then pull the bets into the pot."
            ),
            "next-to-act",
            form="round-over",
            deal=round_so_far(Street.FOURTH, "bcc", "bbcc", "bcf", "cbcc", "bcbc"),
            mentions=(Rule.ROUTINE_PULL_BETS,),
        ),
    ),
    can_now=_("You can say whose turn it is, and when a round of betting is over."),
)

ANTES = Lesson(
    "antes",
    _("Antes and stakes"),
    (
        LessonStep(
            Rule.ANTE_POST,
            _(
                "Before you deal, every player pays the *ante*. Pull them into the pot: they never count towards a later bet."
            ),
            mentions=(Rule.ANTE_DEAD,),
        ),
        Slide(
            _("A game is named for its two bet sizes. At 10/20, the *small bet* is 10 and the *big bet* is 20."),
            chart="streets",
        ),
        LessonStep(
            Rule.BET_LIMITS,
            _("On third and fourth street, every bet is the *small bet*."),
            "legal-bets",
            name="small",
            form="size",
            deal=round_so_far(Street.FOURTH, "", "c"),
            chart="stakes",
        ),
        LessonStep(
            Rule.BET_LIMITS,
            _("From fifth street on, every bet is the *big bet*."),
            "legal-bets",
            name="big",
            form="size",
            deal=round_so_far(Street.FIFTH, "", "c"),
            chart="stakes",
        ),
        LessonStep(
            Rule.BET_LIMITS,
            _("A raise adds exactly one more bet of that street's size. You say the new total aloud."),
            "legal-bets",
            name="raise",
            form="size",
            deal=round_so_far(Street.FIFTH, "b", "bc"),
            chart="stakes",
            easier=Easier(
                _("This is fourth street. Take the bet that is out, and add one small bet."),
                deal=round_so_far(Street.FOURTH, "b"),
            ),
        ),
    ),
    can_now=_("You can start the pot, and give the size of a bet or a raise on any street."),
)

FAIR_BETS = Lesson(
    "fair-bets",
    _("Watching the bets"),
    (
        LessonStep(
            Rule.BET_LIMITS,
            _("To call, a player adds only what is missing. What they have already bet on this street counts."),
            "legal-bets",
            name="call",
            form="call",
            deal=round_so_far(Street.FIFTH, "bbc", "bcb"),
            easier=Easier(
                _("This player has bet nothing yet, so a call costs the whole bet."),
                deal=round_so_far(Street.FIFTH, "b"),
            ),
        ),
        LessonStep(
            Rule.BET_LIMITS,
            _("A player who checked may still raise when the turn comes back. That is a *check-raise*."),
            "legal-bets",
            name="check-raise",
            form="may-raise",
            deal=round_so_far(Street.FOURTH, "cbc", "ccb"),
        ),
        LessonStep(
            Rule.BET_LIMITS,
            _("Watch every bet and raise: small on fourth street, big from fifth. Stop any other amount."),
            "watch",
            _is_judged("in-order", "wrong-amount"),
            name="watch",
        ),
        LessonStep(
            Rule.BET_ROUND_ENDS,
            _("Always know whose turn it is. A player who acts before that is *out of turn*: stop them."),
            "watch",
            _is_judged("out-of-turn"),
            name="watch",
        ),
    ),
    can_now=_("You can say how much to call, and stop a wrong amount or a move out of turn."),
)

UNIT = Unit(
    "betting",
    _("The betting"),
    (BETTING_ROUND, ANTES, FAIR_BETS, COUNTING_CHIPS),
    _("Pull in the chips"),
    frozenset({Duty.PULL_ANTES, Duty.PULL_BETS}),
)

"""The unit on the first round of betting, which starts with a forced bet."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.plain import boards, round_so_far
from tutor.rulebook.lessons.by_house import by_house
from tutor.rulebook.lessons.lesson import Easier, Lesson, LessonStep
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.cards import ace_high
from tutor.stud.games import Game, Side, Street
from tutor.stud.house import FirstRaise
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule


def finding_the_opener(game: Game) -> Iterator[LessonStep]:
    is_low = game.opener.side is Side.LOW
    by_rank = {
        (True, True): _("The lowest upcard brings it in. The ace is high."),
        (True, False): _("The lowest upcard brings it in. The ace is low."),
        (False, True): _("The highest upcard brings it in. The ace is high."),
        (False, False): _("The highest upcard brings it in. The ace is low."),
    }[is_low, game.opener.order is ace_high]
    yield LessonStep(game.opener.rule, by_rank, "bring-in", form="tap-upcard", deal=boards("a", "b", "c", "A"))
    yield LessonStep(
        Rule.BRING_IN_SUIT,
        _("When the lowest upcards tie, the lower *suit* brings it in.")
        if is_low
        else _("When the highest upcards tie, the higher *suit* brings it in."),
        "bring-in",
        deal=boards("b", "b", "c" if is_low else "a"),
        chart="suits",
        easier=Easier(
            _("Only the suits differ here. Find each one in the row, which rises from left to right."),
            form="tap-upcard",
            deal=boards("a", "a"),
        ),
    )


def _calling_the_opener(game: Game) -> Iterator[LessonStep]:
    yield LessonStep(
        Rule.BRING_IN_SUIT,
        _("What you say aloud is also a *call*. Call the bring-in's card, with its suit."),
        "bring-in",
        name="call",
        form="call-upcard",
        deal=boards("b", "b", "c" if game.opener.side is Side.LOW else "a"),
        chart="suits",
        mentions=(Rule.ANNOUNCE_REQUIRED,),
    )


THIRD_STREET = Lesson(
    "third-street",
    _("The bring-in"),
    (
        finding_the_opener,
        _calling_the_opener,
        LessonStep(
            Rule.BRING_IN_FULL_BET,
            _("The bring-in's player may not check or fold. They pay it, or make a full small bet instead."),
            "legal-bets",
            form="most",
            deal=round_so_far(Street.THIRD, ""),
            chart="stakes",
        ),
    ),
    can_now=_("You can find the bring-in at any table, and call it."),
)

THE_COMPLETION = LessonStep(
    Rule.BET_COMPLETE,
    by_house(
        "first_raise",
        {
            FirstRaise.COMPLETE: _(
                "The first increase only *completes* the bring-in, up to the small bet. A few rooms add a whole bet instead."
            ),
            FirstRaise.ADD: _(
                "In your room, the first increase adds a small bet to the bring-in. Most rooms only *complete* it, to the small bet."
            ),
        },
    ),
    "legal-bets",
    form="size",
    deal=round_so_far(Street.THIRD, "c", "cc"),
    chart="stakes",
)

COMPLETING = Lesson(
    "completing",
    _("Completing the bet"),
    (
        THE_COMPLETION,
        LessonStep(
            Rule.BET_COMPLETE,
            _("After that, each raise adds one small bet. Say every increase aloud, with its total."),
            "legal-bets",
            name="raise",
            form="size",
            deal=round_so_far(Street.THIRD, "cb"),
            chart="stakes",
        ),
        LessonStep(
            Rule.ANTE_DEAD,
            _("An ante belongs to the pot. It never makes a call cheaper."),
            "legal-bets",
            lambda question: question.hand.setup.stakes.ante > 0,
            form="call",
            deal=round_so_far(Street.THIRD, "c", "cc", "cb"),
        ),
        LessonStep(
            Rule.BRING_IN_NO_OPTION,
            _("If the others only call the bring-in or fold, its player gets no second turn."),
            "next-to-act",
            form="round-over",
            deal=round_so_far(Street.THIRD, "ccc", "cfc", "ccf"),
        ),
        LessonStep(
            Rule.BRING_IN_NO_OPTION,
            _("If somebody bets more, the bring-in's player must answer that, like everyone else."),
            "next-to-act",
            name="completed",
            deal=round_so_far(Street.THIRD, "cbc", "cfb", "ccb"),
        ),
    ),
    can_now=_("You can run the betting on third street, from the bring-in to the last call."),
)

UNIT = Unit(
    "third-street",
    _("Third street"),
    (THIRD_STREET, COMPLETING),
    _("Deal third street"),
    frozenset({Duty.CALL_THE_LEAD, Duty.CALL_THE_RAISE}),
)

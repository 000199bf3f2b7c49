"""What differs, for someone who already deals hold'em. It belongs to no unit, and the placement check follows it."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.plain import boards, round_so_far
from tutor.rulebook.lessons.lesson import Lesson, LessonStep, Slide, Stop, about
from tutor.rulebook.lessons.streets import the_open_pair
from tutor.rulebook.lessons.third_street import THE_COMPLETION, finding_the_opener
from tutor.stud.games import Game, Side, Street
from tutor.stud.rules import Rule


def _who_leads(game: Game) -> Iterator[LessonStep]:
    is_for_high = game.leader.side is Side.HIGH
    yield LessonStep(
        game.leader.rule,
        _("There is no button. From fourth street on, the best board acts first, so read the boards on every street.")
        if is_for_high
        else _("There is no button. From fourth street on, the lowest board acts first. Any pair is worse than none."),
        "first-to-act",
        form="call-board",
        deal=boards("aab", "cde", "Abf"),
    )


FROM_HOLDEM = Lesson(
    "stud-and-holdem",
    _("Stud and hold'em"),
    (
        Slide(
            _("Stud has no flop. Each player gets seven cards of their own: two down, four up, one down."),
            Stop.SEVENTH_DEALT,
        ),
        LessonStep(
            Rule.GAME_VERSUS_HOLDEM,
            _("Hold'em has four betting rounds. Stud has one on every street, from third to seventh."),
            condition=about("betting-rounds"),
            name="rounds",
        ),
        LessonStep(
            Rule.GAME_VERSUS_HOLDEM,
            _("Forget the blinds. Everyone antes, and one upcard must open with a small forced bet: the *bring-in*."),
            condition=about("forced-bets"),
            name="forced-bets",
        ),
        finding_the_opener,
        THE_COMPLETION,
        LessonStep(
            Rule.BRING_IN_NO_OPTION,
            _("The bring-in is no big blind. If it is only called, its player gets no option."),
            "next-to-act",
            form="round-over",
            deal=round_so_far(Street.THIRD, "ccc", "cfc"),
        ),
        _who_leads,
        LessonStep(
            Rule.BET_LIMITS,
            _("Bets are small on third and fourth street. They are big from fifth, for three rounds."),
            "legal-bets",
            form="size",
            deal=round_so_far(Street.FIFTH, "", "c"),
            chart="stakes",
        ),
        the_open_pair,
    ),
    is_aside=True,
    can_now=_("You know where stud differs from hold'em."),
)

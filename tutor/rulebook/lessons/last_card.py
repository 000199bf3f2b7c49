"""The unit on what can go wrong with the seventh card: too few are left, or it comes face up."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from tutor.rulebook.lessons.by_house import by_house
from tutor.rulebook.lessons.cases import case
from tutor.rulebook.lessons.lesson import Condition, Lesson, LessonStep
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.irregularities import Mishap, Remedy
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule
from tutor.stud.stub import Method

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


def _is_dealt_by(*methods: Method) -> Condition:
    return lambda question: question.key["method"] in methods


def _a_short_stub(rule: Rule, with_the_burns: "StrOrPromise", shared: "StrOrPromise") -> Iterator[LessonStep]:
    yield LessonStep(
        rule,
        _("The cards left to deal are the *stub*: 52, less every card dealt, folded ones too, less three burns."),
        name="count",
        form="count-stub",
    )
    yield LessonStep(rule, with_the_burns, condition=_is_dealt_by(Method.DEAL, Method.REUSE_BURNS), form="deal-stub")
    yield LessonStep(rule, shared, condition=_is_dealt_by(Method.COMMUNITY), name="community", form="deal-stub")


SHORT_STUB = Lesson(
    "short-stub",
    _("Running out of cards"),
    (
        # A house has one of the two ways, so only its own three steps are taken.
        *_a_short_stub(
            Rule.STUB_DEAL_ON,
            _("You need a card each, plus two. If short, deal down to the last card, then shuffle it with the burns."),
            _("If stub and burns together are fewer than the players, turn up one *community card* for everyone."),
        ),
        *_a_short_stub(
            Rule.STUB_COUNT_FIRST,
            _("You need a card each, plus a burn and a bottom card. If short, shuffle the burns back in first."),
            _("If even the burns do not make a card each plus two, turn up one *community card* for everyone."),
        ),
        LessonStep(
            Rule.STUB_FIRST,
            by_house(
                "community_card_leads",
                {
                    True: _("In your room, add the community card to every board to find who acts first."),
                    False: _("In your room, leave the community card out when you find who acts first."),
                },
            ),
        ),
    ),
    can_now=_("You can count the stub, and deal seventh street when the deck runs short."),
)


LAST_CARD_UP = Lesson(
    "last-card-up",
    _("A last card dealt face up"),
    (
        case(
            [Mishap.FIRST_LAST_CARD_UP],
            {
                Remedy.STAYS_REST_DOWN: _(
                    "A player keeps a last card that comes up, and may *declare all-in*: bet no more. Deal the others down."
                ),
                Remedy.STAYS_REST_UP: _(
                    "If the first player's last card comes up, everyone's does. That keeps it fair."
                ),
                Remedy.REPLACE_CARD: _(
                    "A last card dealt face up does not play while betting remains. The player gets another."
                ),
            },
        ),
        case(
            [Mishap.LATER_LAST_CARD_UP],
            {
                Remedy.STAYS_REST_DOWN: _(
                    "A later player keeps an exposed last card, and may *declare all-in*: bet no more. Deal the others down."
                ),
                Remedy.REPLACE_CARD: _(
                    "It makes no difference whose last card is exposed. While betting remains, they get another."
                ),
            },
        ),
        case(
            [Mishap.HEADS_UP_FIRST_LAST_CARD_UP],
            {
                Remedy.STAYS_REST_UP: _(
                    "With only two players, if the first one's last card comes up, deal the second one's up too."
                ),
                Remedy.REPLACE_CARD: _(
                    "With only two players, the rule is the same: an exposed last card does not play."
                ),
            },
        ),
        case(
            [Mishap.HEADS_UP_SECOND_LAST_CARD_UP],
            {
                Remedy.STAYS_MAY_DECLARE: _(
                    "If only the second one's comes up, it stays. That player may declare all-in."
                ),
                Remedy.REPLACE_CARD: _("Nor does the second player's exposed last card play."),
            },
        ),
    ),
    can_now=_("You know the ruling when a last card comes face up."),
)

UNIT = Unit(
    "last-card",
    _("The last card"),
    (SHORT_STUB, LAST_CARD_UP),
    _("Deal a full table"),
    frozenset({Duty.COUNT_STUB, Duty.USE_SHORT_STUB}),
)

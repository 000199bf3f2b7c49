"""The unit on what seven cards make. A game for low alone has only its last lesson."""

from collections.abc import Callable, Iterator

from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.plain import four_ranks, high, holding_of, low, one_of, showdown, three_pairs
from tutor.rulebook.lessons.lesson import Easier, Lesson, LessonStep, Slide
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.cards import ACE, JACK, KING, QUEEN, TEN
from tutor.stud.games import Game, Side
from tutor.stud.hand_values import Category
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule

_HIGH, _LOW = Side.HIGH, Side.LOW
_PAIR, _TWO_PAIR, _TRIPS = high(Category.PAIR), high(Category.TWO_PAIR), high(Category.TRIPS)
_STRAIGHT, _FLUSH, _FULL_HOUSE = high(Category.STRAIGHT), high(Category.FLUSH), high(Category.FULL_HOUSE)
_TENS = holding_of(Category.PAIR, TEN, TEN)


def _for_high(*parts: LessonStep | Slide) -> tuple[Callable[[Game], tuple[LessonStep | Slide, ...]]]:
    return (lambda game: parts if _HIGH in game.sides else (),)


MATCHING_CARDS = Lesson(
    "matching-cards",
    _("Pairs and three of a kind"),
    _for_high(
        LessonStep(
            Rule.HAND_RANKING,
            _("Look for cards that match: one pair, or *two pair*. With no match, a hand is only its *high card*."),
            "read-hand",
            name="pairs",
            form="name-pairs",
            deal=showdown(_HIGH, high(Category.HIGH_CARD, Category.PAIR, Category.TWO_PAIR)),
        ),
        LessonStep(
            Rule.HAND_RANKING,
            _("Three matching cards are *three of a kind*. That beats two pair, and two pair beats one pair."),
            "read-hand",
            name="trips",
            form="in-order",
            deal=showdown(_HIGH, _TRIPS, _TWO_PAIR, _PAIR),
            easier=Easier(
                _("Count the matching cards in each hand. Three of a kind beats any pair."),
                form="best",
                deal=showdown(_HIGH, _TRIPS, _PAIR),
            ),
        ),
        LessonStep(
            Rule.HAND_RANKING,
            _("Only five of the seven cards *play*. Take the matching cards, then the highest of the rest."),
            "read-hand",
            name="five",
            form="five",
            deal=showdown(_HIGH, one_of(_PAIR, _TRIPS)),
            easier=Easier(
                _("Take both pairs. The fifth card is the highest one left."), deal=showdown(_HIGH, _TWO_PAIR)
            ),
        ),
        LessonStep(
            Rule.HAND_RANKING,
            _("There is no such hand as three pair. The two highest pairs play, with the highest card left."),
            "read-hand",
            name="third-pair",
            form="five",
            deal=showdown(_HIGH, three_pairs),
        ),
        LessonStep(
            Rule.HAND_RANKING,
            _("Between equal pairs, the highest other card decides: the *kicker*. If those tie, go to the next."),
            "read-hand",
            name="kicker",
            form="best",
            deal=showdown(_HIGH, _TENS, _TENS),
        ),
    ),
    can_now=_("You can read pairs and three of a kind, and settle a close one by its kicker."),
)

STRAIGHTS_AND_FLUSHES = Lesson(
    "straights-and-flushes",
    _("Straights and flushes"),
    _for_high(
        LessonStep(
            Rule.HAND_RANKING,
            _("Five cards in a row, in any suits, are a *straight*. With more than five, take the highest."),
            "read-hand",
            name="straight",
            form="five",
            deal=showdown(_HIGH, _STRAIGHT),
        ),
        LessonStep(
            Rule.HAND_RANKING,
            _(
                "An ace can end a straight, 10-J-Q-K-A, or start the lowest one, A-2-3-4-5. It never sits in the middle."
            ),
            "read-hand",
            name="ace",
            form="name-straight",
            deal=showdown(
                _HIGH,
                one_of(
                    holding_of(Category.STRAIGHT, ACE, 2, 3, 4, 5, 9, JACK),
                    holding_of(Category.STRAIGHT, ACE, 2, 3, 4, 5, 5, 8),
                    holding_of(Category.HIGH_CARD, QUEEN, KING, ACE, 2, 3),
                ),
            ),
            easier=Easier(
                _("Start at the ace, and count down: king, queen, jack, ten."),
                form="five",
                deal=showdown(_HIGH, holding_of(Category.STRAIGHT, TEN, JACK, QUEEN, KING, ACE)),
            ),
        ),
        LessonStep(
            Rule.HAND_RANKING,
            _("Five cards of one suit are a *flush*. Four are not enough. With more than five, take the highest."),
            "read-hand",
            name="flush",
            form="five",
            deal=showdown(_HIGH, _FLUSH),
        ),
        LessonStep(
            Rule.HAND_RANKING,
            _("A flush beats a straight, and a straight beats three of a kind. Look for those two first."),
            "read-hand",
            name="flush-over-straight",
            form="in-order",
            deal=showdown(_HIGH, _FLUSH, _STRAIGHT, _TRIPS),
            easier=Easier(
                _("Find the five cards of one suit. That flush beats a straight."),
                form="best",
                deal=showdown(_HIGH, _FLUSH, _STRAIGHT),
            ),
        ),
    ),
    can_now=_("You can spot a straight or a flush among seven cards."),
)

BIG_HANDS = Lesson(
    "big-hands",
    _("The biggest hands"),
    _for_high(
        LessonStep(
            Rule.HAND_RANKING,
            _("Three of a kind with a pair is a *full house*. It beats a flush."),
            "read-hand",
            name="full-house",
            form="best",
            deal=showdown(_HIGH, _FULL_HOUSE, one_of(_FLUSH, _TRIPS)),
        ),
        LessonStep(
            Rule.HAND_RANKING,
            _("*Four of a kind* beats a full house. Best of all is a *straight flush*: a straight in one suit."),
            "read-hand",
            name="quads",
            form="in-order",
            deal=showdown(_HIGH, high(Category.STRAIGHT_FLUSH), high(Category.QUADS), _FULL_HOUSE),
        ),
        Slide(_("You have now met all nine hands."), chart="ranking"),
        LessonStep(
            Rule.HAND_RANKING,
            _(
                "Between hands of one kind, compare the main cards first: a full house's three, the higher pair, a flush's top card."
            ),
            "read-hand",
            name="same-kind",
            form="best",
            deal=showdown(_HIGH, _FULL_HOUSE, _FULL_HOUSE),
        ),
        LessonStep(
            Rule.HAND_RANKING,
            _("At the showdown you name each hand aloud. Look for a flush, then a straight, then the matching cards."),
            "read-hand",
            form="name",
        ),
    ),
    can_now=_("You can name any high hand, and say which of two is better."),
)


def reading_the_low(game: Game) -> Iterator[LessonStep]:
    if _LOW not in game.sides:
        return
    _side, rule, qualifier = game.half(_LOW)
    yield LessonStep(
        rule,
        _("Half the pot goes to the best *low*: five different cards, eight or lower. For low, the ace counts as one.")
        if qualifier
        else _("A *low* is a player's five lowest cards. The ace counts as one."),
        "read-hand",
        form="five",
        deal=showdown(_LOW, low([6, 7, 8], ace=True)),
    )
    yield LessonStep(
        rule,
        _("A pair is no use in a low. Take one of the two, then the next lowest card."),
        "read-hand",
        name="pair",
        form="five",
        deal=showdown(_LOW, low([7, 8], spare_pair=True)),
    )
    yield LessonStep(
        rule,
        _("A low is named for its highest card. Cards in a row, or of one suit, do not spoil it."),
        "read-hand",
        name="name",
        form="name",
        deal=showdown(_LOW, low([6, 7, 8], in_a_row=True)),
    )
    yield LessonStep(
        rule,
        _("Without five different cards of eight or lower, a player has *no low*. A nine is not good enough.")
        if qualifier
        else _("Without five different cards, a pair has to play. That loses to any low without a pair."),
        "read-hand",
        name="none",
        form="name" if qualifier else "best",
        deal=showdown(_LOW, low([9])) if qualifier else showdown(_LOW, four_ranks, low([9, 10])),
    )
    yield LessonStep(
        rule,
        _(
            "Compare lows from the highest card down. At the first difference, the lower wins: 7-6-5-4-3 beats 8-4-3-2-A."
        ),
        "read-hand",
        name="order",
        form="in-order",
        deal=showdown(_LOW, low([7]), low([8], ace=True), low([8])),
        easier=Easier(
            _("Find the highest card in each low. The lower of those two wins."),
            form="best",
            deal=showdown(_LOW, low([6]), low([8])),
        ),
    )


LOW_HANDS = Lesson(
    "low-hands",
    _("Reading a low"),
    (reading_the_low,),
    can_now=_("You can read a low, and say which of two is better."),
)

UNIT = Unit(
    "reading-hands",
    _("Reading hands"),
    (MATCHING_CARDS, STRAIGHTS_AND_FLUSHES, BIG_HANDS, LOW_HANDS),
    _("Read the hands"),
    frozenset({Duty.READ_HANDS}),
)

"""The unit on fourth street and after: who acts first, what to call, and when the raising stops."""

from collections.abc import Iterator

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.plain import boards, four_of_a_suit, on_topic
from tutor.drills.question import Question
from tutor.drills.turn import Turn
from tutor.rulebook.lessons.by_house import by_house
from tutor.rulebook.lessons.lesson import Lesson, LessonStep, on
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.announcements import passes_over_face_pairs
from tutor.stud.cards import seen
from tutor.stud.games import Game, Side, Street
from tutor.stud.house import CapLifted, OpenPair
from tutor.stud.lead import ties_go_by_suit
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule


def _reading_boards(game: Game) -> Iterator[LessonStep]:
    rule = game.leader.rule
    if game.leader.side is Side.HIGH:
        yield LessonStep(
            rule,
            _(
                "A player's upcards are their *board*. The best board acts first. With no pair showing, the highest card wins."
            ),
            "first-to-act",
            form="tap-board",
            deal=boards("aA", "de", "bc"),
        )
        yield LessonStep(
            rule,
            _("When the highest cards tie, the next card decides."),
            "first-to-act",
            name="next-card",
            deal=boards("be", "ce", "ad"),
        )
        yield LessonStep(
            rule,
            _("Any pair beats high cards, and the higher pair beats the lower. Call the best board aloud."),
            "first-to-act",
            name="pair",
            form="call-board",
            deal=boards("aa", "bb", "cA"),
        )
        return
    yield LessonStep(
        rule,
        _("A player's upcards are their *board*. The lowest board acts first. Go by its highest card; the ace is low."),
        "first-to-act",
        form="tap-board",
        deal=boards("Ab", "ac", "de"),
    )
    yield LessonStep(
        rule,
        _("When the highest cards tie, the lower next card decides."),
        "first-to-act",
        name="next-card",
        deal=boards("ac", "bc", "de"),
    )
    yield LessonStep(
        rule,
        _("Any pair is worse than no pair, however small its cards. Call the lowest board aloud."),
        "first-to-act",
        name="pair",
        form="call-board",
        deal=boards("aa", "bc", "de"),
    )


def _how_a_tie_is_broken(question: Question) -> str:
    if ties_go_by_suit(question.hand.setup):
        return gettext("Two boards can tie. In your room, the one whose highest card has the higher suit acts first.")
    return gettext("Two boards can tie. In your room, the one that you deal to first acts first.")


def _tied_boards(game: Game) -> Iterator[LessonStep]:
    # One house breaks the tie differently from game to game.
    yield LessonStep(Rule.FIRST_TIE, _how_a_tie_is_broken, condition=on(Street.FOURTH), name=game.code)


BOARDS = Lesson(
    "boards",
    _("Who acts first"),
    (_reading_boards, _tied_boards),
    can_now=_("You can read the boards on fourth street, and call who acts first."),
)


def _shows_a_pair(turn: Turn) -> bool:
    return len({card.rank for card in seen(turn.player.board)}) == 1


def _the_pair_is_to_bet(question: Question) -> bool:
    return _shows_a_pair(Turn.of(question.hand))


def _the_pair_has_checked(question: Question) -> bool:
    turn = Turn.of(question.hand)
    return turn.round.begun and not _shows_a_pair(turn)


def _a_big_bet_is_out(question: Question) -> bool:
    turn = Turn.of(question.hand)
    return min(turn.ruling.raise_to) - turn.round.level == question.hand.setup.stakes.big_bet


def the_open_pair(game: Game) -> Iterator[LessonStep]:
    if not game.open_pair_matters:
        text = _("A pair showing on fourth street is an *open pair*. In this game it changes nothing: bets stay small.")
        yield LessonStep(Rule.OPEN_PAIR_HIGH_ONLY, text, "legal-bets", _the_pair_is_to_bet, form="most", chart="stakes")
        return
    a_choice = _("A pair showing on fourth street is an *open pair*. Its player may choose the small or the big bet.")
    no_choice = _(
        "A pair showing on fourth street is an *open pair*. In your room it changes nothing: bets stay small."
    )
    yield LessonStep(
        Rule.OPEN_PAIR_WHO,
        by_house("open_pair", {OpenPair.PAIR_HOLDER: a_choice, OpenPair.ANYONE: a_choice, OpenPair.NOBODY: no_choice}),
        "legal-bets",
        _the_pair_is_to_bet,
        form="most",
        chart="stakes",
    )


def _after_the_open_pair(game: Game) -> Iterator[LessonStep]:
    if not game.open_pair_matters:
        return
    who_else = {
        OpenPair.PAIR_HOLDER: _("In your room, only a player who shows a pair has that choice. The others bet small."),
        OpenPair.ANYONE: _("In your room, an open pair gives everyone that choice, even after the pair checks."),
    }
    yield LessonStep(
        Rule.OPEN_PAIR_WHO,
        by_house("open_pair", who_else),
        "legal-bets",
        _the_pair_has_checked,
        name="others",
        form="most",
        chart="stakes",
        holds_in=lambda house: house.open_pair in who_else,
    )
    yield LessonStep(
        Rule.OPEN_PAIR_RAISES,
        _("Once somebody bets or raises big, every later raise on that street is big, for everyone."),
        "legal-bets",
        _a_big_bet_is_out,
        form="least",
        chart="stakes",
    )


FOURTH_STREET = Lesson(
    "fourth-street",
    _("The open pair"),
    (the_open_pair, _after_the_open_pair),
    can_now=_("You can say what may be bet when a pair shows on fourth street."),
)


def _reading_longer_boards(game: Game) -> Iterator[LessonStep]:
    if game.leader.side is Side.HIGH:
        yield LessonStep(
            game.leader.rule,
            _("Read the boards again on every street. They rank as hands do: three of a kind, two pair, one pair."),
            "first-to-act",
            name="again",
            form="call-board",
            deal=boards("aabb", "eecd", "Afdc"),
        )
        yield LessonStep(
            Rule.FIRST_NO_DRAWS,
            _("Cards towards a straight or a flush are only high cards. Any pair beats them."),
            form="tap-board",
        )
    else:
        yield LessonStep(
            game.leader.rule,
            _("Read the boards again on every street, always from the highest card down."),
            "first-to-act",
            name="again",
            form="tap-board",
            deal=boards("cde", "abf", "bbc"),
        )
    if not game.ends_face_up(Street.SEVENTH):
        yield LessonStep(Rule.FIRST_SEVENTH, _("The seventh card is face down, so the same four upcards decide again."))


def _what_to_announce(question: Question) -> str:
    setup = question.hand.setup
    if passes_over_face_pairs(setup.game, setup.house):
        return gettext(
            "On every street, announce the board that acts first, and each new pair except jacks, queens or kings."
        )
    return gettext("On every street, announce the board that acts first, and each new pair.")


def announcing_pairs(game: Game) -> Iterator[LessonStep]:
    name = "" if game.calls_face_pairs else "small-pairs"
    yield LessonStep(
        Rule.ANNOUNCE_REQUIRED, _what_to_announce, "procedure", name=name, deal=on_topic("announce", boards("aa", "bc"))
    )


LATER_STREETS = Lesson(
    "later-streets",
    _("Fifth, sixth and seventh street"),
    (
        _reading_longer_boards,
        announcing_pairs,
        LessonStep(
            Rule.ANNOUNCE_REQUIRED,
            _("Never point out a possible straight (cards in a row) or flush (one suit). That would help a player."),
            "procedure",
            deal=on_topic("announce", four_of_a_suit),
            name="draws",
        ),
    ),
    can_now=_("You can start every street, and know what to announce and what to keep to yourself."),
)


def _how_many_raises(question: Question) -> str:
    count = question.hand.setup.house.raise_cap
    return ngettext(
        "Your room allows one bet and {count} raise on a street. That is the *cap*: then players only call or fold.",
        "Your room allows one bet and {count} raises on a street. That is the *cap*: then players only call or fold.",
        count,
    ).format(count=count)


def _one_raise_is_left_on_third(question: Question) -> bool:
    turn = Turn.of(question.hand)
    return question.hand.street == Street.THIRD and bool(turn.ruling.raise_to)


def _is_capped_after_third(question: Question) -> bool:
    turn = Turn.of(question.hand)
    return question.hand.street > Street.THIRD and not turn.ruling.raise_to


THE_CAP = Lesson(
    "the-cap",
    _("The cap on raises"),
    (
        LessonStep(Rule.BET_CAP, _how_many_raises, "legal-bets", _is_capped_after_third, form="may-raise"),
        LessonStep(
            Rule.BET_CAP,
            _("On third street, the first increase stands as the bet. Count the raises only after it."),
            "legal-bets",
            _one_raise_is_left_on_third,
            name="third",
            form="may-raise",
        ),
        LessonStep(
            Rule.BET_CAP_LIFTED,
            by_house(
                "cap_lifted",
                {
                    CapLifted.TWO_PLAYERS_LEFT: _(
                        "In your room, two players have no cap. But once it is reached with three, a later fold does not lift it."
                    ),
                    CapLifted.STREET_STARTS_HEADS_UP: _(
                        "In your room there is no cap if only two players had chips when the street began. Otherwise it holds."
                    ),
                    CapLifted.NEVER: _(
                        "Some rooms let two players raise without a cap. In your room, the cap always holds."
                    ),
                },
            ),
            "legal-bets",
            form="may-raise",
        ),
    ),
    can_now=_("You can count the raises, and say when the betting is capped."),
)

UNIT = Unit(
    "later-streets",
    _("Fourth to seventh street"),
    (BOARDS, FOURTH_STREET, LATER_STREETS, THE_CAP),
    _("Call every street"),
    frozenset({Duty.CALL_A_PAIR}),
)

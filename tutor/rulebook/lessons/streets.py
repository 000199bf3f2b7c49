"""The lessons on betting, street by street."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from tutor.drills.question import Question
from tutor.drills.words.rules import RULES
from tutor.rulebook.lessons.lesson import Lesson, LessonStep, on
from tutor.stud.cards import ace_high, ace_low
from tutor.stud.games import Game, Side, Street
from tutor.stud.rules import Rule as R


def _is_the_opener_s_turn(question: Question) -> bool:
    return question.hand.round is not None and not question.hand.round.begun


def _finding_the_opener(game: Game) -> Iterator[LessonStep]:
    side, order, rule = game.opener
    # A game in which the ace can open is taught in the words of its rule pages.
    by_rank, by_suit = RULES[rule].text, RULES[R.BRING_IN_SUIT].text
    if side is Side.LOW and order is ace_high:
        by_rank = _(
            "Find the lowest upcard and ask that player for the bring-in. Take care with the ace: it is the highest card."
        )
        by_suit = _(
            "When the lowest rank shows twice, the suit decides. The two of clubs is the lowest card in the deck."
        )
    elif side is Side.HIGH and order is ace_low:
        by_rank = _(
            "Find the highest upcard and ask that player for the bring-in. Take care with the ace: it is the lowest card."
        )
        by_suit = _(
            "When the highest rank shows twice, the suit decides. The king of spades is the highest card in the deck."
        )
    yield LessonStep(rule, by_rank)
    yield LessonStep(R.BRING_IN_SUIT, by_suit, chart="suits")


THIRD_STREET = Lesson(
    "third-street",
    _("Third street: the bring-in"),
    (
        _finding_the_opener,
        LessonStep(
            R.BRING_IN_FULL_BET,
            _("That player may not check or fold. They post the bring-in, or choose to make a whole small bet."),
            condition=_is_the_opener_s_turn,
        ),
        LessonStep(
            R.BET_COMPLETE,
            _("The others may fold, call the bring-in or increase it, which is called completing."),
            "legal-bets",
        ),
        LessonStep(
            R.ANTE_DEAD,
            _("Once it is in the pot, an ante is nobody's. It does not make a later call any cheaper."),
            condition=on(Street.THIRD),
        ),
        LessonStep(
            R.BRING_IN_NO_OPTION,
            _(
                "If the others only call the bring-in or fold, the round is over. Its player gets another turn only if the bet has gone up."
            ),
        ),
        LessonStep(
            R.BET_ROUND_ENDS,
            _(
                "On every street, the round is over when everyone who is still in has had a turn and put in the same amount."
            ),
            "next-to-act",
        ),
    ),
)


def _reading_boards(game: Game) -> Iterator[LessonStep]:
    if game.leader.side is Side.HIGH:
        text = _(
            "A player's upcards are their board, and from now on the best board acts first. A pair beats any high cards; otherwise the highest card wins, then the next."
        )
    else:
        text = _(
            "A player's upcards are their board, and from now on the lowest board acts first. Compare from the highest card down; any pair is worse than no pair."
        )
    yield LessonStep(game.leader.rule, text, condition=on(Street.FOURTH))


def _the_open_pair(game: Game) -> Iterator[LessonStep]:
    if game.open_pair_matters:
        yield LessonStep(R.OPEN_PAIR_WHO, _("Two upcards of one rank on fourth street are an open pair."))
        yield LessonStep(
            R.OPEN_PAIR_RAISES,
            _("Where the big bet is allowed, the size can go up during the round, but it never comes down again."),
        )
    else:
        yield LessonStep(
            R.OPEN_PAIR_HIGH_ONLY,
            _(
                "Two upcards of one rank on fourth street are an open pair. In this game it changes nothing, and the bets stay small."
            ),
        )


FOURTH_STREET = Lesson(
    "fourth-street",
    _("Fourth street: the open pair"),
    (
        _reading_boards,
        LessonStep(R.FIRST_TIE, _("Two boards can show exactly the same ranks."), condition=on(Street.FOURTH)),
        _the_open_pair,
    ),
)


def _reading_boards_again(game: Game) -> Iterator[LessonStep]:
    text = _("Read the boards again on every street. A new card can move the lead to another seat.")
    yield LessonStep(game.leader.rule, text, condition=on(Street.FIFTH))


def _what_changes_no_board(game: Game) -> Iterator[LessonStep]:
    if game.leader.side is Side.HIGH:
        yield LessonStep(
            R.FIRST_NO_DRAWS,
            _(
                "Only what is already made counts. Four cards towards a straight or a flush are just high cards, and any pair beats them."
            ),
        )
    if not game.ends_face_up(Street.SEVENTH):
        yield LessonStep(
            R.FIRST_SEVENTH, _("The seventh card goes face down, so the same boards decide who starts the last round.")
        )


LATER_STREETS = Lesson(
    "later-streets",
    _("Fifth, sixth and seventh street"),
    (
        _reading_boards_again,
        LessonStep(
            R.BET_LIMITS,
            _("From fifth street on, every bet and raise is the big size."),
            "legal-bets",
            condition=on(Street.FIFTH, Street.SIXTH, Street.SEVENTH),
        ),
        _what_changes_no_board,
        LessonStep(R.BET_CAP, _("Count the raises: after the last one, the cap, players may only call or fold.")),
        LessonStep(R.BET_CAP_LIFTED, _("Some rooms let two players raise each other without a cap.")),
        LessonStep(
            R.ANNOUNCE_REQUIRED,
            _(
                "When a street is out, call the cards that start it, and every new pair. Never point out a possible straight or flush."
            ),
        ),
    ),
)

CHANGE = Lesson(
    "change",
    _("Giving change"),
    (
        LessonStep(
            R.CHIP_CHANGE,
            _(
                "One large chip that is put out in silence is not a raise. Say what the action is, and give back what is over."
            ),
        ),
        LessonStep(
            R.CHIP_SEVERAL,
            _(
                "Several silent chips are a call if every one was needed for it, or if the extra is under half a raise. Otherwise they are a full raise, and the player may owe you the rest."
            ),
        ),
    ),
)

SPREAD_LIMIT = Lesson(
    "spread-limit",
    _("Spread limit"),
    (
        LessonStep(
            R.SPREAD_BET,
            _(
                "A game that is written 1-5, not 5/10, has no small and big bet. On every street a player may bet any amount from the least to the most."
            ),
            "legal-bets",
        ),
        LessonStep(
            R.SPREAD_RAISE,
            _(
                "A raise must add at least as much as the last bet or raise did, and at most the top of the spread. At 1-5, a bet of 3 may be raised to 6, 7 or 8."
            ),
            "legal-bets",
        ),
        LessonStep(
            R.SPREAD_BRING_IN,
            _("Third street is simpler than at fixed limit. The bring-in is already a bet, so nobody completes it."),
            "legal-bets",
        ),
    ),
)

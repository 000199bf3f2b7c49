"""The first lessons, which assume no poker, and the one for those who know hold'em."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from tutor.drills.kinds.read_hand import cards_to_read
from tutor.drills.question import NOBODY, Question
from tutor.rulebook.lessons.lesson import Condition, Lesson, LessonStep, about, on
from tutor.stud.cards import seen
from tutor.stud.games import Game, Side, Street
from tutor.stud.hand_values import Category, high_value
from tutor.stud.rules import Rule as R


def _is_the_first_card(question: Question) -> bool:
    return about("first-card")(question) and question.hand.last_action is None


def _is_a_later_street(question: Question) -> bool:
    return about("first-card")(question) and question.hand.last_action is not None


def _a_bet_is_unanswered(question: Question) -> bool:
    return question.hand.street == Street.FOURTH and question.key["player"] != NOBODY


def _shows_a_pair(question: Question) -> bool:
    boards = [high_value(seen(player.board)) for player in question.hand.live]
    return question.hand.street == Street.FOURTH and any(board.category is Category.PAIR for board in boards)


def _makes(*categories: Category) -> Condition:
    """And has no third pair, which would take another sentence."""

    def condition(question: Question) -> bool:
        return _ranks_held(question) >= 5 and high_value(cards_to_read(question.situation)).category in categories

    return condition


def _makes_a_low(question: Question) -> bool:
    return _ranks_held(question) > 5


def _ranks_held(question: Question) -> int:
    return len({card.rank for card in cards_to_read(question.situation)})


def _who_opens(game: Game) -> Iterator[LessonStep]:
    if game.opener.side is Side.LOW:
        by_rank = _(
            "Each player gets two cards face down and one face up. The lowest of these upcards must start the betting with a forced bet, the bring-in."
        )
        by_suit = _(
            "A card has a rank, such as 7 or king, and one of four suits. When two ranks tie for the bring-in, the lower suit pays."
        )
    else:
        by_rank = _(
            "Each player gets two cards face down and one face up. The highest of these upcards must start the betting with a forced bet, the bring-in."
        )
        by_suit = _(
            "A card has a rank, such as 7 or king, and one of four suits. When two ranks tie for the bring-in, the higher suit pays."
        )
    yield LessonStep(game.opener.rule, by_rank, chart="ranks")
    yield LessonStep(R.BRING_IN_SUIT, by_suit, chart="suits")


def _who_leads(game: Game) -> Iterator[LessonStep]:
    if game.leader.side is Side.HIGH:
        yield LessonStep(
            game.leader.rule,
            _(
                "Four more cards follow, each with a round of betting that the best upcards start. A pair, two cards of one rank, beats any cards that do not match."
            ),
            condition=_shows_a_pair,
        )
    else:
        yield LessonStep(
            game.leader.rule,
            _(
                "Four more cards follow, each with a round of betting that the lowest upcards start. Compare each player's highest upcard first, and count a pair, two of one rank, as worst of all."
            ),
            condition=on(Street.FOURTH),
        )


def _who_wins(game: Game) -> Iterator[LessonStep]:
    half = game.halves[0]
    if half.side is Side.HIGH:
        yield LessonStep(
            half.rule,
            _(
                "At the end, a player's hand is the best five of their seven cards. Take the cards that match in rank, and fill up to five with the highest of the rest."
            ),
            "read-hand",
            _makes(Category.PAIR, Category.TWO_PAIR, Category.TRIPS),
            "ranking",
        )
        yield LessonStep(
            half.rule,
            _(
                "Five ranks in a row are a straight, and five cards of one suit are a flush. The best hand wins the pot: all the chips that were bet."
            ),
            "read-hand",
            _makes(Category.STRAIGHT, Category.FLUSH),
            "ranking",
            name="straights",
        )
    else:
        yield LessonStep(
            half.rule,
            _(
                "At the end, the lowest hand wins the pot: all the chips that were bet. Take a player's five lowest cards of different ranks, and name the hand for the highest of them."
            ),
            "read-hand",
            _makes_a_low,
            "ranks",
        )


FIRST_HAND = Lesson(
    "first-hand",
    _("Your first hand"),
    (
        LessonStep(
            R.DEAL_ORDER,
            _(
                "You are the dealer, at the bottom of the table. You give the cards out one at a time, clockwise, starting on your left."
            ),
            condition=_is_the_first_card,
        ),
        _who_opens,
        _who_leads,
        LessonStep(
            R.BET_ROUND_ENDS,
            _(
                "Clockwise, players check (pass) until one bets, and then each must call (match it), raise (bet more) or fold (give up). The round goes on until all who are left have put in the same."
            ),
            "next-to-act",
            condition=_a_bet_is_unanswered,
        ),
        _who_wins,
    ),
    is_first_hand=True,
)

ANTES = Lesson(
    "antes",
    _("Antes and stakes"),
    (
        LessonStep(
            R.ANTE_POST,
            _(
                "Before you deal, every player puts out an ante, and you sweep the antes into the middle. They start the pot, and never count towards a later bet."
            ),
            mentions=(R.ANTE_DEAD,),
        ),
        LessonStep(
            R.BET_LIMITS,
            _(
                "A game is named for its two bet sizes, the small bet and the big bet. While the players hold three or four cards, each bet or raise adds one small bet, and one who has checked may still raise."
            ),
            "legal-bets",
            condition=on(Street.FOURTH),
            chart="stakes",
        ),
        LessonStep(
            R.BET_LIMITS,
            _(
                "Each stage of a hand is a street, named for the number of cards held. From fifth street on, each bet or raise adds one big bet."
            ),
            "legal-bets",
            condition=on(Street.FIFTH, Street.SIXTH),
            name="big",
            chart="streets",
        ),
    ),
)

COUNTING_CHIPS = Lesson(
    "counting-chips",
    _("Counting chips"),
    (
        LessonStep(
            R.CHIP_COUNT,
            _("Nobody prints a total on the table. You read an amount from the colours of its chips."),
            chart="chips",
            name="colours",
        ),
        LessonStep(
            R.CHIP_COUNT,
            _(
                "Never count chips one by one. Keep each colour apart, leave full stacks of twenty whole, and cut the rest into short stacks of one height, which you can read at a glance."
            ),
            chart="cuts",
            name="cuts",
        ),
        LessonStep(
            R.CHIP_COUNT, _("Count the largest value first, say its total, and add each smaller colour to that.")
        ),
    ),
)

THE_DEAL = Lesson(
    "the-deal",
    _("The deal"),
    (
        LessonStep(
            R.DEAL_ORDER,
            _(
                "Each street after the third is one more card for everyone who has not folded. That includes a player who is all-in, with no chips left."
            ),
            condition=about("dealt-to"),
            name="dealt-to",
        ),
        LessonStep(
            R.DEAL_ORDER,
            _("You always start on your left, whoever is winning, and pass over those who have folded."),
            condition=_is_a_later_street,
        ),
        LessonStep(
            R.DEAL_ORDER,
            _(
                "Third street is three cards each: down, down, up. The fourth, fifth and sixth cards go face up, and the seventh face down."
            ),
            condition=about("face"),
            name="face",
        ),
        LessonStep(
            R.DEAL_BURN,
            _(
                "Once before each street from fourth on, take the top card off, face down. This is the burn, and it is kept apart from the muck, where folded cards go."
            ),
        ),
    ),
)

FROM_HOLDEM = Lesson(
    "stud-and-holdem",
    _("Stud and hold'em"),
    (
        LessonStep(
            R.GAME_VERSUS_HOLDEM,
            _("Hold'em has four betting rounds. Stud has one on every street, from third to seventh."),
            condition=about("betting-rounds"),
            chart="streets",
        ),
        LessonStep(
            R.GAME_VERSUS_HOLDEM,
            _("Forget the blinds. Everyone pays an ante, and the worst upcard must open with the bring-in."),
            condition=about("forced-bets"),
            name="forced-bets",
        ),
        LessonStep(
            R.GAME_VERSUS_HOLDEM,
            _("Nothing is dealt to the middle. Each player has up to four upcards, which are their own board."),
            condition=about("shared-cards"),
            name="shared-cards",
        ),
        LessonStep(
            R.GAME_VERSUS_HOLDEM,
            _("There is no button. You read the boards on every street, and call the one that starts."),
            condition=about("order-of-action"),
            name="order",
        ),
    ),
    is_aside=True,
)

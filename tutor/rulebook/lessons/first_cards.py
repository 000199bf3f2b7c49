"""The first unit, which assumes no poker at all: a whole hand to watch, and how the cards go out."""

from collections.abc import Iterator

from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.plain import boards, first_seat_folded, high, low, on_topic, showdown
from tutor.drills.question import Question
from tutor.rulebook.lessons.lesson import Condition, Lesson, LessonStep, Slide, Stop, about
from tutor.rulebook.lessons.unit import Unit
from tutor.stud.cards import ace_high
from tutor.stud.games import Game, Side, Street
from tutor.stud.hand_values import Category
from tutor.stud.payout import hand_value
from tutor.stud.routine import Duty
from tutor.stud.rules import Rule


def _somebody_is_all_in(question: Question) -> bool:
    return any(player.all_in for player in question.hand.players)


def _answered(topic: str, answer: str) -> Condition:
    return lambda question: (
        about(topic)(question) and question.key["answer"] == answer and not _somebody_is_all_in(question)
    )


def _is_the_first_card(question: Question) -> bool:
    return about("first-card")(question) and question.hand.last_action is None


def _an_all_in_is_dealt_to(question: Question) -> bool:
    return about("dealt-to")(question) and _somebody_is_all_in(question)


def _a_hand_to_watch(game: Game) -> Iterator[Slide]:
    is_for_high = game.leader.side is Side.HIGH
    yield Slide(
        _("Poker players bet chips on who has the best cards. The winner takes all those chips: the *pot*.")
        if is_for_high
        else _(
            "In this game, players bet chips on who has the lowest cards. The winner takes all those chips: the *pot*."
        ),
        Stop.SEVENTH_CALLED,
    )
    yield Slide(
        _("You are the *dealer*, at the bottom. You deal, keep order and pay the winner. Watch one hand."), Stop.SEATED
    )
    yield Slide(_("First, every player pays a small *ante*. That starts the pot."), Stop.ANTES)
    yield Slide(_("Each player gets two cards face down, and one face up: an *upcard*."), Stop.THIRD_DEALT)
    yield Slide(
        _("The lowest upcard must start the betting. The others match that bet to stay in.")
        if game.opener.side is Side.LOW
        else _("The highest upcard must start the betting. The others match that bet to stay in."),
        Stop.THIRD_CALLED,
    )
    yield Slide(_("Everyone gets another upcard, and the betting starts again."), Stop.FOURTH_BET)
    yield Slide(_("Seat 2 will not pay to go on, and *folds*: gives up this hand."), Stop.FOURTH_CALLED)
    yield Slide(_("Three more cards follow, with betting after each. That makes seven."), Stop.SEVENTH_DEALT)
    yield Slide(
        _("The *showdown*: all cards go face up. Seat 3's three eights and two jacks beat seat 1's two kings.")
        if is_for_high
        else _(
            "The *showdown*: each player's five lowest cards count. Seat 3's go no higher than eight. Seat 1's reach nine."
        ),
        Stop.SHOWDOWN,
    )
    yield Slide(
        _("You push the pot to the winner. Later you will learn how a low hand can win half. Now you try.")
        if game.splits
        else _("You push the pot to the winner. That was a whole hand. Now you try."),
        Stop.PUSHED,
    )


def _who_opens(game: Game) -> Iterator[LessonStep]:
    yield LessonStep(
        game.opener.rule,
        _("The lowest upcard must make the first bet. That bet is the *bring-in*.")
        if game.opener.side is Side.LOW
        else _("The highest upcard must make the first bet. That bet is the *bring-in*."),
        "bring-in",
        form="tap-upcard",
        deal=boards("a", "b", "c"),
        chart="ranks",
    )
    yield LessonStep(
        game.opener.rule,
        _("Take care with the *ace*, A. For the bring-in, it is the highest card of all.")
        if game.opener.order is ace_high
        else _("Take care with the *ace*, A. In this game, it is the lowest card of all."),
        "bring-in",
        name="ace",
        deal=boards("a", "b", "A"),
        chart="ranks",
    )


def _who_leads(game: Game) -> Iterator[LessonStep]:
    is_for_high = game.leader.side is Side.HIGH
    yield LessonStep(
        game.leader.rule,
        _("After that, the best upcards start the betting. A *pair*, such as two eights, beats any unmatched cards.")
        if is_for_high
        else _("After that, the lowest upcards start the betting. Go by each player's highest card."),
        "first-to-act",
        form="tap-board",
        deal=boards("bb", "ad", "ce") if is_for_high else boards("ab", "cd", "ef"),
    )


def _who_wins(game: Game) -> Iterator[LessonStep]:
    half = game.halves[0]
    if half.side is Side.HIGH:
        text = _("At the showdown, all the cards are turned up. Find each player's pair: the higher pair wins.")
        deal = showdown(Side.HIGH, high(Category.PAIR), high(Category.PAIR))
    else:
        text = _(
            "At the showdown, find each player's five lowest cards. Compare the highest of each five: the lower wins."
        )
        deal = showdown(Side.LOW, low([6, 7]), low([9, 10]))
    yield LessonStep(half.rule, text, "read-hand", _tops_differ, form="best", deal=deal)


def _tops_differ(question: Question) -> bool:
    hand = question.hand
    values = [hand_value(hand, player.seat, hand.setup.game.sides[0]) for player in hand.live]
    return len({value.ranks[0] for value in values if value}) == len(values)


FIRST_HAND = Lesson(
    "first-hand",
    _("Your first hand"),
    (
        _a_hand_to_watch,
        LessonStep(
            Rule.DEAL_ORDER,
            _("Deal one card at a time, clockwise. Start with the player on your left."),
            condition=_is_the_first_card,
        ),
        _who_opens,
        _who_leads,
        _who_wins,
    ),
    is_first_hand=True,
    can_now=_("You can follow a hand from the first card to the pot, and find who bets first."),
)


def _up_or_down(game: Game) -> Iterator[LessonStep]:
    yield LessonStep(
        Rule.DEAL_ORDER,
        _(
            "Each stage is a *street*. The first three cards are third street. Fourth, fifth and sixth street come face up."
        ),
        condition=_answered("face", "up"),
        name="up",
    )
    if not game.ends_face_up(Street.SEVENTH):
        yield LessonStep(
            Rule.DEAL_ORDER,
            _("Four upcards are all that a player gets. The last card, seventh street, comes face down."),
            condition=_answered("face", "down"),
            name="down",
        )


THE_DEAL = Lesson(
    "the-deal",
    _("The deal"),
    (
        _up_or_down,
        LessonStep(
            Rule.DEAL_ORDER,
            _("Deal every street from your left, whoever is winning. Skip anyone who has folded."),
            "procedure",
            deal=on_topic("first-card", first_seat_folded),
            name="folded",
        ),
        LessonStep(
            Rule.DEAL_ORDER,
            _("A player who has bet every chip is *all-in*. They have not folded, so they still get cards."),
            condition=_an_all_in_is_dealt_to,
            name="all-in",
        ),
        LessonStep(
            Rule.DEAL_BURN,
            _(
                "From fourth street on, first *burn* a card: lay it aside, face down. Keep it out of the *muck*, the folded cards."
            ),
            condition=_answered("burn", "burn"),
        ),
        LessonStep(
            Rule.DEAL_BURN,
            _("Burn once for each street, not for each player. Third street has no burn."),
            condition=_answered("burn", "no-burn"),
            name="once",
        ),
    ),
    can_now=_("You can deal all seven cards: to the right players, the right way up, with a burn."),
)

UNIT = Unit(
    "first-cards", _("The first cards"), (FIRST_HAND, THE_DEAL), _("Deal the cards"), frozenset({Duty.BURN, Duty.DEAL})
)

"""What players say. It must fit beside a seat on a phone, in two lines of eleven letters, in every language.

Which of its wordings is used depends only on the seat and on what lies face up. So a player error sounds like the same
move made rightly, and a reload repeats what was said.
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from django.utils.text import capfirst
from django.utils.translation import pgettext_lazy

from tutor.drills.incidents.incident import IllegalMove, IncidentKind, PlayerQuestion
from tutor.drills.question import Situation
from tutor.stud.actions import BringIn, Call, Fold, Move, Raise
from tutor.stud.hand import Hand
from tutor.stud.irregularities import Mishap
from tutor.stud.routine import Duty

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Wordings = Sequence["StrOrPromise"]

FOLDS = (
    pgettext_lazy("a player says", "Fold"),
    pgettext_lazy("a player says", "I'm out"),
    pgettext_lazy("a player says", "I fold"),
    pgettext_lazy("a player says", "I'll fold"),
)
CHECKS = (
    pgettext_lazy("a player says", "Check"),
    pgettext_lazy("a player says", "I check"),
    pgettext_lazy("a player says", "I'll check"),
)
CALLS = (
    pgettext_lazy("a player says", "Call"),
    pgettext_lazy("a player says", "I call"),
    pgettext_lazy("a player says", "I'll call"),
    pgettext_lazy("a player says", "Okay, call"),
)
BRING_INS = (
    pgettext_lazy("a player says", "In for {amount}"),
    pgettext_lazy("a player says", "Bring it in, {amount}"),
)
BETS = (
    pgettext_lazy("a player says", "Bet {amount}"),
    pgettext_lazy("a player says", "I bet {amount}"),
    pgettext_lazy("a player says", "I'll bet {amount}"),
)
# Whether it is a completion, a raise or the cap is for the dealer to say.
RAISES = (
    pgettext_lazy("a player says", "Make it {amount}"),
    pgettext_lazy("a player says", "Raise to {amount}"),
    pgettext_lazy("a player says", "Up to {amount}"),
)
ALL_INS = (
    pgettext_lazy("a player says", "All in, {amount}"),
    pgettext_lazy("a player says", "All in for {amount}"),
)
CLAIMS = (
    pgettext_lazy("a player says", "{name}!"),
    pgettext_lazy("a player says", "{name} here"),
)

QUESTIONS: dict[PlayerQuestion, Wordings] = {
    PlayerQuestion.ASKS_THE_CALL: (
        pgettext_lazy("a player says", "How much to me?"),
        pgettext_lazy("a player says", "How much to call?"),
    ),
    PlayerQuestion.ASKS_TO_RAISE: (
        pgettext_lazy("a player says", "Can I raise?"),
        pgettext_lazy("a player says", "Can I raise here?"),
    ),
    PlayerQuestion.ASKS_THE_LEAST: (pgettext_lazy("a player says", "Least I can make it?"),),
    PlayerQuestion.ASKS_THE_MOST: (pgettext_lazy("a player says", "Most I can make it?"),),
}

# These are said only after the dealer's error has been marked.
MISSED: dict[IncidentKind, "StrOrPromise"] = {
    IllegalMove.OUT_OF_TURN: pgettext_lazy("a player says", "Out of turn!"),
    IllegalMove.WRONG_AMOUNT: pgettext_lazy("a player says", "Wrong amount!"),
    IllegalMove.PAST_THE_CAP: pgettext_lazy("a player says", "It's capped!"),
    Mishap.STRING_RAISE: pgettext_lazy("a player says", "String raise!"),
    Mishap.HOLE_CARD_EXPOSED: pgettext_lazy("a player says", "Exposed card!"),
    Mishap.BOXED_CARD: pgettext_lazy("a player says", "Boxed card!"),
    Mishap.TWO_BOXED_CARDS: pgettext_lazy("a player says", "Boxed cards!"),
}
PROTESTS = {
    Duty.PULL_ANTES: pgettext_lazy("a player says", "The antes, dealer?"),
    Duty.PULL_BETS: pgettext_lazy("a player says", "The bets, dealer?"),
    Duty.MAKE_SIDE_POTS: pgettext_lazy("a player says", "Side pot, dealer?"),
    Duty.BURN: pgettext_lazy("a player says", "No burn, dealer?"),
    Duty.CALL_THE_LEAD: pgettext_lazy("a player says", "Wait, who's first?"),
    Duty.READ_HANDS: pgettext_lazy("a player says", "Read that again?"),
    Duty.PUSH: pgettext_lazy("a player says", "Whose pot, dealer?"),
}
OWN_MISTAKES = {
    Mishap.WRONG_BRING_IN: pgettext_lazy("a player says", "Is that the right seat?"),
    Mishap.PREMATURE_UPCARD: pgettext_lazy("a player says", "It's still on me!"),
    Mishap.NO_BURN: PROTESTS[Duty.BURN],
    Mishap.NO_BURN_LAST_CARD_SEEN: PROTESTS[Duty.BURN],
}
WRONG_REMEDY = pgettext_lazy("a player says", "Is that the rule?")
DOUBTS = (
    pgettext_lazy("a player says", "Hang on, dealer"),
    pgettext_lazy("a player says", "Are you sure?"),
)
FALSE_ALARM = pgettext_lazy("a player says", "What's wrong?")
WAITING = (
    pgettext_lazy("a player says", "We're waiting"),
    pgettext_lazy("a player says", "Well, dealer?"),
)


def one_of(wordings: Wordings, hand: Hand, seat: int, **values: str) -> str:
    in_view = [(str(card), player.put_in) for player in hand.players for card in player.board[-1:]]
    return str(capfirst(Random(f"{seat} {in_view}").choice(wordings).format(**values)))


def line_for(situation: Situation, move: Move, to_match: int) -> str:
    """The move need not be legal. `to_match` is the bet as its player takes it to be."""
    hand, player = situation.hand, situation.hand.player(move.seat)
    wordings: Wordings
    match move:
        case Fold():
            wordings, total = FOLDS, 0
        case Call():
            wordings, total = (CALLS, to_match) if to_match > player.bet else (CHECKS, 0)
        case BringIn():
            wordings, total = BRING_INS, hand.setup.stakes.bring_in
        case Raise():
            wordings, total = RAISES if to_match else BETS, move.to
    if total == player.reach or (total > player.reach and not isinstance(move, Raise)):
        wordings, total = ALL_INS, player.reach
    return one_of(wordings, hand, move.seat, amount=situation.money(total))

"""Stud/8, in which a low of eight or better takes half the pot."""

from tutor.stud.cards import ace_high
from tutor.stud.games.game import Game, Half, Leader, Opener, Side
from tutor.stud.rules import Rule

STUD_8 = Game(
    code="F7S/8",
    opener=Opener(Side.LOW, ace_high, Rule.BRING_IN_LOWEST),
    leader=Leader(Side.HIGH, Rule.FIRST_HIGH_BOARD),
    halves=(Half(Side.HIGH, Rule.HAND_RANKING), Half(Side.LOW, Rule.HAND_EIGHT_OR_BETTER, qualifier=8)),
    open_pair_matters=False,
)

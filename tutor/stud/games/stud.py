"""Seven-Card Stud, which is played for high."""

from tutor.stud.cards import ace_high
from tutor.stud.games.game import Game, Half, Leader, Opener, Side
from tutor.stud.rules import Rule

STUD = Game(
    code="F7S",
    opener=Opener(Side.LOW, ace_high, Rule.BRING_IN_LOWEST),
    leader=Leader(Side.HIGH, Rule.FIRST_HIGH_BOARD),
    halves=(Half(Side.HIGH, Rule.HAND_RANKING),),
    open_pair_matters=True,
)

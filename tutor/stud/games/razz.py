"""Razz, which is played for low."""

from tutor.stud.cards import ace_low
from tutor.stud.games.game import Game, Half, Leader, Opener, Side
from tutor.stud.rules import Rule

RAZZ = Game(
    code="FR",
    opener=Opener(Side.HIGH, ace_low, Rule.BRING_IN_RAZZ),
    leader=Leader(Side.LOW, Rule.FIRST_RAZZ),
    halves=(Half(Side.LOW, Rule.HAND_RAZZ),),
    open_pair_matters=False,
    calls_face_pairs=False,
)

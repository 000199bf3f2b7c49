"""Which ordinary raises are made without a word."""

from tutor.drills.acts.moment import Moment
from tutor.drills.turn import Turn
from tutor.stud.actions import Action, Raise
from tutor.stud.chips import each_worth, made_of
from tutor.stud.chips_in_silence import has_one_to_spare


def is_a_silent_raise(moment: Moment, at: int, move: Action | None) -> bool:
    """Half of those whose chips alone are a raise. One chip is a call, and chips added to a bet are in doubt."""
    chip_set, hand = moment.situation.chip_set, moment.hand
    if not isinstance(move, Raise) or at % 2 == 0 or chip_set is None:
        return False
    turn = Turn.of(hand)
    if not turn.round.to_match or turn.player.bet or move.to == turn.player.reach:
        return False
    return has_one_to_spare(each_worth(made_of(move.to, chip_set), hand.setup.stakes), turn.round.to_match)

"""The amounts that a dealer is offered for a call."""

from tutor.box.play import Position
from tutor.drills.acts.moment import Event
from tutor.drills.incidents.incident import read_move
from tutor.drills.turn import Turn
from tutor.stud.actions import Raise
from tutor.stud.hand import Hand


def amounts_to_say(position: Position, count: int = 10) -> list[int]:
    """Every amount that could be meant, among others like them."""
    hand, stakes = position.hand, position.hand.setup.stakes
    meant = _meant(hand) if hand.turn else {stakes.small_bet}
    incident = position.moment.incident
    if incident and incident.move and Event.PLAYER_ERROR in position.done:
        tried = read_move(incident.move, position.moment.hand)
        meant |= {tried.to} if isinstance(tried, Raise) else set()
    step = stakes.small_bet
    top = max(meant) + 2 * stakes.big_bet + count * step
    others = {stakes.bring_in, stakes.bring_in + stakes.small_bet, *range(step, top, step)} - meant
    nearest = sorted(others, key=lambda amount: (min(abs(amount - one) for one in meant), amount))
    return sorted([*meant, *nearest[: max(0, count - len(meant))]])


def _meant(hand: Hand) -> set[int]:
    turn = Turn.of(hand)
    round, totals = turn.round, turn.ruling.raise_to
    amounts = {round.to_match, round.to_match - turn.player.bet, round.level + turn.size, *totals[:1], *totals[-1:]}
    return amounts - {0}

"""What the player whose turn it is may do."""

from typing import NamedTuple

from tutor.stud.games import Street
from tutor.stud.house import OpenPair
from tutor.stud.table import BettingRound, Player, Table


class Options(NamedTuple):
    fold: bool
    bring_in: int | None  # what posting it costs, while third street is unopened
    call: int | None  # the chips to add; 0 is a check
    raise_to: tuple[int, ...]


def options(table: Table, round: BettingRound, player: Player) -> Options:
    totals = raise_totals(table, round, player)
    if awaits_bring_in(table, round):
        cost = min(table.setup.stakes.bring_in, player.stack)
        return Options(player.seat != round.lead.seat, cost, None, totals)
    return Options(True, None, min(round.to_match - player.bet, player.stack), totals)


def awaits_bring_in(table: Table, round: BettingRound) -> bool:
    return round.to_match == 0 and table.street == Street.THIRD


def bet_size(table: Table, round: BettingRound) -> int:
    """The size of one bet; the smaller one while an open pair allows two, and the least allowed at spread limit."""
    stakes = table.setup.stakes
    if stakes.spread:
        return round.last_full or stakes.small_bet
    return stakes.big_bet if round.big_only or table.street >= Street.FIFTH else stakes.small_bet


def both_sizes_open(table: Table, round: BettingRound) -> bool:
    """Whether anyone at the table still has the choice that an open pair gives."""
    return (
        bool(round.open_pairs)
        and not round.big_only
        and table.setup.game.open_pair_matters
        and table.setup.house.open_pair is not OpenPair.NOBODY
    )


def has_both_sizes(table: Table, round: BettingRound, player: Player) -> bool:
    return both_sizes_open(table, round) and (
        table.setup.house.open_pair is OpenPair.ANYONE or player.seat in round.open_pairs
    )


def open_pair_is_gone(table: Table, round: BettingRound) -> bool:
    """Whether everyone who showed a pair has folded or is all-in."""
    return not any(table.player(seat).can_bet for seat in round.open_pairs)


def is_half_a_bet(table: Table, round: BettingRound, chips: int) -> bool:
    return 2 * chips >= bet_size(table, round)


def half_is_in_doubt(table: Table, round: BettingRound, chips: int) -> bool:
    """Whether these chips are half of the small bet but not of the big, while both are open."""
    stakes = table.setup.stakes
    return both_sizes_open(table, round) and stakes.small_bet <= 2 * chips < stakes.big_bet


def faces_only_short_all_ins(round: BettingRound, player: Player) -> bool:
    """Whether the player has acted, and no full-size wager has been made since."""
    return round.acted[player.seat - 1] == round.full_wagers


def is_reopened(table: Table, round: BettingRound, player: Player) -> bool:
    return not faces_only_short_all_ins(round, player) or is_half_a_bet(table, round, round.to_match - player.bet)


def opponents_reach(table: Table, player: Player) -> int:
    """The most that any opponent could put in on this street."""
    return max(other.bet + other.stack for other in table.players if other.seat != player.seat and not other.folded)


def may_raise(table: Table, round: BettingRound, player: Player) -> bool:
    return not round.capped and is_reopened(table, round, player) and opponents_reach(table, player) > round.to_match


def raise_totals(table: Table, round: BettingRound, player: Player) -> tuple[int, ...]:
    """Every total that the player may bet or raise to, an all-in for less included."""
    stakes, reach = table.setup.stakes, player.reach
    must_exceed = stakes.bring_in if awaits_bring_in(table, round) else round.to_match
    if reach <= must_exceed or not may_raise(table, round, player):
        return ()
    full = min(round.level + bet_size(table, round), reach)
    if stakes.spread:
        return tuple(range(max(full, must_exceed + 1), min(round.level + stakes.big_bet, reach) + 1))
    if has_both_sizes(table, round, player) and reach > full:
        return full, min(round.level + stakes.big_bet, reach)
    return (full,)

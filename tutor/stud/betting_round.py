"""How a betting round begins, moves on and ends. Moves are checked before they get here."""

from tutor.stud.actions import BringIn, Fold, Move, Raise
from tutor.stud.cards import seen
from tutor.stud.games import Street
from tutor.stud.house import CapLifted, FirstRaise
from tutor.stud.options import (
    awaits_bring_in,
    bet_size,
    both_sizes_open,
    half_is_in_doubt,
    is_half_a_bet,
    open_pair_is_gone,
)
from tutor.stud.rules import Rule, Unsettled
from tutor.stud.table import BettingRound, Lead, Player, Table, clockwise, with_player


def start_round(table: Table, lead: Lead) -> BettingRound:
    with_chips = [player.seat for player in clockwise(table.players, lead.seat) if player.can_bet]
    return BettingRound(
        lead=lead,
        turn=with_chips[0] if len(with_chips) > 1 else None,
        acted=(None,) * len(table.players),
        stacks_at_start=len(with_chips),
        open_pairs=_open_pairs(table),
    )


def play(table: Table, round: BettingRound, move: Move) -> tuple[tuple[Player, ...], BettingRound]:
    seat = move.seat
    player = table.player(seat)
    if isinstance(move, Fold):
        player = player.fold()
    elif isinstance(move, Raise):
        round = _raised(table, round, move)
        player = player.pay(move.to - player.bet)
    else:
        posting = isinstance(move, BringIn)
        if posting:
            round = _brought_in(table, round)
        owed = round.to_match - player.bet
        if player.stack < owed:
            round = _noting(round, Rule.BRING_IN_PARTIAL if posting else Rule.ALL_IN_CALL_FOR_LESS)
            owed = player.stack
        player = player.pay(owed)

    players = with_player(table.players, player)
    acted = list(round.acted)
    acted[seat - 1] = round.full_wagers
    turn = _next_turn(players, acted, round.to_match, seat)
    round = round._replace(turn=turn, acted=tuple(acted))
    return (players, round) if turn else _close(players, round)


def _open_pairs(table: Table) -> tuple[int, ...]:
    if table.street != Street.FOURTH or table.setup.stakes.spread:
        return ()
    boards = {player.seat: seen(player.board) for player in table.live}
    return tuple(seat for seat, board in boards.items() if len({card.rank for card in board}) < len(board))


def _noting(round: BettingRound, rule: Rule) -> BettingRound:
    return round if rule in round.rules else round._replace(rules=(*round.rules, rule))


def _doubting(round: BettingRound, point: Unsettled) -> BettingRound:
    return round._replace(unsettled=round.unsettled | {point})


def _brought_in(table: Table, round: BettingRound) -> BettingRound:
    bring_in = table.setup.stakes.bring_in
    if table.setup.stakes.spread:
        return round._replace(to_match=bring_in, level=bring_in, wagers=1, full_wagers=1, last_full=bring_in)
    return round._replace(to_match=bring_in, level=bring_in if table.setup.house.first_raise is FirstRaise.ADD else 0)


def _raised(table: Table, round: BettingRound, move: Raise) -> BettingRound:
    stakes = table.setup.stakes
    step = move.to - round.level
    full = step >= bet_size(table, round)
    counts = full or is_half_a_bet(table, round, step)

    if stakes.spread and not full:
        round = _doubting(round, Unsettled.ALL_IN_BELOW_THE_SPREAD)
    if move.to < stakes.small_bet and table.street == Street.THIRD:
        round = _doubting(round, Unsettled.ALL_IN_BELOW_COMPLETION)
    if not full and half_is_in_doubt(table, round, step):
        round = _doubting(round, Unsettled.HALF_OF_WHICH_BET)
    if step > stakes.small_bet and both_sizes_open(table, round) and open_pair_is_gone(table, round):
        round = _doubting(round, Unsettled.OPEN_PAIR_GONE)
    if not full:
        round = _noting(round, Rule.ALL_IN_HALF_OR_MORE if counts else Rule.ALL_IN_UNDER_HALF)
    if awaits_bring_in(table, round) and not stakes.spread:
        round = _noting(_brought_in(table, round), Rule.BRING_IN_FULL_BET)
    if not counts:
        return round._replace(to_match=move.to, aggressor=move.seat)

    return round._replace(
        to_match=move.to,
        aggressor=move.seat,
        level=move.to,
        wagers=round.wagers + 1,
        full_wagers=round.full_wagers + full,
        last_full=step if full else round.last_full,
        big_only=round.big_only or (step >= stakes.big_bet and both_sizes_open(table, round)),
        capped=round.wagers == table.setup.house.raise_cap and _cap_holds(table, round),
    )


def _cap_holds(table: Table, round: BettingRound) -> bool:
    """Judged once, as the last allowed raise is made and before its chips go in."""
    match table.setup.house.cap_lifted:
        case CapLifted.TWO_PLAYERS_LEFT:
            return sum(player.can_bet for player in table.players) >= 3
        case CapLifted.STREET_STARTS_HEADS_UP:
            return round.stacks_at_start != 2
        case CapLifted.NEVER:
            return True


def _next_turn(players: tuple[Player, ...], acted: list[int | None], to_match: int, after: int) -> int | None:
    with_chips = [player for player in clockwise(players, after + 1) if player.can_bet]
    for player in with_chips:
        may_still_open = acted[player.seat - 1] is None and len(with_chips) > 1
        if player.bet < to_match or may_still_open:
            return player.seat
    return None


def _close(players: tuple[Player, ...], round: BettingRound) -> tuple[tuple[Player, ...], BettingRound]:
    """Give back the chips that nobody matched."""
    if not round.to_match:
        in_hand = [player for player in players if not player.folded]
        if len(in_hand) > 1 and any(player.stack and round.acted[player.seat - 1] is None for player in in_hand):
            round = _doubting(round, Unsettled.FOLDED_TO_LAST_STACK)
        return players, round
    bets = [player.bet for player in players]
    *_, second, most = sorted(bets)
    if second < most:
        bettor = players[bets.index(most)]
        players = with_player(players, bettor.pay(second - most))
        round = round._replace(returned=(bettor.seat, most - second))
    return players, round

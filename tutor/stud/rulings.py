"""What the dealer does next, and which rules say so."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tutor.stud import options as may
from tutor.stud.cards_due import community_card_due, is_between_sixth_and_seventh, seats_due, street_due
from tutor.stud.games import Street
from tutor.stud.payout import PotAward, award_pots, final_stacks
from tutor.stud.pots import Pot, build_pots, contested_pots
from tutor.stud.rake import rake_by_pot, rake_in_force
from tutor.stud.rules import Rule, Unsettled
from tutor.stud.showdown import all_face_up, showdown_lead, showing_order, starting_seat
from tutor.stud.stub import count_stub
from tutor.stud.table import AnteRule, BettingRound, Player, Table


@dataclass(frozen=True, kw_only=True)
class _Reasoned:
    rules: tuple[Rule, ...]
    unsettled: frozenset[Unsettled]


@dataclass(frozen=True, kw_only=True)
class ToAct(_Reasoned):
    street: Street
    seat: int
    fold: bool
    bring_in: int | None
    call: int | None
    raise_to: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class _Raked(_Reasoned):
    """The betting has stopped. Pots are given before the rake, and awards and stacks after it."""

    rake_by_pot: tuple[int, ...]

    @property
    def rake(self) -> int:
        return sum(self.rake_by_pot)


@dataclass(frozen=True, kw_only=True)
class ToDeal(_Raked):
    street: Street
    seats: tuple[int, ...]
    community: bool
    pots: tuple[Pot, ...]


@dataclass(frozen=True, kw_only=True)
class ToShow(_Raked):
    pots: tuple[Pot, ...]
    order: tuple[int, ...]
    all_face_up: bool
    awards: tuple[PotAward, ...] | None
    stacks: tuple[int | None, ...] | None


@dataclass(frozen=True, kw_only=True)
class Done(_Raked):
    awards: tuple[PotAward, ...] | None
    stacks: tuple[int | None, ...] | None


Ruling = ToAct | ToDeal | ToShow | Done


def rule_on(table: Table) -> Ruling:
    if table.round and table.round.turn:
        return _to_act(table, table.round, table.player(table.round.turn))
    if street := street_due(table):
        return _to_deal(table, street)
    return _to_settle(table)


def _once_each(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    return tuple(dict.fromkeys(rules))


def _to_act(table: Table, round: BettingRound, player: Player) -> ToAct:
    options = may.options(table, round, player)
    return ToAct(
        street=table.street,
        seat=player.seat,
        **options._asdict(),
        rules=_once_each([*_turn_rules(table, round), *_amount_rules(table, round, player, options)]),
        unsettled=frozenset(_doubts(table, round, player, options)),
    )


def _turn_rules(table: Table, round: BettingRound) -> Iterator[Rule]:
    unopened = may.awaits_bring_in(table, round)
    if round.begun and not unopened:
        yield Rule.BET_ROUND_ENDS
        return
    yield from round.lead.rules
    if table.player(round.lead.seat).all_in:
        yield Rule.BRING_IN_ALL_IN_ANTE if unopened else Rule.FIRST_ALL_IN


def _amount_rules(table: Table, round: BettingRound, player: Player, options: may.Options) -> Iterator[Rule]:
    setup = table.setup
    if options.bring_in is not None and options.bring_in < setup.stakes.bring_in:
        yield Rule.BRING_IN_PARTIAL
    yield from _spread_rules(table, round) if setup.stakes.spread else _fixed_rules(table, round, options)
    if options.call != 0 and setup.antes[player.seat - 1]:
        yield Rule.ANTE_DEAD

    if round.wagers > 1:
        yield Rule.BET_CAP
    if round.wagers > setup.house.raise_cap and (not round.capped or sum(p.can_bet for p in table.players) == 2):
        yield Rule.BET_CAP_LIFTED

    if table.street == Street.FOURTH and setup.game.open_pair_matters and not setup.stakes.spread:
        yield Rule.OPEN_PAIR_WHO
        if round.big_only or (round.wagers and may.both_sizes_open(table, round)):
            yield Rule.OPEN_PAIR_RAISES
    elif round.open_pairs:
        yield Rule.OPEN_PAIR_HIGH_ONLY

    yield from round.rules
    if may.faces_only_short_all_ins(round, player):
        yield Rule.ALL_IN_REOPENS
    if player.reach < round.to_match:
        yield Rule.ALL_IN_CALL_FOR_LESS
    if step := _short_all_in_offered(table, round, options):
        yield Rule.ALL_IN_HALF_OR_MORE if may.is_half_a_bet(table, round, step) else Rule.ALL_IN_UNDER_HALF


def _short_all_in_offered(table: Table, round: BettingRound, options: may.Options) -> int:
    """What it would add to the level, or 0 if the player has a full bet or raise, or none at all."""
    step = options.raise_to[0] - round.level if options.raise_to else 0
    return step if step < may.bet_size(table, round) else 0


def _fixed_rules(table: Table, round: BettingRound, options: may.Options) -> Iterator[Rule]:
    if options.bring_in == table.setup.stakes.bring_in:
        yield Rule.BRING_IN_FULL_BET
    elif options.bring_in is None and table.street == Street.THIRD and Rule.BRING_IN_FULL_BET not in round.rules:
        yield Rule.BET_COMPLETE
    yield Rule.BET_LIMITS


def _spread_rules(table: Table, round: BettingRound) -> Iterator[Rule]:
    if table.street == Street.THIRD:
        yield Rule.SPREAD_BRING_IN
    yield Rule.SPREAD_RAISE if round.to_match else Rule.SPREAD_BET


def _doubts(table: Table, round: BettingRound, player: Player, options: may.Options) -> Iterator[Unsettled]:
    yield from round.unsettled
    if not round.begun:
        yield from round.lead.unsettled
    if may.faces_only_short_all_ins(round, player) and may.half_is_in_doubt(table, round, round.to_match - player.bet):
        yield Unsettled.HALF_OF_WHICH_BET
    if round.open_pairs and len(options.raise_to) > 1 and may.open_pair_is_gone(table, round):
        yield Unsettled.OPEN_PAIR_GONE
    if Rule.BRING_IN_PARTIAL in round.rules and may.opponents_reach(table, player) < round.to_match:
        yield Unsettled.PARTIAL_BRING_IN_HEADS_UP
    if table.setup.stakes.spread and _short_all_in_offered(table, round, options):
        # Only the rules borrowed from fixed limit make this total a raise at all.
        yield Unsettled.ALL_IN_BELOW_THE_SPREAD


def _pot_rules(table: Table, pots: tuple[Pot, ...]) -> Iterator[Rule]:
    setup = table.setup
    short = any(stack is not None and stack < ante for stack, ante in zip(setup.stacks, setup.antes, strict=True))
    if short and setup.ante_rule is not AnteRule.MAIN_POT:
        yield Rule.ANTE_SHORT
    if len(pots) > 1:
        yield Rule.POT_SIDE


def _rake_rules(table: Table, pots: tuple[Pot, ...], awards: Iterable[PotAward] = ()) -> Iterator[Rule]:
    if table.setup.stakes.rake and len(table.live) < 2:
        yield Rule.RAKE_EARLY_END
    if rake_in_force(table):
        yield Rule.RAKE_AMOUNT
        if len(pots) > 1:
            yield Rule.RAKE_SIDE_POTS
        if any(len(award.shares) > 1 or len(award.shares[0].seats) > 1 for award in awards):
            yield Rule.RAKE_BEFORE_SPLIT


def _to_deal(table: Table, street: Street) -> ToDeal:
    round, pots = table.round, contested_pots(table)
    rules = []
    if round and table.street == Street.THIRD and round.to_match == table.setup.stakes.bring_in:
        rules.append(Rule.BRING_IN_NO_OPTION)
    if round:
        rules += [Rule.BET_ROUND_ENDS, Rule.DEAL_BURN]
    if street == Street.THIRD or (round and table.street == Street.THIRD):
        rules.append(Rule.ANTE_POST)
    rules += [Rule.DEAL_ORDER, *_pot_rules(table, pots)]
    if is_between_sixth_and_seventh(table):
        rules.append(count_stub(table).rule)
    if street > Street.THIRD and all_face_up(table):
        rules.append(Rule.SHOWDOWN_ALL_IN)
    return ToDeal(
        street=street,
        seats=seats_due(table),
        community=community_card_due(table),
        pots=pots,
        rake_by_pot=rake_by_pot(table, pots),
        rules=(*rules, *_rake_rules(table, pots)),
        unsettled=round.unsettled & {Unsettled.FOLDED_TO_LAST_STACK} if round else frozenset(),
    )


def _to_settle(table: Table) -> ToShow | Done:
    pots, round = contested_pots(table), table.round
    awards = award_pots(table, pots)
    stacks = None if awards is None else final_stacks(table, awards)
    rules = [Rule.SHOWDOWN_CARDS_SPEAK, *[rule for award in awards or () for rule in award.rules]]
    rules += _pot_rules(table, pots)
    if len(pots) > 1:
        rules.append(Rule.POT_AWARD_ORDER)
    if round and round.to_match > max(player.bet for player in table.players):
        rules.append(Rule.BET_ROUND_ENDS)
    rules += _rake_rules(table, pots, awards or ())
    rake = rake_by_pot(table, pots)
    unsettled = frozenset(point for award in awards or () for share in award.shares for point in share.unsettled)

    live = table.live
    waiting = {player.seat for player in live if not player.shown}
    if round is None or len(live) < 2 or not waiting:
        return Done(awards=awards, stacks=stacks, rake_by_pot=rake, rules=_once_each(rules), unsettled=unsettled)

    unsettled |= round.unsettled & {Unsettled.FOLDED_TO_LAST_STACK}
    order_rules = [Rule.SHOWDOWN_AFTER_BET]
    if round.aggressor is None:
        lead = showdown_lead(table, round)
        order_rules = [Rule.SHOWDOWN_CHECKED, *lead.rules]
        unsettled |= lead.unsettled
    if sum(len(pot.seats) > 1 for pot in build_pots(table)) > 1:
        order_rules.append(Rule.SHOWDOWN_SIDE_POTS)
    if any(player.all_in for player in table.players):
        order_rules.append(Rule.SHOWDOWN_ALL_IN)
    return ToShow(
        pots=pots,
        order=tuple(seat for seat in showing_order(table, starting_seat(table, round)) if seat in waiting),
        all_face_up=all_face_up(table),
        awards=awards,
        stacks=stacks,
        rake_by_pot=rake,
        rules=_once_each(order_rules + rules),
        unsettled=unsettled,
    )

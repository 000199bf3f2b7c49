"""What the dealer's hands do, and in what order, while nobody is to act."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import zip_longest
from typing import NamedTuple

from tutor.stud.actions import Move
from tutor.stud.antes import posted_antes
from tutor.stud.cards_due import is_between_sixth_and_seventh
from tutor.stud.hand import Hand
from tutor.stud.payout import PotAward
from tutor.stud.pots import Pot, build_pots, pot_layers, uncalled_bet
from tutor.stud.rake import rake_set_aside
from tutor.stud.rulings import ToAct, ToDeal
from tutor.stud.stub import count_stub
from tutor.stud.table import AnteRule, Table

# A stub is counted unless it holds this many cards beyond two for each player.
_CARDS_TO_SPARE = 6


class Shuffle(StrEnum):
    RIFFLE = "riffle"
    BOX = "box"
    CUT = "cut"


SHUFFLE = (Shuffle.RIFFLE, Shuffle.RIFFLE, Shuffle.BOX, Shuffle.RIFFLE, Shuffle.CUT)


class Duty(StrEnum):
    SHUFFLE = "shuffle"
    PULL_ANTES = "pull-antes"
    CUT = "cut"
    RETURN_UNCALLED = "return-uncalled"
    MAKE_SIDE_POTS = "make-side-pots"
    PULL_BETS = "pull-bets"
    TAKE_RAKE = "take-rake"
    TURN_UP = "turn-up"
    COUNT_STUB = "count-stub"
    USE_SHORT_STUB = "use-short-stub"
    BURN = "burn"
    DEAL = "deal"
    CALL_THE_LEAD = "call-the-lead"
    PASS_THE_ACTION = "pass-the-action"
    CALL_A_PAIR = "call-a-pair"
    CALL_THE_RAISE = "call-the-raise"
    CALL_THE_ALL_IN = "call-the-all-in"
    ASK_FOR_HANDS = "ask-for-hands"
    READ_HANDS = "read-hands"
    KILL_LOSERS = "kill-losers"
    PUSH = "push"
    DROP_RAKE = "drop-rake"
    # These come of what is said and done at the table, which no record of a hand holds.
    ANSWER = "answer"
    NAME_THE_CHIPS = "name-the-chips"
    GIVE_CHANGE = "give-change"
    STOP = "stop"
    REMEDY = "remedy"
    LET_BE = "let-be"


class Step(NamedTuple):
    duty: Duty
    pot: int | None = None  # the one that it settles or fills, the main one being 0
    seat: int | None = None
    part: int | None = None  # for one movement of a duty that is done card by card


class Gathering(NamedTuple):
    """The chips as they lie before they are pulled in, and where they go. Amounts are before the rake."""

    middle: tuple[Pot, ...]
    in_front: dict[int, int]  # by seat
    takings: tuple[dict[int, int], ...]  # for each pot that results, the main one first: what each seat's chips add

    @property
    def starts_a_side_pot(self) -> bool:
        return len(self.takings) > max(1, len(self.middle))

    @property
    def divides_the_bets(self) -> bool:
        return sum(map(bool, self.takings)) > 1


def routine(hand: Hand) -> list[Step]:
    """All that is to be done from the last action until a player acts again, or the hand is over.

    Empty while a player is to act. It stops short of an award that an unseen card would decide.
    """
    ruling = hand.ruling
    if isinstance(ruling, ToAct):
        return []
    if hand.last_action is None:
        antes = [Duty.PULL_ANTES] if any(hand.setup.antes) else []
        return [Step(duty) for duty in (Duty.SHUFFLE, *antes, Duty.CUT, Duty.DEAL, Duty.CALL_THE_LEAD)]
    steps = [Step(duty) for duty in _closing_the_round(hand, ruling.rake)]
    if isinstance(ruling, ToDeal):
        count = [Duty.COUNT_STUB] if stub_may_be_short(hand) else []
        burn = [] if hand.due else [Duty.BURN]
        return steps + [Step(duty) for duty in (*count, *burn, Duty.DEAL, Duty.CALL_THE_LEAD)]
    if ruling.awards is None:
        return [*steps, Step(Duty.ASK_FOR_HANDS, len(build_pots(hand)) - 1)]
    return [*steps, *_settling(ruling.awards), *([Step(Duty.DROP_RAKE)] if ruling.rake else [])]


def stub_may_be_short(table: Table) -> bool:
    return is_between_sixth_and_seventh(table) and count_stub(table).cards < 2 * len(table.live) + _CARDS_TO_SPARE


def round_just_ended(hand: Hand) -> bool:
    return isinstance(hand.last_action, Move) and hand.turn is None


def gathering(table: Table) -> Gathering:
    """How this street's bets join the pots. With no bet out, it starts from all that each player has put in."""
    layers = [layer.chips for layer in pot_layers(table)]
    bets = {player.seat: player.bet for player in table.players if player.bet}
    earlier = replace(table, players=tuple(player.pay(-player.bet) for player in table.players))
    lying = [layer.chips for layer in pot_layers(earlier)]
    added = _added(layers, lying)
    # Uneven antes can shift the line between two pots, and then the bets alone do not make them.
    if bets and all(chips > 0 for taking in added for chips in taking.values()):
        return Gathering(build_pots(earlier), bets, added)

    shared = posted_antes(table.setup) if table.setup.ante_rule is AnteRule.MAIN_POT else (0,) * len(table.players)
    staked = {player.seat: player.put_in - ante for player, ante in zip(table.players, shared, strict=True)}
    middle = (Pot(sum(shared), tuple(player.seat for player in table.unfolded)),) if any(shared) else ()
    return Gathering(middle, {seat: chips for seat, chips in staked.items() if chips}, _added(layers, [shared]))


def losers(awards: Sequence[PotAward], pot: int) -> tuple[int, ...]:
    """The hands to kill before this pot is pushed. Those that lost a later side pot are dead already."""

    def beaten_in(award: PotAward) -> set[int]:
        return set(award.pot.seats).difference(*(share.seats for share in award.shares))

    return tuple(sorted(beaten_in(awards[pot]).difference(*map(beaten_in, awards[pot + 1 :]))))


def _added(layers: Sequence[Sequence[int]], lying: Sequence[Sequence[int]]) -> tuple[dict[int, int], ...]:
    return tuple(
        {seat: now - was for seat, (now, was) in enumerate(zip_longest(layer, before, fillvalue=0), 1) if now != was}
        for layer, before in zip_longest(layers, lying, fillvalue=())
    )


def _closing_the_round(hand: Hand, rake_due: int) -> Iterator[Duty]:
    if not round_just_ended(hand):
        return
    if uncalled_bet(hand):
        yield Duty.RETURN_UNCALLED
    if any(player.bet for player in hand.players):
        if gathering(hand).starts_a_side_pot:
            yield Duty.MAKE_SIDE_POTS
        yield Duty.PULL_BETS
    if rake_due > rake_set_aside(hand):
        yield Duty.TAKE_RAKE


def _settling(awards: Sequence[PotAward]) -> Iterator[Step]:
    for pot in reversed(range(len(awards))):
        if len(awards[pot].pot.seats) > 1:
            yield Step(Duty.ASK_FOR_HANDS, pot)
            yield Step(Duty.READ_HANDS, pot)
        if losers(awards, pot):
            yield Step(Duty.KILL_LOSERS, pot)
        yield Step(Duty.PUSH, pot)

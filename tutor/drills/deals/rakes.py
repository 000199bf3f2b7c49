"""Hands at a raked limit, stopped where the dealer takes the rake."""

from random import Random

from tutor.drills.deals.all_ins import play_with_short_stacks
from tutor.drills.deals.hand_builder import DealAgainError, HandBuilder, require
from tutor.drills.room import Room
from tutor.stud.cards import RANKS
from tutor.stud.cards_due import street_due
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.pots import build_pots, uncalled_bet
from tutor.stud.rules import Rule
from tutor.stud.stakes import Rake

# How often a hand that misses its point is asked anyway, so that a rake which cannot make the point is still dealt.
_ANYWAY = 0.1


def amount(rng: Random, room: Room) -> Hand:
    return _with_an_uncalled_bet(rng, room) if rng.random() < 0.54 else _growing(rng, room)


def early_end(rng: Random, room: Room) -> Hand:
    """A pot that is worth raking is given up, on third street or soon after."""
    return _given_up_later(rng, room) if rng.random() < 0.52 else _given_up_on_third(rng, room)


def side_pots(rng: Random, room: Room) -> Hand:
    """One or two players are all-in on third street, and the others play on, often past the cap."""
    shorts = rng.choices([1, 2], [4, 1])[0]
    builder, rake = _raked(rng, room, fewest=shorts + 2)
    builder.deal()
    stakes, opener = builder.stakes, builder.turn
    others = rng.sample([seat for seat in builder.seats if seat != opener], len(builder.seats) - 1)
    short, folding = others[:shorts], others[shorts + rng.randint(1, 2) :]
    bet = stakes.big_bet if stakes.spread else stakes.small_bet
    wagers = rng.randint(1, 2)
    builder.leave({seat: rng.randint(1, wagers * bet - 1) for seat in short})
    play_with_short_stacks(builder, wagers + stakes.spread, short, folding)
    _bet_up_to(builder, _past_the_cap(rake) if builder.chance(0.55) else rng.randint(0, _at_the_cap(rake) // 2))
    require(len(build_pots(builder.hand)) > 1)
    return builder.hand


def split(rng: Random, room: Room) -> Hand:
    """Two players tie with the same ranks. They bet until the rake is an odd number of chips, or an even one."""
    builder, rake = _raked(rng, room)
    survivors = builder.some_seats(2, 2)
    ranks = rng.sample(RANKS, 6)
    for seat in survivors:
        builder.plan(seat, builder.shuffled(builder.take_each([*ranks, ranks[0]])))
    odd = builder.chance(0.85)
    builder.deal()
    builder.finish_round(0, [seat for seat in builder.seats if seat not in (*survivors, builder.turn)])
    while street_due(builder.hand):
        builder.deal()
        due = rake.on(_pot(builder))
        bets = not due or (due < rake.cap and due % 2 != odd)
        builder.finish_round(bets, [player.seat for player in builder.hand.live if player.seat not in survivors])
    require(rake.on(_pot(builder)) % 2 or builder.chance(0.55))
    # One of them may have made a flush.
    require(Rule.RAKE_BEFORE_SPLIT in builder.hand.ruling.rules)
    return builder.hand


def _given_up_on_third(rng: Random, room: Room) -> Hand:
    builder, rake = _raked(rng, room, fewest=3)
    _limp(builder, 3, 4, finish=False)
    _raise_past_a_step(builder, rake, aside=0)
    return builder.hand


def _given_up_later(rng: Random, room: Room) -> Hand:
    """More is due than has been set aside, or taking nothing would be right wherever everyone folds."""
    builder, rake = _raked(rng, room)
    _limp(builder, 2, 3)
    _bet_up_to(builder, rake.each // 2, last=Street.SIXTH)
    aside = rake.on(_pot(builder))
    require(aside < rake.cap)
    builder.deal()
    _raise_past_a_step(builder, rake, aside)
    return builder.hand


def _raise_past_a_step(builder: HandBuilder, rake: Rake, aside: int) -> None:
    """Bets and raises until the matched chips give more than this rake. Then everyone folds."""

    def is_past() -> bool:
        *_, second, most = sorted(player.bet for player in builder.hand.players)
        return rake.on(_pot(builder) - most + second) > aside

    builder.wager(big=True)
    while not is_past() and builder.raises():
        builder.wager(big=True)
    require(is_past() or builder.chance(_ANYWAY))
    _fold_round(builder)


def _growing(rng: Random, room: Room) -> Hand:
    builder, rake = _raked(rng, room)
    _limp(builder, 2, 4)
    _bet_up_to(builder, _past_the_cap(rake) if builder.chance(0.62) else rng.randint(rake.each // 2, _at_the_cap(rake)))
    return builder.hand


def _with_an_uncalled_bet(rng: Random, room: Room) -> Hand:
    builder, rake = _raked(rng, room)
    _limp(builder, 2, 3)
    _bet_up_to(builder, rng.randint(0, _at_the_cap(rake) // 3), last=Street.SIXTH)
    builder.deal()
    builder.wager(big=True)
    if builder.chance(0.8) and rake.on(_pot(builder) + builder.round.to_match) < rake.cap:
        # A raise matches the bet, so that more is due than has been set aside.
        builder.wager(big=True)
    _fold_round(builder)
    pot, uncalled = _pot(builder), sum(uncalled_bet(builder.hand).values())
    require(rake.on(pot + uncalled) > rake.on(pot) or builder.chance(_ANYWAY))
    return builder.hand


def _raked(rng: Random, room: Room, fewest: int = 2) -> tuple[HandBuilder, Rake]:
    builder = HandBuilder(rng, room.raked(), fewest)
    if builder.stakes.rake is None:
        raise DealAgainError
    return builder, builder.stakes.rake


def _pot(builder: HandBuilder) -> int:
    return sum(player.put_in for player in builder.hand.players)


def _at_the_cap(rake: Rake) -> int:
    """About the smallest pot that gives the cap."""
    return rake.cap * rake.each // rake.take


def _past_the_cap(rake: Rake) -> int:
    return _at_the_cap(rake) + rake.each


def _limp(builder: HandBuilder, fewest: int, most: int, *, finish: bool = True) -> None:
    """Deals third street, where so many players stay for the bring-in. Unless it finishes, the last is to act."""
    builder.deal()
    _opener, *behind, last = builder.in_order()
    staying = builder.rng.sample(behind, min(len(behind), builder.rng.randint(fewest, most) - 2))
    builder.call()
    while builder.turn != last:
        builder.call() if builder.turn in staying else builder.fold()
    builder.call(finish)


def _bet_up_to(builder: HandBuilder, pot: int, last: Street = Street.SEVENTH) -> None:
    """Plays street after street until the pot is so large, or has reached the cap."""
    rake = builder.stakes.rake
    while rake and _pot(builder) < pot and rake.on(_pot(builder)) < rake.cap and builder.hand.street < last:
        builder.deal()
        far_to_go = pot - _pot(builder) > 3 * builder.stakes.big_bet
        builder.finish_round(1 + far_to_go)


def _fold_round(builder: HandBuilder) -> None:
    while builder.hand.turn:
        builder.fold()

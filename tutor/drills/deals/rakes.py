"""Hands at a raked limit, stopped where the dealer takes the rake."""

from random import Random

from tutor.drills.deals.all_ins import play_with_short_stacks
from tutor.drills.deals.script import MisdealError, Script, require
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
    script, rake = _raked(rng, room, fewest=shorts + 2)
    script.deal()
    stakes, opener = script.stakes, script.turn
    others = rng.sample([seat for seat in script.seats if seat != opener], len(script.seats) - 1)
    short, folding = others[:shorts], others[shorts + rng.randint(1, 2) :]
    bet = stakes.big_bet if stakes.spread else stakes.small_bet
    wagers = rng.randint(1, 2)
    script.leave({seat: rng.randint(1, wagers * bet - 1) for seat in short})
    play_with_short_stacks(script, wagers + stakes.spread, short, folding)
    _bet_up_to(script, _past_the_cap(rake) if script.chance(0.55) else rng.randint(0, _at_the_cap(rake) // 2))
    require(len(build_pots(script.hand)) > 1)
    return script.hand


def split(rng: Random, room: Room) -> Hand:
    """Two players tie with the same ranks. They bet until the rake is an odd number of chips, or an even one."""
    script, rake = _raked(rng, room)
    survivors = script.some_seats(2, 2)
    ranks = rng.sample(RANKS, 6)
    for seat in survivors:
        script.plan(seat, script.shuffled(script.take_each([*ranks, ranks[0]])))
    odd = script.chance(0.85)
    script.deal()
    script.finish_round(0, [seat for seat in script.seats if seat not in (*survivors, script.turn)])
    while street_due(script.hand):
        script.deal()
        due = rake.on(_pot(script))
        bets = not due or (due < rake.cap and due % 2 != odd)
        script.finish_round(bets, [player.seat for player in script.hand.live if player.seat not in survivors])
    require(rake.on(_pot(script)) % 2 or script.chance(0.55))
    # One of them may have made a flush.
    require(Rule.RAKE_BEFORE_SPLIT in script.hand.ruling.rules)
    return script.hand


def _given_up_on_third(rng: Random, room: Room) -> Hand:
    script, rake = _raked(rng, room, fewest=3)
    _limp(script, 3, 4, finish=False)
    _raise_past_a_step(script, rake, aside=0)
    return script.hand


def _given_up_later(rng: Random, room: Room) -> Hand:
    """More is due than has been set aside, or taking nothing would be right wherever everyone folds."""
    script, rake = _raked(rng, room)
    _limp(script, 2, 3)
    _bet_up_to(script, rake.each // 2, last=Street.SIXTH)
    aside = rake.on(_pot(script))
    require(aside < rake.cap)
    script.deal()
    _raise_past_a_step(script, rake, aside)
    return script.hand


def _raise_past_a_step(script: Script, rake: Rake, aside: int) -> None:
    """Bets and raises until the matched chips give more than this rake. Then everyone folds."""

    def is_past() -> bool:
        *_, second, most = sorted(player.bet for player in script.hand.players)
        return rake.on(_pot(script) - most + second) > aside

    script.wager(big=True)
    while not is_past() and script.raises():
        script.wager(big=True)
    require(is_past() or script.chance(_ANYWAY))
    _fold_round(script)


def _growing(rng: Random, room: Room) -> Hand:
    script, rake = _raked(rng, room)
    _limp(script, 2, 4)
    _bet_up_to(script, _past_the_cap(rake) if script.chance(0.62) else rng.randint(rake.each // 2, _at_the_cap(rake)))
    return script.hand


def _with_an_uncalled_bet(rng: Random, room: Room) -> Hand:
    script, rake = _raked(rng, room)
    _limp(script, 2, 3)
    _bet_up_to(script, rng.randint(0, _at_the_cap(rake) // 3), last=Street.SIXTH)
    script.deal()
    script.wager(big=True)
    if script.chance(0.8) and rake.on(_pot(script) + script.round.to_match) < rake.cap:
        # A raise matches the bet, so that more is due than has been set aside.
        script.wager(big=True)
    _fold_round(script)
    pot, uncalled = _pot(script), sum(uncalled_bet(script.hand).values())
    require(rake.on(pot + uncalled) > rake.on(pot) or script.chance(_ANYWAY))
    return script.hand


def _raked(rng: Random, room: Room, fewest: int = 2) -> tuple[Script, Rake]:
    script = Script(rng, room.raked(), fewest)
    if script.stakes.rake is None:
        raise MisdealError
    return script, script.stakes.rake


def _pot(script: Script) -> int:
    return sum(player.put_in for player in script.hand.players)


def _at_the_cap(rake: Rake) -> int:
    """About the smallest pot that gives the cap."""
    return rake.cap * rake.each // rake.take


def _past_the_cap(rake: Rake) -> int:
    return _at_the_cap(rake) + rake.each


def _limp(script: Script, fewest: int, most: int, *, finish: bool = True) -> None:
    """Deals third street, where so many players stay for the bring-in. Unless it finishes, the last is to act."""
    script.deal()
    _opener, *behind, last = script.in_order()
    staying = script.rng.sample(behind, min(len(behind), script.rng.randint(fewest, most) - 2))
    script.call()
    while script.turn != last:
        script.call() if script.turn in staying else script.fold()
    script.call(finish)


def _bet_up_to(script: Script, pot: int, last: Street = Street.SEVENTH) -> None:
    """Plays street after street until the pot is so large, or has reached the cap."""
    rake = script.stakes.rake
    while rake and _pot(script) < pot and rake.on(_pot(script)) < rake.cap and script.hand.street < last:
        script.deal()
        far_to_go = pot - _pot(script) > 3 * script.stakes.big_bet
        script.finish_round(1 + far_to_go)


def _fold_round(script: Script) -> None:
    while script.hand.turn:
        script.fold()

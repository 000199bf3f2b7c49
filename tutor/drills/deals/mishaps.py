"""The legal hand at which each mishap happens, and the seats and amounts that its story needs."""

from collections.abc import Callable
from random import Random

from tutor.drills.deals.bets import deal_to_street
from tutor.drills.deals.hand_builder import HandBuilder, require
from tutor.drills.incidents.incident import Incident
from tutor.drills.question import Detail
from tutor.drills.room import Room
from tutor.stud.cards_due import seats_due
from tutor.stud.chips import ChipSet, chip_set_for
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.irregularities import Mishap as M
from tutor.stud.stakes import Stakes

MishapDealer = Callable[[Random, Room, M], tuple[Hand, Incident]]
_BIG_STREETS = [Street.FIFTH, Street.FIFTH, Street.SIXTH]
# Their stories and remedies rest on a bet having one size.
AT_FIXED_LIMIT = {M.STRING_RAISE, M.SHORT_RAISE_OF_HALF, M.SHORT_RAISE_UNDER_HALF, M.LARGE_CHIP, M.UNDERBET}


def deal_mishap(rng: Random, room: Room, mishap: M) -> tuple[Hand, Detail]:
    hand, incident = _DEALERS[mishap](rng, room.only(spread=False) if mishap in AT_FIXED_LIMIT else room, mishap)
    return hand, incident.detail


def _third_street(*, opener: bool = False, actions: str = "", most: int = 8) -> MishapDealer:
    """Each action is c (call) or f (fold)."""

    def deal(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
        builder = HandBuilder(rng, room, fewest=max(4, len(actions) + 1), most=most, stakes=lambda stakes: stakes.ante)
        builder.deal()
        lead = builder.turn
        seat = lead if opener else rng.choice([other for other in builder.seats if other not in (1, lead)])
        for action in actions:
            builder.call() if action == "c" else builder.fold()
        return builder.hand, Incident(mishap, seat, other=lead)

    return deal


def _wrong_bring_in(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
    builder = HandBuilder(rng, room, fewest=4)
    builder.deal()
    lead, *behind = builder.in_order()
    return builder.hand, Incident(mishap, rng.choice(behind[:-1]), other=lead)


def _betting(*, bet: bool, streets: list[Street] = _BIG_STREETS, early: bool = False) -> MishapDealer:
    """Somebody is to act, with others behind. With `early` the story is about the next in line."""

    def deal(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
        builder = HandBuilder(rng, room, fewest=3, stakes=lambda stakes: stakes.big_bet > 4)
        deal_to_street(builder, rng.choice(streets), 3)
        builder.wager(bet, big=True)
        turn, following, *_ = builder.in_order()
        return builder.hand, Incident(mishap, following if early else turn, other=turn if early else following)

    return deal


def _short_raise(*, half: bool) -> MishapDealer:
    def deal(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
        hand, incident = _betting(bet=True)(rng, room, mishap)
        size = hand.setup.stakes.big_bet
        extra = rng.randint((size + 1) // 2, size - 1) if half else rng.randint(1, (size - 1) // 2)
        return hand, incident._replace(amount=size + extra)

    return deal


def _large_chip(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
    hand, incident = _betting(bet=True)(rng, room, mishap)
    return hand, incident._replace(amount=_worth_of_a_large_chip(hand.setup.stakes, room.chips))


def _worth_of_a_large_chip(stakes: Stakes, own: ChipSet | None) -> int:
    """The table's least that would cover a raise, or else its largest. Where that is no more than a bet, a round sum."""
    bet, chips = stakes.big_bet, chip_set_for(stakes, own)
    worths = map(chips.worth, chips.chips) if chips else ()
    if over := [worth for worth in worths if worth > bet]:
        return next((worth for worth in over if worth >= 2 * bet), over[-1])
    values = (value * 10**power for power in range(20) for value in (5, 10, 25))
    large = [value for value in values if value >= 2 * stakes.money(bet) and not value % stakes.chip]
    return int(min(large) / stakes.chip) if large else 5 * bet


def _premature(street: Street) -> MishapDealer:
    def deal(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
        builder = HandBuilder(rng, room, fewest=3)
        deal_to_street(builder, street, 3)
        builder.wager()
        return builder.hand, Incident(mishap, builder.hand.live[0].seat, other=builder.turn)

    return deal


def _last_card_up(fewest: int, most: int, place: int) -> MishapDealer:
    def deal(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
        builder = HandBuilder(rng, room, fewest=fewest)
        builder.play_until(Street.SEVENTH, builder.some_seats(fewest, most))
        seat = seats_due(builder.hand)[place]
        builder.deal(place + 1)
        return builder.hand, Incident(mishap, seat)

    return deal


def _dealt(street: Street, *, wagers: int = 0) -> MishapDealer:
    def deal(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
        builder = HandBuilder(rng, room, fewest=3)
        deal_to_street(builder, street, 3)
        if wagers:
            builder.wager()
            builder.call()
        return builder.hand, Incident(mishap, builder.hand.live[0].seat)

    return deal


def _about_to_deal(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
    builder = HandBuilder(rng, room, fewest=3)
    builder.play_until(rng.choice([Street.FOURTH, Street.FIFTH]), builder.some_seats(3, 4))
    builder.deal(1)
    return builder.hand, Incident(mishap, seats_due(builder.hand)[0])


def _showdown(rng: Random, room: Room, mishap: M) -> tuple[Hand, Incident]:
    builder = HandBuilder(rng, room)
    survivors = builder.some_seats(2, 3)
    builder.play_to(Street.SEVENTH, survivors)
    builder.finish_round(rng.randint(0, 1))
    require(not builder.hand.community)
    return builder.hand, Incident(mishap, survivors[0])


_DEALERS: dict[M, MishapDealer] = {
    M.HOLE_CARD_EXPOSED: _third_street(),
    M.EXPOSED_HOLE_CARD_OPENS: _third_street(opener=True),
    M.BOTH_HOLE_CARDS_EXPOSED: _third_street(),
    M.THREE_DOWN: _third_street(),
    M.WRONG_BRING_IN: _wrong_bring_in,
    M.WRONG_BRING_IN_ACTED_ON: _wrong_bring_in,
    M.ABSENT: _third_street(),
    M.ABSENT_OPENER: _third_street(opener=True),
    M.ABSENT_BACK_IN_TIME: _third_street(),
    M.PREMATURE_UPCARD: _premature(Street.FOURTH),
    M.PREMATURE_LAST_CARD_SEEN: _premature(Street.SIXTH),
    M.FIRST_LAST_CARD_UP: _last_card_up(3, 4, place=0),
    M.LATER_LAST_CARD_UP: _last_card_up(3, 4, place=1),
    M.HEADS_UP_FIRST_LAST_CARD_UP: _last_card_up(2, 2, place=0),
    M.HEADS_UP_SECOND_LAST_CARD_UP: _last_card_up(2, 2, place=1),
    M.NO_BURN: _dealt(Street.FOURTH),
    M.TWO_BURNS: _dealt(Street.FIFTH),
    M.NO_BURN_ACTED_ON: _dealt(Street.FIFTH, wagers=1),
    M.NO_BURN_LAST_CARD_SEEN: _dealt(Street.SEVENTH),
    M.BOXED_CARD: _about_to_deal,
    M.WRONG_FIRST_SEAT: _third_street(),
    M.TWO_BOXED_CARDS: _third_street(),
    M.DEALT_OUT_ONE_ACTION: _third_street(actions="cc", most=7),
    M.WRONG_FIRST_SEAT_TWO_FOLDS: _third_street(actions="cff"),
    M.WRONG_FIRST_SEAT_TWO_CALLS: _third_street(actions="ccc"),
    M.DEALT_OUT_THREE_FOLDS: _third_street(actions="cfff", most=7),
    M.TWO_BOXED_CARDS_TWO_CALLS: _third_street(actions="ccc"),
    M.EXTRA_CARD_BEFORE_ACTION: _third_street(),
    M.EIGHT_CARDS: _showdown,
    M.FIVE_CARDS: _showdown,
    M.NO_LAST_CARD: _showdown,
    M.DUPLICATE_CARD: _dealt(Street.FIFTH),
    M.FOLD_WITH_NO_BET: _betting(bet=False),
    M.UPCARDS_PICKED_UP: _betting(bet=True),
    M.UPCARDS_TURNED_DOWN: _betting(bet=True),
    M.EARLY_BET_THEN_CHECK: _betting(bet=False, early=True),
    M.EARLY_CALL_THEN_CALL: _betting(bet=True, early=True),
    M.EARLY_CALL_THEN_RAISE: _betting(bet=True, early=True),
    M.EARLY_FOLD_THEN_RAISE: _betting(bet=True, early=True),
    M.EARLY_CHECK: _betting(bet=False, early=True),
    M.STRING_RAISE: _betting(bet=True),
    M.SHORT_RAISE_OF_HALF: _short_raise(half=True),
    M.SHORT_RAISE_UNDER_HALF: _short_raise(half=False),
    M.LARGE_CHIP: _large_chip,
    M.UNDERBET: _betting(bet=False),
}

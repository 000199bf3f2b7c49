"""Seeded hands in which anything legal may happen."""

from tutor.stud.actions import BringIn, Call, Deal, DealCommunity, Fold, Muck, Raise, Show
from tutor.stud.cards import DECK
from tutor.stud.hand import new_hand
from tutor.stud.rulings import Done, ToAct, ToDeal
from tutor.stud.stakes import SPREADS, STAKES, Rake

LONGEST_HAND = 400


def random_stakes(random):
    """Fixed or spread, with no rake, the default one, or one that can empty a small pot."""
    stakes = random.choice([*STAKES.values(), *SPREADS.values(), *SPREADS.values()])
    each = random.randint(2, 12)
    steep = Rake(each, random.randint(1, each - 1), random.randint(1, 60), random.choice([3, 4]))
    return random.choice([stakes, stakes.raked(), stakes.with_rake(steep)])


def random_table(random, game, house, stakes=None):
    stakes = stakes or random.choice(list(STAKES.values()))
    depths = [stakes.ante + stakes.bring_in, 3 * stakes.small_bet, 6 * stakes.big_bet, 30 * stakes.big_bet]
    stacks = [random.randint(1, random.choice(depths)) for _ in range(random.choice([2, 3, 4, 5, 6, 7, 8, 8]))]
    return new_hand(game, stakes, stacks, house)


def offered_moves(ruling):
    seat = ruling.seat
    return [
        *([Fold(seat)] if ruling.fold else []),
        BringIn(seat) if ruling.call is None else Call(seat),
        *(Raise(seat, to) for to in ruling.raise_to),
    ]


def played_out(hand, random):
    deck = random.sample(DECK, len(DECK))
    # Tables that never fold are the ones that run out of cards.
    folding = random.choice([0, 0.1, 0.3])
    for _ in range(LONGEST_HAND):
        if isinstance(hand.ruling, Done):
            return hand
        hand = hand.apply(_random_action(hand, deck, folding, random))
    raise AssertionError(f"The hand does not end: {hand.actions}")


def _random_action(hand, deck, folding, random):
    ruling = hand.ruling
    if isinstance(ruling, ToAct):
        if ruling.fold and random.random() < folding:
            return Fold(ruling.seat)
        return random.choice([move for move in offered_moves(ruling) if not isinstance(move, Fold)])
    if isinstance(ruling, ToDeal):
        if ruling.community:
            return DealCommunity(deck.pop())
        player = hand.player(ruling.seats[0])
        return Deal(player.seat, tuple(deck.pop() for _ in range(ruling.street - len(player.cards))))
    return Muck(ruling.order[0]) if not ruling.all_face_up and random.random() < 0.2 else Show(ruling.order[0])

"""Sets up a table in a few words. Stakes are 10/20, with an ante of 1 and a bring-in of 3, unless a test says."""

from tutor.stud.actions import BringIn, Call, Deal, DealCommunity
from tutor.stud.cards import DECK, read_cards
from tutor.stud.games import Street
from tutor.stud.games.stud import STUD
from tutor.stud.hand import new_hand
from tutor.stud.house import read_house_rules
from tutor.stud.phh import read_action
from tutor.stud.replay import follow
from tutor.stud.rulings import ToAct, ToDeal
from tutor.stud.stakes import Stakes

TEN_TWENTY = Stakes(ante=1, bring_in=3, small_bet=10, big_bet=20)
FIVE_TEN = Stakes(ante=1, bring_in=2, small_bet=5, big_bet=10)


def seated(players, *, game=STUD, stakes=TEN_TWENTY, stacks=None, house="classic", **switches):
    """`stacks` maps a seat to its chips before the ante. Everyone else has 500."""
    chips = [(stacks or {}).get(seat, 500) for seat in range(1, players + 1)]
    return new_hand(game, stakes, chips, read_house_rules({"based_on": house, **switches}))


def play(hand, actions):
    """Play "p1 pb, p2 cc" under the dealer's own strict procedure."""
    for text in actions.split(","):
        hand = hand.apply(read_action(text, hand.setup.stakes))
    return hand


def recorded(hand, actions):
    """The same, as a record of real play is read."""
    for text in actions.split(","):
        hand = follow(hand, read_action(text, hand.setup.stakes))
    return hand


def checked_to(street, *, boards=None, hands=None, **table):
    """The start of a street's betting, after a called bring-in and checks. Downcards are unseen with `boards`."""
    hands = hands or [f"?? ?? {board} ??" for board in boards]
    hand = seated(len(hands), **table)
    while hand.street < street or hand.due:
        hand = _quiet_step(hand, hands)
    return hand


def third_street(upcards, **table):
    return checked_to(Street.THIRD, boards=upcards.split(), **table)


def checked_down(hands, **table):
    """The showdown. Each hand is seven cards in the order of the deal."""
    return checked_round(checked_to(Street.SEVENTH, hands=hands, **table))


def checked_round(hand):
    while isinstance(hand.ruling, ToAct):
        hand = _quiet_step(hand, [])
    return hand


def dealt(hand, cards):
    """The next street, one card to each live seat in turn."""
    for card in read_cards(cards):
        hand = hand.apply(Deal(hand.ruling.seats[0], (card,)))
    return hand


def before_seventh(players, *, folding=0, **table):
    """Sixth street is over. The last `folding` seats folded on third street."""
    hand, deck = seated(players, **table), list(DECK)
    for seat in range(1, players + 1):
        hand = hand.apply(Deal(seat, (deck.pop(), deck.pop(), deck.pop(0))))
    hand = play(hand, "p1 pb")
    for seat in range(2, players + 1):
        hand = play(hand, f"p{seat} f" if seat > players - folding else f"p{seat} cc")
    while hand.street < Street.SIXTH:
        for seat in hand.ruling.seats:
            hand = hand.apply(Deal(seat, (deck.pop(),)))
        hand = checked_round(hand)
    return hand


def with_community_card(card, *, boards, **table):
    hand = checked_round(checked_to(Street.SIXTH, boards=boards, **table))
    return follow(hand, DealCommunity(read_cards(card)[0]))


def winnings(hand):
    """What each seat takes out of the pots."""
    return [sum(award.won_by(player.seat) for award in hand.ruling.awards) for player in hand.players]


def _quiet_step(hand, hands):
    ruling = hand.ruling
    if isinstance(ruling, ToDeal):
        player = hand.player(ruling.seats[0])
        return hand.apply(Deal(player.seat, read_cards(hands[player.seat - 1])[len(player.cards) : ruling.street]))
    return hand.apply(BringIn(ruling.seat) if ruling.call is None else Call(ruling.seat))

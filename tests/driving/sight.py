"""What lies on the box's felt, read from the frames that its page is sent and from nothing else."""

import re

from tutor.stud.cards import Card, Suit

_RANKS = {sign: rank for rank, sign in enumerate([*"23456789", "10", *"JQKA"], 2)}


class Sight:
    def __init__(self, chips):
        """`chips` is the page's key to the colours."""
        self.worth = {chip["colour"]: chip["worth"] for chip in chips}
        self.pieces, self.spots = {}, {}

    def show(self, frame):
        self.pieces |= {piece["id"]: piece["html"] for piece in frame["arrive"]}
        self.spots |= {piece["id"]: piece["spot"] for piece in frame["arrive"]}
        self.pieces = {id: self.pieces[id] for id in frame["lying"]}

    def chips(self, id):
        """What each chip of a pile is worth."""
        stacks = re.findall(r'data-colour="(\w+)" data-height="(\d+)"', self.pieces.get(id, ""))
        return [self.worth[colour] for colour, height in stacks for _ in range(int(height))]

    def amount(self, id):
        """As it is printed, or else as it is counted."""
        printed = re.search(r'data-amount="(\d+)"', self.pieces.get(id, ""))
        return int(printed[1]) if printed else sum(self.chips(id))

    @property
    def bets(self):
        return {int(id[4:]): self.amount(id) for id in self.pieces if id.startswith("bet-")}

    def has_pot(self, pot):
        return f'data-piece="pot-{pot}"' in self.pieces.get("pots", "")

    def cards(self, seat):
        """In the order in which they were dealt. One that is face down is None."""
        return [_face(self.pieces[id]) for id in sorted(self.pieces) if id.startswith(f"card-{seat}-")]

    def cards_at(self, spot):
        return [_face(html) for id, html in self.pieces.items() if self.spots[id] == spot]

    @property
    def has_a_card_askew(self):
        return any(re.search(r'class="card [^"]*askew', html) for html in self.pieces.values())


def _face(html):
    rank, suit = re.search(r"<text[^>]*>(\w+)</text>", html), re.search(r"#suit(\d)", html)
    return Card(_RANKS[rank[1]], Suit(int(suit[1]))) if rank else None

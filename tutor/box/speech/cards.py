"""Whether what was said of some cards is true of them, in every detail."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from tutor.box.speech.phrases import Phrase
from tutor.stud.cards import ACE, JACK, KING, LOW_ACE, QUEEN, Card, Suit
from tutor.stud.hand_values import Category, Value

_NAMED = {"deuce": 2, "trey": 3, "jack": JACK, "queen": QUEEN, "king": KING, "ace": ACE}
_RANK = re.compile(rf"10|[2-9]|\b(?:{'|'.join(_NAMED)})")
_IN_A_HAND = 5


class CardsSaid(NamedTuple):
    categories: tuple[Category, ...]  # it is one of them, if there are any
    ranks: list[int]  # those that count most, in order
    suit: Suit | None

    @classmethod
    def in_phrase(cls, phrase: Phrase) -> Self:
        ranks = [_NAMED.get(rank) or int(rank) for rank in _RANK.findall(phrase.details)]
        suit = next((suit for suit in Suit if suit.name.lower() in phrase.details), None)
        return cls(phrase.sense.categories, ranks, suit)

    def fits(self, cards: Sequence[Card], value: Value) -> bool:
        if self.suit is not None and not self.categories:
            return len(self.ranks) == 1 and Card(self.ranks[0], self.suit) in cards
        if self.suit is not None and sum(card.suit == self.suit for card in cards) < _IN_A_HAND:
            return False
        ranks = list(dict.fromkeys(ACE if rank == LOW_ACE else rank for rank in value.ranks))
        is_named = ranks[: len(self.ranks)] == self.ranks or (sorted(ranks) == sorted(self.ranks) and self._is_a_run)
        return is_named and value.category in (self.categories or Category)

    @property
    def _is_a_run(self) -> bool:
        """All of a hand's five ranks may be given in any order."""
        return len(self.ranks) == _IN_A_HAND

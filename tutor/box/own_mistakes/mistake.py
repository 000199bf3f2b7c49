"""One of the dealer's own mistakes, and what its ruling does to the deck."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from tutor.drills.acts.gestures import Gesture
from tutor.drills.acts.keys import Key, key_for
from tutor.drills.acts.moment import REMEDY, Moment
from tutor.drills.incidents.incident import Incident
from tutor.drills.incidents.playable import ruling_on
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.irregularities import Mishap, Remedy


class OwnMistake(NamedTuple):
    incident: Incident
    made_at: int  # the moment of the act that was wrong
    at: int  # the moment at which it lies on the table, which for a missed burn is after the deal
    street: Street  # of that moment
    ruling: Remedy  # what is done about it, whatever the dealer says
    answer: Gesture | None = None  # the remedy that the dealer gave. Until then the table waits.

    @classmethod
    def of(cls, incident: Incident, made_at: int, hand: Hand) -> Self:
        return cls(
            incident, made_at, len(hand.actions), hand.street, ruling_on(Mishap(incident.kind), hand.setup.house)
        )

    @property
    def mishap(self) -> Mishap:
        return Mishap(self.incident.kind)

    @property
    def is_an_early_card(self) -> bool:
        return self.mishap is Mishap.PREMATURE_UPCARD

    def in_place_of(self, moment: Moment) -> Moment:
        """The same table with this as its incident, since the moment may have one of its own."""
        return Moment(moment.situation, self.incident)

    def key(self, moment: Moment) -> Key:
        return key_for(self.in_place_of(moment), REMEDY)

    def has_burned_for(self, hand: Hand) -> bool:
        """Whether its burn serves for the street that this table is dealt next."""
        return self.ruling is Remedy.RESHUFFLE_NO_BURN and hand.street == self.street

    def cards_lost(self, whole: Hand) -> int:
        """How many more cards leave the stub for good than the legal hand takes from it."""
        if self.ruling is Remedy.SET_ASIDE_THE_STREET:
            return 2 + self.others_set_aside(whole)
        return -1 if self.ruling is Remedy.CARDS_STAND else 0

    def others_set_aside(self, whole: Hand) -> int:
        """The cards that the other players would have had: one for each who is dealt the next street."""
        others = (player for player in whole.players if player.seat != self.incident.seat)
        return sum(len(player.cards) > self.street for player in others)

    def written(self) -> dict[str, Any]:
        answer = None if self.answer is None else str(self.answer)
        return self._asdict() | {"incident": self.incident.written(), "answer": answer}

    @classmethod
    def read(cls, written: Mapping[str, Any]) -> Self:
        return cls(
            Incident.read(written["incident"]),
            written["made_at"],
            written["at"],
            Street(written["street"]),
            Remedy(written["ruling"]),
            Gesture.read(written["answer"]) if written["answer"] else None,
        )

"""A question that is about to be asked, and where it came from."""

import hashlib
from typing import NamedTuple, NewType

from tutor.drills.question import Question
from tutor.stud.hand import Hand

# Tells one hand from another, which mastery needs: it takes right answers on three different hands.
HandIdentity = NewType("HandIdentity", str)


class Origin(NamedTuple):
    """A drill's question has none of these."""

    item: str = ""  # the digest of the authored question, which is the same for everyone who is asked it
    real_hand: int | None = None  # the id of the imported hand
    point: int | None = None  # which of that hand's questions, or of a lesson's steps, this is, counted from 1
    step: str = ""  # the key of that lesson step


class Planned(NamedTuple):
    question: Question
    origin: Origin = Origin()
    goes_on_to: Hand | None = None  # the whole hand, where the question is one moment of it

    @property
    def whole_hand(self) -> Hand:
        """The longest record known that begins with the question's hand."""
        so_far, whole = self.question.hand, self.goes_on_to
        return whole if whole and whole.actions[: len(so_far.actions)] == so_far.actions else so_far

    @property
    def hand_identity(self) -> HandIdentity:
        """From the table and the first upcards, which are the same at every moment and under any house rules."""
        hand = self.whole_hand
        setup = hand.setup
        door_cards = [str(player.board[0]) for player in hand.players if player.board]
        facts = [setup.game.code, setup.stakes.written(setup.stakes.big_bet), *map(str, setup.stacks), *door_cards]
        return HandIdentity(hashlib.sha256(" ".join(facts).encode()).hexdigest()[:12])

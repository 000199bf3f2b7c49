"""Whether the deck will last for seventh street."""

from enum import StrEnum
from typing import NamedTuple

from tutor.stud.cards import DECK
from tutor.stud.games import Street
from tutor.stud.house import ShortStub
from tutor.stud.rules import Rule
from tutor.stud.table import Table

BURNS = 3


class Method(StrEnum):
    DEAL = "deal"
    REUSE_BURNS = "reuse-burns"
    COMMUNITY = "community"


class Stub(NamedTuple):
    """The deck as it stands once sixth street has been dealt."""

    cards: int
    players: int
    method: Method
    rule: Rule

    @property
    def is_shuffled_for_one_card(self) -> bool:
        """Whether a community card needs the burns shuffled in: there must be a burn, that card and a bottom card."""
        return self.rule is Rule.STUB_COUNT_FIRST and self.cards <= 2


def count_stub(table: Table) -> Stub:
    dealt = sum(min(len(player.cards), Street.SIXTH) for player in table.players)
    cards, players = len(DECK) - dealt - BURNS, len(table.live)
    procedure = table.setup.house.short_stub
    rule = Rule.STUB_COUNT_FIRST if procedure is ShortStub.COUNT_FIRST else Rule.STUB_DEAL_ON
    return Stub(cards, players, dealing_method(cards, players, procedure), rule)


def dealing_method(cards: int, players: int, procedure: ShortStub) -> Method:
    # A card each, a burn, and the bottom card, which is never dealt from the stub.
    needed = players + 2
    if cards >= needed:
        return Method.DEAL
    enough = needed if procedure is ShortStub.COUNT_FIRST else players
    return Method.REUSE_BURNS if cards + BURNS >= enough else Method.COMMUNITY

"""The cards that start a street: tapping them, and calling them aloud."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from tutor.drills.kinds.bring_in import BringInDrill
from tutor.drills.kinds.first_to_act import FirstToAct
from tutor.drills.question import Answer, Field, Shape, Situation
from tutor.drills.short_forms.short_form import ShortForm
from tutor.drills.words.cards import board_name, card_name
from tutor.stud.games import Side
from tutor.stud.lead import find_lead, judged_boards


class _TheLead(ShortForm):
    field = "player"

    def suits(self, situation: Situation) -> bool:
        """The cards asked for are those of the player who acts, unless that one is all-in."""
        return find_lead(situation.hand).seat == situation.hand.turn


class TapTheUpcard(_TheLead):
    slug, full = "tap-upcard", BringInDrill()

    def prompt(self, situation: Situation) -> str:
        is_high = situation.hand.setup.game.opener.side is Side.HIGH
        return _("Tap the highest upcard.") if is_high else _("Tap the lowest upcard.")


class TapTheBoard(_TheLead):
    slug, full = "tap-board", FirstToAct()

    def prompt(self, situation: Situation) -> str:
        is_high = situation.hand.setup.game.leader.side is Side.HIGH
        return _("Tap the best upcards.") if is_high else _("Tap the lowest upcards.")


class _TheCall(_TheLead):
    """Offers the call that each player's cards would get."""

    @abstractmethod
    def call_for(self, situation: Situation, seat: int) -> str: ...

    def suits(self, situation: Situation) -> bool:
        calls = {self.call_for(situation, player.seat) for player in situation.hand.live}
        return super().suits(situation) and len(calls) == len(situation.hand.live)

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field(self.field, Shape.CHOICE, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return _("Make the call.")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("“{words}”").format(words=capfirst(self.call_for(situation, value)))


class CallTheUpcard(_TheCall):
    slug, full = "call-upcard", BringInDrill()

    def call_for(self, situation: Situation, seat: int) -> str:
        hand = situation.hand
        call = _("{card} is high.") if hand.setup.game.opener.side is Side.HIGH else _("{card} is low.")
        return call.format(card=card_name(judged_boards(hand)[seat][0]))


class CallTheBoard(_TheCall):
    slug, full = "call-board", FirstToAct()

    def call_for(self, situation: Situation, seat: int) -> str:
        game, board = situation.hand.setup.game, judged_boards(situation.hand)[seat]
        return _("{board}, your action.").format(board=board_name(game, game.leader.value(board)))


FORMS = (TapTheUpcard(), TapTheBoard(), CallTheUpcard(), CallTheBoard())

"""One thing about a player's turn: the call, the size of a bet or raise, or whether there may be one."""

from collections.abc import Sequence
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from tutor.drills.drill import Explanation
from tutor.drills.kinds.legal_bets import LegalBets
from tutor.drills.kinds.next_to_act import NextToAct
from tutor.drills.question import NOBODY, Answer, Field, Shape, Situation
from tutor.drills.short_forms.short_form import ShortForm, amounts_to_offer
from tutor.drills.turn import Turn
from tutor.drills.words.bets import explain_turn
from tutor.stud.games import Street
from tutor.stud.house import FirstRaise

YES, NO = "yes", "no"


def _totals(answer: Answer) -> list[int] | None:
    """What it says that a bet or raise may go to, at spread limit by the ends. None if it does not say."""
    if "raise_to" in answer:
        return list(answer["raise_to"])
    if "least" in answer or "most" in answer:
        return [total for end in ("least", "most") if (total := answer.get(end))]
    return None


def _faces_a_bet(situation: Situation) -> bool:
    return bool(Turn.of(situation.hand).ruling.call)


class HowMuchToCall(ShortForm):
    slug, full, field = "call", LegalBets(), "call"

    def suits(self, situation: Situation) -> bool:
        return _faces_a_bet(situation)

    def prompt(self, situation: Situation) -> str:
        return _("How much for seat {seat} to call?").format(seat=situation.hand.turn)

    def explain(self, situation: Situation) -> Explanation:
        return explain_turn(situation, raises=False)


class _OneTotal(ShortForm):
    full, field = LegalBets(), "total"

    def suits(self, situation: Situation) -> bool:
        return bool(Turn.of(situation.hand).ruling.raise_to)

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        _cost, *totals = self.full.fields(situation, [], rng)
        others = [total for one in totals for total in one.options if total]
        right, traps = self.keys(situation)[0][self.field], [answer[self.field] for answer in wrong]
        return [Field(self.field, Shape.AMOUNT, amounts_to_offer(right, traps, others, rng))]

    def explain(self, situation: Situation) -> Explanation:
        return explain_turn(situation, call=False)


class TheMost(_OneTotal):
    slug = "most"

    def restate(self, situation: Situation, answer: Answer) -> Answer | None:
        most = answer.get("most") or max(answer.get("raise_to", ()), default=0)
        return {self.field: most} if most else None

    def prompt(self, situation: Situation) -> str:
        if _faces_a_bet(situation):
            return _("What is the most that seat {seat} can raise to?").format(seat=situation.hand.turn)
        return _("What is the most that seat {seat} can bet?").format(seat=situation.hand.turn)


class TheLeast(_OneTotal):
    slug = "least"

    def suits(self, situation: Situation) -> bool:
        return super().suits(situation) and _faces_a_bet(situation)

    def restate(self, situation: Situation, answer: Answer) -> Answer | None:
        least = answer.get("least") or min(answer.get("raise_to", ()), default=0)
        return {self.field: least} if least else None

    def prompt(self, situation: Situation) -> str:
        return _("What is the least that seat {seat} can raise to?").format(seat=situation.hand.turn)


class TheOnlySize(TheMost):
    slug = "size"

    def suits(self, situation: Situation) -> bool:
        ruling = Turn.of(situation.hand).ruling
        return len(ruling.raise_to) == 1 and ruling.call is not None

    def prompt(self, situation: Situation) -> str:
        hand, round, player, _ruling, _size = Turn.of(situation.hand)
        if not round.to_match:
            prompt = _("Seat {seat} wants to bet. How much?")
        elif hand.street == Street.THIRD and not round.wagers and hand.setup.house.first_raise is FirstRaise.COMPLETE:
            prompt = _("Seat {seat} completes. To how much?")
        else:
            prompt = _("Seat {seat} raises. To how much?")
        return prompt.format(seat=player.seat)


class _YesOrNo(ShortForm):
    field = "answer"

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field(self.field, Shape.CHOICE, (YES, NO))]


class MayRaise(_YesOrNo):
    slug, full = "may-raise", LegalBets()

    def suits(self, situation: Situation) -> bool:
        return _faces_a_bet(situation)

    def restate(self, situation: Situation, answer: Answer) -> Answer | None:
        totals = _totals(answer)
        return None if totals is None else {self.field: YES if totals else NO}

    def prompt(self, situation: Situation) -> str:
        return _("May seat {seat} raise?").format(seat=situation.hand.turn)

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("Yes") if value == YES else _("No: call or fold")

    def explain(self, situation: Situation) -> Explanation:
        return explain_turn(situation, call=False)


class RoundOver(_YesOrNo):
    slug, full = "round-over", NextToAct()

    def restate(self, situation: Situation, answer: Answer) -> Answer | None:
        return {self.field: YES if answer["player"] == NOBODY else NO}

    def prompt(self, situation: Situation) -> str:
        return _("Is the round over?")

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return _("Yes") if value == YES else _("Not yet")


class WhoseTurn(ShortForm):
    """For someone who has not yet been told that a round can end."""

    slug, full, field = "whose-turn", NextToAct(), "player"

    def suits(self, situation: Situation) -> bool:
        return situation.hand.turn is not None

    def restate(self, situation: Situation, answer: Answer) -> Answer | None:
        return None if answer[self.field] == NOBODY else answer

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field(self.field, Shape.SEAT, tuple(player.seat for player in situation.hand.live))]

    def prompt(self, situation: Situation) -> str:
        return _("Whose turn is it?")


FORMS = (HowMuchToCall(), TheMost(), TheLeast(), TheOnlySize(), MayRaise(), RoundOver(), WhoseTurn())

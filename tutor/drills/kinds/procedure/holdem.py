"""How stud differs from hold'em. These questions show no table."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from django.utils.translation import gettext_lazy as _

from tutor.drills.deals.hand_builder import HandBuilder
from tutor.drills.drill import Drill, Explanation, View, WayToDeal, when
from tutor.drills.question import Answer, Detail, Field, Shape, Situation
from tutor.drills.room import Room
from tutor.stud.games import Street
from tutor.stud.hand import Hand
from tutor.stud.rules import Rule

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class _Difference(Drill):
    """No hand can decide these, so each holds its own key."""

    question: ClassVar["StrOrPromise"]
    answers: ClassVar[Mapping[str, "StrOrPromise"]]  # the right one first
    reason: ClassVar["StrOrPromise"]

    def ways_to_deal(self, room: Room) -> Mapping[Rule, WayToDeal]:
        return {Rule.GAME_VERSUS_HOLDEM: WayToDeal(1, lambda rng, room: HandBuilder(rng, room).hand)}

    def details(self, hand: Hand) -> Sequence[Detail]:
        return when(hand.last_action is None)

    def keys(self, situation: Situation) -> Sequence[Answer]:
        return [{"answer": next(iter(self.answers))}]

    def fields(self, situation: Situation, wrong: Sequence[Answer], rng: Random) -> Sequence[Field]:
        return [Field("answer", Shape.CHOICE, tuple(rng.sample(list(self.answers), len(self.answers))))]

    def prompt(self, situation: Situation) -> str:
        return str(self.question)

    def option(self, situation: Situation, field: str, value: Any) -> str:
        return str(self.answers[value])

    def view(self, situation: Situation) -> View:
        return View(table=False)

    def explain(self, situation: Situation) -> Explanation:
        return Explanation([str(self.reason)])


class BettingRounds(_Difference):
    slug = "betting-rounds"
    question = _("How many betting rounds does a stud hand have?")
    answers = {str(count): str(count) for count in (len(Street), 3, 4, 7)}
    reason = _("There is a round on each street from third to seventh: five, where hold'em has four.")


class ForcedBets(_Difference):
    slug = "forced-bets"
    question = _("Which bets are forced in stud?")
    answers = {
        "ante-and-bring-in": _("The antes and the bring-in"),
        "blinds": _("A small blind and a big blind"),
        "ante-and-blinds": _("The antes and two blinds"),
    }
    reason = _("Stud has no blinds. Everyone antes, and one player must bring it in.")


class SharedCards(_Difference):
    slug = "shared-cards"
    question = _("Which cards do the players share in an ordinary stud hand?")
    answers = {
        "none": _("None: each has their own"),
        "upcards": _("All the upcards"),
        "five": _("Five cards in the middle"),
    }
    reason = _("Each player has a board of their own. A community card appears only when the deck runs out.")


class OrderOfAction(_Difference):
    slug = "order-of-action"
    question = _("What decides who starts a betting round in stud?")
    answers = {
        "upcards": _("The upcards"),
        "button": _("A button that moves each hand"),
        "last-raiser": _("Who raised last"),
        "first-seat": _("Who sits on the dealer's left"),
    }
    reason = _("There is no button. The upcards decide, so the first player can change from street to street.")
